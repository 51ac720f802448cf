"""Notices that the process is falling behind, or is about to.

A timer fires late by as long as the event loop's other work took, which is also how long each step
of a move has to wait. A single stall says little, so what counts is the share of recent time in
which timers were late.
"""

import asyncio
import logging
import math
import time

from bot.runtime.signal import Signal

log = logging.getLogger(__name__)

_TICK_SECONDS = 0.1
_LATE_SECONDS = 0.03  # kept low, since a move waits for about ten turns of the loop
_LAG_MEMORY_SECONDS, _CPU_MEMORY_SECONDS = 2, 10
_BUSY_ABOVE, _CALM_BELOW = 0.5, 0.1  # shares of recent time with late ticks
# CPU use counts too. Near its limit the loop still keeps time, but its games would suffer as soon
# as anything slowed it down.
_BUSY_CPU_SHARE, _CALM_CPU_SHARE = 0.85, 0.8
_LONGEST_WAIT_SECONDS = 5  # the longest that background work waits, so that it cannot starve


class Load:
    """Measures event loop lag and CPU use, and is `busy` while there is no room for new games."""

    def __init__(self) -> None:
        self.busy = False
        # The total lag so far. Game clocks give a player back whatever it grows by in their turn.
        self.total_lag = 0.0
        self.measured = Signal[float]()  # announces each tick's lag, in seconds
        # Set by work that will soon be over, so that this tick's CPU use is not held against games.
        self.has_passing_work = False
        self._late_share = self._cpu_share = 0.0

    async def watch(self) -> None:
        """Measure the load on every tick, until cancelled."""
        while True:
            began, cpu = time.monotonic(), time.process_time()
            await asyncio.sleep(_TICK_SECONDS)
            self.note(time.monotonic() - began, time.process_time() - cpu)

    def note(self, seconds: float, cpu_seconds: float) -> None:
        """Record a tick that took `seconds` of real time and `cpu_seconds` of CPU time."""
        lag = max(0.0, seconds - _TICK_SECONDS)
        late = lag > _LATE_SECONDS
        self._late_share += _weight(seconds, _LAG_MEMORY_SECONDS) * (late - self._late_share)
        cpu_share = self._cpu_share if self.has_passing_work else cpu_seconds / seconds
        self.has_passing_work = False
        self._cpu_share += _weight(seconds, _CPU_MEMORY_SECONDS) * (cpu_share - self._cpu_share)
        if late:
            self.total_lag += lag
        if not self.busy and (self._late_share > _BUSY_ABOVE or self._cpu_share > _BUSY_CPU_SHARE):
            self.busy = True
            log.warning("There is no room for new games, so they are turned away.")
        elif self.busy and self._late_share < _CALM_BELOW and self._cpu_share < _CALM_CPU_SHARE:
            self.busy = False
            log.info("There is room for new games again.")
        self.measured.announce(lag)

    async def wait_until_calm(self) -> None:
        """Wait, for a few seconds at most, while the load is high.

        Background work calls this before each step, so that it slows down before new games have to
        be turned away.
        """
        for _ in range(_LONGEST_WAIT_SECONDS):
            if not self.busy and self._cpu_share < _CALM_CPU_SHARE:
                return
            await asyncio.sleep(1)


def _weight(seconds: float, memory_seconds: float) -> float:
    """Return the weight of a sample that lasted `seconds` in an exponential moving average."""
    return 1 - math.exp(-seconds / memory_seconds)
