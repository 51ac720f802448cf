"""Letting go of what is no longer needed, in memory and in the database."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from bot.runtime.cache import Cache
from bot.runtime.scheduler import Scheduler
from bot.store import messages, standings
from bot.store.database import Database

IDLE_SECONDS = 600
_ROUND_SECONDS = 300
# By then every spent message and token has been swept.
_ALL_SWEPT_SECONDS = messages.KEEP_SETTLED_SECONDS + 2 * _ROUND_SECONDS
_ROWS = 200  # at a time, so that no move waits long behind it


@dataclass
class Housekeeping:
    db: Database
    scheduler: Scheduler
    caches: Sequence[Cache[Any]]
    _timer: asyncio.TimerHandle | None = None
    _until: float = 0.0

    def start(self) -> None:
        self.db.write_later(messages.remove_orphans)
        self.scheduler.spawn(self._sweep())
        self.note_activity()

    def note_activity(self) -> None:
        """Keep sweeping for as long as what happens now can leave something to sweep."""
        self._until = self.scheduler.monotonic() + _ALL_SWEPT_SECONDS
        if self._timer is None:
            self._timer = self.scheduler.after(_ROUND_SECONDS, self._round)

    async def _round(self) -> None:
        more = self.scheduler.monotonic() < self._until
        self._timer = self.scheduler.after(_ROUND_SECONDS, self._round) if more else None
        await self._sweep()

    async def _sweep(self) -> None:
        for cache in self.caches:
            cache.release_unused_since(self.scheduler.monotonic() - IDLE_SECONDS)
        for tidy in (messages.tidy, standings.tidy):
            while await self.db.write(tidy, self.scheduler.now(), _ROWS):
                pass
