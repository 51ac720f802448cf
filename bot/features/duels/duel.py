"""Holds what every duel has: two sides that take turns on one board, and may agree to a draw."""

from dataclasses import dataclass, field
from typing import Any, TypeVar

from bot.core.activities import ATTENTION, PAIRING
from bot.core.match import Match
from bot.core.mode import Mode
from bot.engine import Game, Termination
from bot.store.database import Database


@dataclass(eq=False, kw_only=True)
class Duel(Match):
    mode: "DuelMode[Any]"
    # By side: how many rows the board had when it last offered a draw.
    draw_offers: dict[int, int] = field(default_factory=dict)


D = TypeVar("D", bound=Duel)


@dataclass
class DuelMode(Mode[D]):
    sides = 2
    live = True
    claims = frozenset({ATTENTION, PAIRING})
    busy_reason = "you-are-in-a-duel"

    db: Database
    seconds_a_turn: float | None  # on the core's clock, which only a live mode has

    def turn_seconds(self, match: D, side: int) -> float | None:
        return self.seconds_a_turn

    def answers_draw_itself(self, match: D) -> bool:
        """Return whether an offer of a draw is accepted without asking a person, or refuse it."""
        return False


def offering_side(duel: Duel) -> int | None:
    """Return the side whose offer of a draw stands, which it does until the opponent guesses."""
    for side, rows_then in duel.draw_offers.items():
        if not duel.ended and all(guess.side == side for guess in duel.game.guesses[rows_then:]):
            return side
    return None


def is_forfeit(game: Game) -> bool:
    """Return whether a finished duel was lost by leaving or by running out of time."""
    assert game.outcome
    return game.outcome.termination in (Termination.RESIGNED, Termination.TIMED_OUT)


def is_walkover(game: Game) -> bool:
    """Return whether the loser forfeited without ever guessing."""
    assert game.outcome
    return is_forfeit(game) and all(guess.side == game.outcome.winner for guess in game.guesses)
