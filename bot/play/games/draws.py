"""Agreeing to a draw. An offer is the number of rows at which a seat last made one."""

from dataclasses import dataclass

from bot.engine import Game
from bot.play.events import Events
from bot.play.games.match import Match
from bot.play.games.moves import Moves
from bot.play.refusal import Refused
from bot.store import games
from bot.store.database import Database
from bot.store.records import Seat

_GUESSES_EACH = 2
_ROWS_BETWEEN_OFFERS = 6


def may_draw(game: Game) -> bool:
    sides = [guess.side for guess in game.guesses]
    return min(sides.count(0), sides.count(1)) >= _GUESSES_EACH


def offering(match: Match) -> Seat | None:
    """Whose offer stands, which it does until the opponent guesses."""
    for seat in match.seats:
        if seat.draw_offered_at is not None and not match.ended:
            since = match.game.guesses[seat.draw_offered_at :]
            if all(guess.side == seat.side for guess in since):
                return seat
    return None


@dataclass
class Draws:
    db: Database
    events: Events
    moves: Moves

    async def press(self, match: Match, player_id: int) -> None:
        """Accept the opponent's offer, or else make one."""
        async with match.lock:
            seat, offerer = match.require_playing(player_id), offering(match)
            if not may_draw(match.game):
                raise Refused("draw-too-early")
            if offerer is seat:
                raise Refused("draw-waiting")
            if offerer or match.mode.accepts_draw(match):
                await self.moves.commit(match, match.game.draw())
                return
            rows, last = len(match.game.guesses), seat.draw_offered_at
            if last is not None and rows < last + _ROWS_BETWEEN_OFFERS:
                raise Refused("draw-too-soon", rows=last + _ROWS_BETWEEN_OFFERS - rows)
            await self.db.write(games.save_draw_offer, match.id, player_id, rows)
            seat.draw_offered_at = rows
            self.events.changed.announce(match)
