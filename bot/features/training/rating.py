"""Rates a puzzle solver by Elo's formula, against each puzzle's estimated difficulty."""

from random import Random

from bot.engine.puzzles import Kind

FIRST_RATING = 1000
_EASIER_BY = 150  # than the player's rating, which they should solve seven times in ten
_FIRST_STEP, _SETTLED_STEP, _PUZZLES_TO_SETTLE = 70, 24, 20
_MIX = (Kind.FIND, Kind.FIND, Kind.CHAIN, Kind.REWIND)
_FINDS_FIRST = 3


def next_kind(puzzles_before: int, random: Random) -> Kind:
    """Choose for a player who named no kind. A newcomer begins with the simplest."""
    return Kind.FIND if puzzles_before < _FINDS_FIRST else random.choice(_MIX)


def wanted_difficulty(rating: int) -> int:
    return rating - _EASIER_BY


def change(rating: int, rated_before: int, difficulty: int, *, solved: bool) -> int:
    """Return what a first try does to a rating. It is never 0."""
    expected = 1 / (1 + 10 ** ((difficulty - rating) / 400))
    newness = max(0, 1 - rated_before / _PUZZLES_TO_SETTLE)
    step = _SETTLED_STEP + newness * (_FIRST_STEP - _SETTLED_STEP)
    points = max(1, round(step * abs(solved - expected)))
    return points if solved else -points
