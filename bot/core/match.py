"""Defines a match: the engine's game, together with its mode, its players and its clock."""

import asyncio
from dataclasses import dataclass, field
from typing import Any

from bot.core.clock_policy import Clock
from bot.core.mode import Mode
from bot.core.place import Place
from bot.core.refusal import Refused
from bot.core.showable import Showable, Turn
from bot.core.turn_taking import TurnTaking
from bot.engine import Game, Termination
from bot.engine.words import is_crude
from bot.store.records import Player, Result, Seat


@dataclass(slots=True, eq=False, kw_only=True)
class Match(Showable):
    """A mode that has state of its own, or hides part of a game, makes a subclass."""

    language: str = field(init=False)
    mode: Mode[Any]
    game: Game
    turns: TurnTaking
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)  # held for every change
    clock: Clock = Clock()  # noqa: RUF009 (immutable)
    deadline: float | None = None  # the Unix time at which the turn ends

    def __post_init__(self) -> None:
        self.language = self.game.words.language

    # What a subclass may change.

    @property
    def live(self) -> bool:
        return self.mode.live

    @property
    def reveals_words(self) -> bool:
        """Return whether the hidden words may be shown, now that the game has ended."""
        return True

    def prefers_private(self, place: Place, asked: bool | None, before: bool | None) -> bool:
        """Answer `shown_in_private` for a place where the board could be public."""
        return bool(asked)

    # What all matches share.

    @property
    def ended(self) -> bool:
        return self.game.outcome is not None

    @property
    def urgent(self) -> bool:
        return self.live

    @property
    def reposts_if_lost(self) -> bool:
        return self.live or self.turns.board_is_the_channels

    @property
    def needs_token(self) -> bool:
        return self.reposts_if_lost or self.game.sides > 1

    @property
    def turn(self) -> Turn:
        return Turn(self.game.turn, self.game.to_move)

    @property
    def claims(self) -> frozenset[str]:
        return self.mode.claims

    def busy_refusal(self) -> Refused:
        return Refused(self.mode.busy_reason)

    @property
    def seats(self) -> list[Seat]:
        return self.turns.seats

    @property
    def players(self) -> list[Player]:
        return [seat.player for seat in self.seats]

    def players_at(self, side: int | None) -> list[Player]:
        return [seat.player for seat in self.seats if side in (None, seat.side)]

    def seat_at(self, side: int) -> Seat | None:
        return next((seat for seat in self.seats if seat.side == side), None)

    def seat_of(self, player_id: int) -> Seat | None:
        return self.turns.seat_of(player_id)

    def side_of(self, player_id: int) -> int | None:
        seat = self.turns.seat_of(player_id)
        return seat.side if seat else None

    def board_side_of(self, player_id: int) -> int | None:
        return None if self.turns.board_is_the_channels else self.side_of(player_id)

    def next_turn_of(self, player_id: int) -> int:
        game = self.game
        return game.turn + ((self.side_of(player_id) or 0) - game.to_move) % game.sides

    def shown_in_private(self, place: Place, asked: bool | None, before: bool | None) -> bool:
        if self.turns.board_is_the_channels:
            return False
        unclean = place.server.clean_boards and any(
            is_crude(self.game.words, guess.word) for guess in self.game.guesses
        )
        must_be = place.forced_private or not place.games_allowed or unclean
        return must_be or self.prefers_private(place, asked, before)

    def require_seat(self, player_id: int) -> Seat:
        return self.turns.require_seat(self.game, player_id)

    def require_reviewable(self) -> None:
        """Refuse unless the game is over, has a guess, and may show its words."""
        if not self.ended:
            raise Refused("game-not-over")
        if not self.game.guesses:
            raise Refused("no-guesses")
        if not self.reveals_words:
            raise Refused("round-not-over")


def result_of(game: Game, side: int) -> Result:
    """Return what a finished game counts as on a side's record."""
    assert game.outcome
    termination, winner = game.outcome
    if termination is Termination.ABORTED or (game.sides == 1 and not game.guesses):
        return Result.VOID
    if termination in (Termination.OUT_OF_WORDS, Termination.AGREED):
        return Result.DRAW
    return Result.WIN if side == winner else Result.LOSS
