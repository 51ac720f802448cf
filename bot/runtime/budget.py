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


class Budget:
    def __init__(self, monotonic: Callable[[], float]) -> None:
        self._monotonic = monotonic
        self._left: float = _SAVED_UP
        self._counted_at = self._paused_until = monotonic()
        self._spent = False

    def allows(self, on_the_wire: int, *, urgent: bool) -> bool:
        """Every request that is on the wire may yet be refused."""
        return self._refilled() + _OVERDRAFT * urgent - on_the_wire >= 1

    def charge(self) -> None:
        self._left = self._refilled() - 1
        if self._left < 1 and not self._spent:
            self._spent = True
            log.warning("Discord refuses many requests. Holding most back, so as not to be banned.")

    def pause(self, seconds: float) -> None:
        self._paused_until = max(self._paused_until, self._monotonic() + seconds)

    def paused_for(self) -> float:
        return max(0.0, self._paused_until - self._monotonic())

    def _refilled(self) -> float:
        now = self._monotonic()
        self._left = min(_SAVED_UP, self._left + (now - self._counted_at) * _A_SECOND)
        self._counted_at = now
        self._spent &= self._left < _SAVED_UP
        return self._left
