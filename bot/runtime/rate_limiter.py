"""Limits the rate of calls."""

import asyncio
from collections.abc import Callable

_BURST_SECONDS = 0.2


class RateLimiter:
    """Spaces calls evenly at a given rate, after allowing a short burst."""

    def __init__(self, monotonic: Callable[[], float], per_second: float) -> None:
        self._monotonic = monotonic
        self._gap = 1 / per_second
        self._next_at = 0.0

    async def acquire(self) -> None:
        """Wait until the next call may be made."""
        now = self._monotonic()
        self._next_at = max(self._next_at, now - _BURST_SECONDS) + self._gap
        if self._next_at > now:
            await asyncio.sleep(self._next_at - now)
