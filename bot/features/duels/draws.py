"""Lets the two sides of a duel agree to a draw."""

from dataclasses import dataclass

from bot.core.events import Events
from bot.core.moves import Moves
from bot.core.refusal import Refused
from bot.engine import Game
from bot.features.duels.duel import Duel
from bot.store import duels
from bot.store.database import Database

_GUESSES_EACH = 2
_ROWS_BETWEEN_OFFERS = 6


def may_draw(game: Game) -> bool:
    sides = [guess.side for guess in game.guesses]
    return min(sides.count(0), sides.count(1)) >= _GUESSES_EACH


def offering_side(duel: Duel) -> int | None:
    """Return the side whose offer of a draw stands, which it does until the opponent guesses."""
    for side, rows_then in duel.draw_offers.items():
        if not duel.ended and all(guess.side == side for guess in duel.game.guesses[rows_then:]):
            return side
    return None


@dataclass
class Draws:
    db: Database
    events: Events
    moves: Moves

    async def offer_or_accept(self, duel: Duel, player_id: int) -> None:
        """Accept the opponent's offer, or else make one."""
        async with duel.lock:
            side, offerer = (
                duel.turns.require_playing(duel.game, player_id).side,
                offering_side(duel),
            )
            if not may_draw(duel.game):
                raise Refused("draw-too-early")
            if offerer == side:
                raise Refused("draw-waiting")
            if offerer is not None or duel.mode.answers_draw_itself(duel):
                await self.moves.commit(duel, duel.game.draw())
                return
            rows, last = len(duel.game.guesses), duel.draw_offers.get(side)
            if last is not None and rows < last + _ROWS_BETWEEN_OFFERS:
                raise Refused("draw-too-soon", rows=last + _ROWS_BETWEEN_OFFERS - rows)
            await self.db.write(duels.save_draw_offer, duel.id, side, rows)
            duel.draw_offers[side] = rows
            self.events.changed.announce(duel)
