"""Decides who may guess in a game, and who may give it up."""

import math
from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import ClassVar

from bot.core.place import Place
from bot.core.refusal import Refused
from bot.engine import Game
from bot.store.database import Db
from bot.store.records import Player, Seat

_LATE_SECONDS = 15  # for which a /guess after a timeout is taken as meant for the lost turn


class TurnTaking(ABC):
    """Holds a game's seats, and the rules for whose guess counts."""

    __slots__ = ("seats",)
    # Whether one public board belongs to the channel, rather than a board to each side.
    board_is_the_channels: ClassVar[bool]

    def __init__(self, seats: Iterable[Seat]) -> None:
        self.seats = list(seats)

    def seat_of(self, player_id: int) -> Seat | None:
        for seat in self.seats:
            if seat.player.id == player_id:
                return seat
        return None

    def require_seat(self, game: Game, player_id: int) -> Seat:
        if seat := self.seat_of(player_id):
            return seat
        raise Refused("spectator-duel" if game.sides > 1 else "spectator-solo")

    def require_playing(self, game: Game, player_id: int) -> Seat:
        """Return the player's seat, or refuse if they have none or the game is over."""
        seat = self.require_seat(game, player_id)
        if game.outcome:
            raise Refused("game-over")
        return seat

    def unseat(self, seat: Seat) -> None:
        """Forget a player who has deleted their data."""
        self.seats.remove(seat)

    @abstractmethod
    def require_turn(self, game: Game, player: Player, turn: int | None = None) -> Seat:
        """Return the seat from which the player may guess now, or refuse.

        `turn` is the turn that their guess was typed for, if that is known.
        """

    @abstractmethod
    def turn_just_missed(self, game: Game, player_id: int, now: float) -> int | None:
        """Return a past turn that a /guess was probably typed for, or None. `now` is monotonic."""

    @abstractmethod
    def side_to_resign(self, game: Game, player_id: int, place: Place) -> int:
        """Return the side that the player may give up for, or refuse."""

    @abstractmethod
    def record_guess(self, db: Db, game_id: int, game: Game, guesser: Seat) -> None:
        """Store who played the newest row of `game`, in that guess's transaction."""

    @abstractmethod
    def note_move(self, before: Game, after: Game, guesser: Seat | None, now: float) -> None:
        """Remember a committed move. `guesser` is None unless it was a person's guess."""


class Seated(TurnTaking):
    """Only the players who were seated at the start may guess, each on their own side's turn."""

    __slots__ = ("_timeouts",)
    board_is_the_channels = False

    def __init__(self, seats: Iterable[Seat]) -> None:
        super().__init__(seats)
        self._timeouts: dict[int, tuple[int, float]] = {}  # by side: the turn it lost, and when

    def require_turn(self, game: Game, player: Player, turn: int | None = None) -> Seat:
        seat = self.require_playing(game, player.id)
        side = seat.side
        if turn is not None and turn != game.turn:
            if any(guess.turn == turn and guess.side == side for guess in game.guesses):
                raise Refused("turn-already-played")
            if turn < game.turn and (game.first + turn) % game.sides == side:
                raise Refused("turn-came-round" if side == game.to_move else "turn-ran-out")
            raise Refused("turn-not-begun" if side == game.to_move else "not-your-turn")
        if side != game.to_move:
            raise Refused("not-your-turn")
        return seat

    def turn_just_missed(self, game: Game, player_id: int, now: float) -> int | None:
        """Return the turn that the player has just lost to the clock, if there is one."""
        side = self.require_playing(game, player_id).side
        turn, lost_at = self._timeouts.pop(side, (None, -math.inf))
        if game.just_skipped == side:
            return game.turn - 1
        return turn if now - lost_at < _LATE_SECONDS else None

    def side_to_resign(self, game: Game, player_id: int, place: Place) -> int:
        return self.require_playing(game, player_id).side

    def record_guess(self, db: Db, game_id: int, game: Game, guesser: Seat) -> None:
        """Store nothing, since the turn's number says which side guessed."""

    def note_move(self, before: Game, after: Game, guesser: Seat | None, now: float) -> None:
        if after.just_skipped is not None:
            self._timeouts[after.just_skipped] = (after.turn - 1, now)
        else:
            self._timeouts.pop(before.to_move, None)
