"""Runs of wins."""

from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple


class Streak(NamedTuple):
    current: int
    best: int


def streak(wins: Iterable[bool]) -> Streak:
    runs = [sum(run) for _, run in groupby(wins)] or [0]
    return Streak(runs[-1], max(runs))
