"""Keeps the process within Discord's limit on invalid requests, and holds its global back-off.

Discord bans an IP address at 10,000 invalid requests (401, 403 or 429) in ten minutes. The most
that this budget allows in any ten minutes is its capacity, the overdraft and 600 seconds of refill:
800 + 800 + 2,400 = 4,000.
"""

import logging
from collections.abc import Callable

log = logging.getLogger(__name__)

_CAPACITY = 800
_OVERDRAFT = 800  # for answers to interactions, which cannot wait
_REFILL_PER_SECOND = 4
_WARNING_SECONDS = 300


class Budget:
    """Counts invalid requests against a balance that refills at a steady rate."""

    def __init__(self, monotonic: Callable[[], float]) -> None:
        self._monotonic = monotonic
        self._balance: float = _CAPACITY
        self._refilled_at = self._paused_until = monotonic()
        self._next_warning_at = 0.0

    def allows(self, in_flight: int, *, urgent: bool) -> bool:
        """Return whether another request may be sent. An `urgent` one may use the overdraft.

        The requests in flight count as spent, since each may yet turn out to be invalid.
        """
        allowed = self._refill() + _OVERDRAFT * urgent - in_flight >= 1
        if not allowed and self._refilled_at >= self._next_warning_at:
            self._next_warning_at = self._refilled_at + _WARNING_SECONDS
            log.warning(
                "Discord refuses or delays many requests. Holding some back, to avoid a ban."
            )
        return allowed

    def charge(self) -> None:
        """Count one invalid request."""
        self._balance = self._refill() - 1

    def pause(self, seconds: float) -> None:
        """Back off for at least `seconds` from now, after a global rate limit."""
        self._paused_until = max(self._paused_until, self._monotonic() + seconds)

    def paused_for(self) -> float:
        """Return the seconds that are left of the back-off."""
        return max(0.0, self._paused_until - self._monotonic())

    def _refill(self) -> float:
        """Refill the balance for the time since the last call, and return it."""
        now = self._monotonic()
        self._balance = min(
            _CAPACITY, self._balance + (now - self._refilled_at) * _REFILL_PER_SECOND
        )
        self._refilled_at = now
        return self._balance
