"""Reporting a figure against its target."""

import math
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

missed: list[str] = []


class Setup(NamedTuple):
    folder: Path
    duels: int
    servers: int
    morning_duels: int


def report(name: str, value: float, *, most: float = math.inf, least: float = -math.inf) -> None:
    target = f"at most {most:g}" if most < math.inf else f"at least {least:g}"
    met = least <= value <= most
    if -math.inf < least and most < math.inf:
        target = f"from {least:g} to {most:g}"
    verdict = f"  ({target}: {'met' if met else 'MISSED'})" if "inf" not in target else ""
    print(f"{name}: {value:.4g}{verdict}", flush=True)
    if not met:
        missed.append(name)


def p99(values: Sequence[float]) -> float:
    return sorted(values)[len(values) * 99 // 100]
