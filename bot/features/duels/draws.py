"""Lets the two sides of a duel agree to a draw."""

from dataclasses import dataclass

from bot.core.events import Events
from bot.core.moves import Moves
from bot.core.refusal import Refused
from bot.engine import Game
from bot.features.duels.duel import Duel, offering_side
from bot.features.duels.slow_notices import News, SlowNotices
from bot.store import duels
from bot.store.database import Database

_GUESSES_EACH = 2
_ROWS_BETWEEN_OFFERS = 6


def may_draw(game: Game) -> bool:
    sides = [guess.side for guess in game.guesses]
    return min(sides.count(0), sides.count(1)) >= _GUESSES_EACH


@dataclass
class Draws:
    db: Database
    events: Events
    moves: Moves
    slow_notices: SlowNotices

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
            self.slow_notices.tell(duel, News.DRAW, 1 - side)
            self.events.changed.announce(duel)
