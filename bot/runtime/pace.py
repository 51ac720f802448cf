"""Spacing calls out, after a burst of a few."""

import asyncio
from collections.abc import Callable

_BURST_SECONDS = 0.2


class Pace:
    def __init__(self, monotonic: Callable[[], float], a_second: float) -> None:
        self._monotonic = monotonic
        self._gap = 1 / a_second
        self._next_at = 0.0

    async def take_turn(self) -> None:
        now = self._monotonic()
        self._next_at = max(self._next_at, now - _BURST_SECONDS) + self._gap
        if self._next_at > now:
            await asyncio.sleep(self._next_at - now)
