"""Limits the rate of calls."""

import asyncio
import math
from collections.abc import Callable


class RateLimiter:
    """Spaces calls evenly at a given rate, after allowing a short burst."""

    def __init__(
        self, monotonic: Callable[[], float], per_second: float, burst_seconds: float = 0.2
    ) -> None:
        self._burst_seconds = burst_seconds
        self._monotonic = monotonic
        self._gap = 1 / per_second
        self._next_at = -math.inf

    async def acquire(self) -> None:
        """Wait until the next call may be made."""
        now = self._monotonic()
        self._next_at = max(self._next_at, now - self._burst_seconds) + self._gap
        if self._next_at > now:
            await asyncio.sleep(self._next_at - now)
