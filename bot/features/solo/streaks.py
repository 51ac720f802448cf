"""Counts runs of wins."""

from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple


class Streak(NamedTuple):
    current: int
    best: int


def streak(wins: Iterable[bool]) -> Streak:
    """Return the last and the longest run of wins, given each result from the oldest on."""
    runs = [sum(run) for _, run in groupby(wins)] or [0]
    return Streak(runs[-1], max(runs))
