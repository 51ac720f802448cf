"""Holds the timings and the randomness that an operator, the demo or a test may change."""

from dataclasses import dataclass, field
from random import Random, SystemRandom


@dataclass(frozen=True)
class Tuning:
    turn_seconds: float = 45
    think_seconds: tuple[float, float] = (1, 2)  # the least and the most that the computer takes
    beat_seconds: float = 2  # between a scoreboard's edits, and between an arena's pairings
    random: Random = field(default_factory=SystemRandom)
