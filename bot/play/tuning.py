"""The numbers and the dice that an operator or a test may change."""

from dataclasses import dataclass, field
from random import Random, SystemRandom


@dataclass(frozen=True)
class Tuning:
    turn_seconds: float = 45
    think_seconds: tuple[float, float] = (1, 2)
    beat_seconds: float = 2  # between a scoreboard's edits, and an arena's pairings
    random: Random = field(default_factory=SystemRandom)
