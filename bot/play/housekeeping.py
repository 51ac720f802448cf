"""Letting go of what is no longer needed, in memory and in the database."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from bot.play.servers import Servers
from bot.runtime.cache import Cache
from bot.runtime.scheduler import Scheduler
from bot.store import backups, lookouts, messages, meta, senders, servers, standings, traces
from bot.store.database import Database, Db

IDLE_SECONDS = 600
_ROUND_SECONDS = 300
_ROWS = 200  # at a time, so that no move waits long behind it
_TIME_KEY = "confirmed_time"


@dataclass
class Housekeeping:
    """Nothing is deleted by the system clock alone, which may be wrong for a while."""

    db: Database
    scheduler: Scheduler
    servers: Servers
    caches: Sequence[Cache[Any]]
    _timer: asyncio.TimerHandle | None = None
    _soon: bool = False  # the next round is at most _ROUND_SECONDS away
    _confirmed: tuple[float, float] | None = None  # a time of day, and the monotonic time then

    async def start(self) -> None:
        if stored := await self.db.read(meta.get, _TIME_KEY):
            self._confirmed = (float(stored), self.scheduler.monotonic())
        self.db.write_later(messages.remove_orphans)
        self._plan(0)

    def confirm_time(self, by_discord: float) -> None:
        if self._confirmed is None:
            self.db.write_later(meta.put, _TIME_KEY, str(by_discord))
        self._confirmed = (by_discord, self.scheduler.monotonic())
        self.note_activity()

    def note_activity(self) -> None:
        """Something has happened that may leave something to sweep."""
        if not self._soon:
            self._plan(_ROUND_SECONDS)

    def confirmed_now(self) -> float | None:
        """A time that has certainly come."""
        by_discord = self._by_discord()
        return None if by_discord is None else min(self.scheduler.now(), by_discord)

    def latest_now(self) -> float:
        """For the start of a time that ends in a deletion."""
        return max(self.scheduler.now(), self._by_discord() or 0)

    def _by_discord(self) -> float | None:
        if self._confirmed is None:
            return None
        then, monotonic_then = self._confirmed
        return then + self.scheduler.monotonic() - monotonic_then

    def _plan(self, seconds: float) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = self.scheduler.after(seconds, self._round)
        self._soon = seconds <= _ROUND_SECONDS

    async def _round(self) -> None:
        self._plan(_ROUND_SECONDS)
        timer, confirmed = self._timer, self._confirmed
        for cache in self.caches:
            cache.release_unused_since(self.scheduler.monotonic() - IDLE_SECONDS)
        wait = None if (now := self.confirmed_now()) is None else await self._sweep(now)
        quiet = confirmed is self._confirmed and not any(c.holds_any for c in self.caches)
        if quiet and timer and timer is self._timer:
            timer.cancel()
            self._soon = False
            if wait is not None:
                self._plan(max(wait, _ROUND_SECONDS))

    async def _sweep(self, now: float) -> float | None:
        """Returns how long it is until more is due."""
        while await self.db.write(_tidy, now):
            await self.scheduler.load.give_way()
        await self.servers.remove_departed(now)
        backup_due = backups.remove_expired(self.db.path, now)
        due = min(filter(None, [backup_due, await self.db.read(_next_expiry)]), default=None)
        return None if due is None else due - now


def _tidy(db: Db, now: float) -> int:
    meta.put(db, _TIME_KEY, str(now))
    tidies = (lookouts.tidy, messages.tidy, senders.tidy, standings.tidy, traces.tidy)
    return sum(tidy(db, now, _ROWS) for tidy in tidies)


def _next_expiry(db: Db) -> float | None:
    stores = (lookouts, messages, senders, standings, traces, servers)
    times = (store.next_expiry(db) for store in stores)
    return min(filter(None, times), default=None)
