"""Noticing that the process is falling behind, or is about to.

A timer fires late by as long as the event loop's other work took, which is also how long each step
of a move has to wait. A single stall says little, so it is the share of recent time that counts.
"""

import asyncio
import logging
import math
import time

from bot.runtime.signal import Signal

log = logging.getLogger(__name__)

_TICK_SECONDS = 0.1
_LATE_SECONDS = 0.03  # a move takes about ten turns of the loop
_LAG_MEMORY_SECONDS, _CPU_MEMORY_SECONDS = 2, 10
_BUSY_ABOVE, _CALM_BELOW = 0.5, 0.1  # shares of recent time
# Near its limit a loop still keeps time, but its games would suffer from the first slow spell.
_FULL_CPU_SHARE, _ROOMY_CPU_SHARE = 0.85, 0.8
_LONGEST_WAIT_SECONDS = 5  # for one step of background work, which must not starve


class Load:
    def __init__(self) -> None:
        self.busy = False
        self.seconds_behind = 0.0  # in all; clocks give back what is added during a turn
        self.measured = Signal[float]()  # how late a tick was
        self._late_share = self._cpu_share = 0.0

    @property
    def has_backlog(self) -> bool:
        """It stays busy for a while after this has passed."""
        return self._late_share > _BUSY_ABOVE

    async def watch(self) -> None:
        while True:
            began, cpu = time.monotonic(), time.process_time()
            await asyncio.sleep(_TICK_SECONDS)
            self.note(time.monotonic() - began, time.process_time() - cpu)

    def note(self, seconds: float, cpu_seconds: float) -> None:
        """A tick has taken this long."""
        lag = max(0.0, seconds - _TICK_SECONDS)
        late = lag > _LATE_SECONDS
        self._late_share += _weight(seconds, _LAG_MEMORY_SECONDS) * (late - self._late_share)
        cpu_share = cpu_seconds / seconds
        self._cpu_share += _weight(seconds, _CPU_MEMORY_SECONDS) * (cpu_share - self._cpu_share)
        if late:
            self.seconds_behind += lag
        if not self.busy and (self.has_backlog or self._cpu_share > _FULL_CPU_SHARE):
            self.busy = True
            log.warning("There is no room for new games, so they are turned away.")
        elif self.busy and self._late_share < _CALM_BELOW and self._cpu_share < _ROOMY_CPU_SHARE:
            self.busy = False
            log.info("There is room for new games again.")
        self.measured.announce(lag)

    async def give_way(self) -> None:
        """Background work calls this before each step, and rests before newcomers have to."""
        for _ in range(_LONGEST_WAIT_SECONDS):
            if not self.busy and self._cpu_share < _ROOMY_CPU_SHARE:
                return
            await asyncio.sleep(1)


def _weight(seconds: float, memory_seconds: float) -> float:
    return 1 - math.exp(-seconds / memory_seconds)
