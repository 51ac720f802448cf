"""The process's allowance of refused requests, and its one back-off.

Discord bans an address at 10,000 answers of 401, 403 or 429 in ten minutes. Any ten minutes here
can hold what was saved up, the overdraft and 600 seconds' worth: 800 + 800 + 2,400 = 4,000.
"""

import logging
from collections.abc import Callable

log = logging.getLogger(__name__)

_SAVED_UP = 800
_OVERDRAFT = 800  # for answers to interactions, which cannot wait
_A_SECOND = 4
_WARNING_SECONDS = 300


class Budget:
    def __init__(self, monotonic: Callable[[], float]) -> None:
        self._monotonic = monotonic
        self._left: float = _SAVED_UP
        self._counted_at = self._paused_until = monotonic()
        self._quiet_until = 0.0

    def allows(self, on_the_wire: int, *, urgent: bool) -> bool:
        """Every request that is on the wire may yet be refused."""
        allowed = self._refilled() + _OVERDRAFT * urgent - on_the_wire >= 1
        if not allowed and self._counted_at >= self._quiet_until:
            self._quiet_until = self._counted_at + _WARNING_SECONDS
            log.warning(
                "Discord refuses or delays many requests. Holding some back, to avoid a ban."
            )
        return allowed

    def charge(self) -> None:
        self._left = self._refilled() - 1

    def pause(self, seconds: float) -> None:
        self._paused_until = max(self._paused_until, self._monotonic() + seconds)

    def paused_for(self) -> float:
        return max(0.0, self._paused_until - self._monotonic())

    def _refilled(self) -> float:
        now = self._monotonic()
        self._left = min(_SAVED_UP, self._left + (now - self._counted_at) * _A_SECOND)
        self._counted_at = now
        return self._left
