"""Decides what an arena game is worth. It is pure."""

from collections.abc import Collection, Iterable
from enum import StrEnum

from bot.engine import Game, Termination
from bot.features.duels.duel import is_walkover

DRAW_ROWS = 8  # before which an agreed draw scores nothing


class Ending(StrEnum):
    WIN = "win"
    FORFEIT_WIN = "forfeit-win"  # the opponent left, or timed out
    DRAW = "draw"
    EMPTY_DRAW = "empty-draw"  # which scores nothing, and ends a streak
    LOSS = "loss"
    UNCOUNTED = "uncounted"


WINS = (Ending.WIN, Ending.FORFEIT_WIN)


def ending(game: Game, side: int, between_them: Collection[str | None]) -> Ending:
    """Return how a game counts for a side, given its earlier endings against this opponent."""
    assert game.outcome
    termination, winner = game.outcome
    if termination is Termination.ABORTED:
        return Ending.UNCOUNTED
    if termination is Termination.AGREED:
        earned = len(game.guesses) >= DRAW_ROWS and Ending.DRAW not in between_them
        return Ending.DRAW if earned else Ending.EMPTY_DRAW
    if winner is None:
        return Ending.DRAW
    if side != winner:
        return Ending.LOSS
    if termination is Termination.SOLVED:
        return Ending.WIN
    thrown = is_walkover(game) or Ending.FORFEIT_WIN in between_them
    return Ending.UNCOUNTED if thrown else Ending.FORFEIT_WIN


def on_a_streak(earlier: Iterable[str | None]) -> bool:
    counted = [ended for ended in earlier if ended not in (None, Ending.UNCOUNTED)]
    return len(counted) >= 2 and all(ended in WINS for ended in counted[-2:])


def points(ended: Ending, earlier: Iterable[str | None]) -> int:
    plain = 2 if ended in WINS else int(ended is Ending.DRAW)
    return plain * 2 if on_a_streak(earlier) else plain
