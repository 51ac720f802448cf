"""Frees what is no longer needed, in memory and in the database."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from bot.core.servers import Servers
from bot.runtime.cache import Cache
from bot.runtime.scheduler import Scheduler
from bot.store import backups, messages, meta, servers
from bot.store.database import Database, Db

IDLE_SECONDS = 600
_ROUND_SECONDS = 300
_ROWS_AT_A_TIME = 200  # so that no move waits long for the database
_TIME_KEY = "confirmed_time"


class Sweep(NamedTuple):
    """A sweep removes one kind of expired row. Both functions run on the database's thread."""

    # Takes the time and a limit on rows, and returns how many rows it changed.
    remove_expired: Callable[[Db, float, int], int]
    next_expiry: Callable[[Db], float | None]


@dataclass
class Housekeeping:
    """Runs the sweeps, and releases idle objects from the caches.

    The system clock may be wrong for a while, so nothing is deleted until the times on Discord's
    interactions agree that it has expired.
    """

    db: Database
    scheduler: Scheduler
    servers: Servers
    _caches: list[Cache[Any]] = field(default_factory=list)
    _sweeps: list[Sweep] = field(default_factory=list)
    _timer: asyncio.TimerHandle | None = None
    _round_is_near: bool = False  # it is at most _ROUND_SECONDS away
    _confirmed: tuple[float, float] | None = None  # Discord's time, and the monotonic time then

    def add_cache(self, cache: Cache[Any]) -> None:
        self._caches.append(cache)

    def add_sweep(self, sweep: Sweep) -> None:
        self._sweeps.append(sweep)

    async def start(self) -> None:
        if stored := await self.db.read(meta.get, _TIME_KEY):
            self._confirmed = (float(stored), self.scheduler.monotonic())
        self.db.write_later(messages.remove_orphans)
        self._plan_round(0)

    def confirm_time(self, discord_time: float) -> None:
        """Note what time it is by Discord's clock."""
        if self._confirmed is None:
            self.db.write_later(meta.put, _TIME_KEY, str(discord_time))
        self._confirmed = (discord_time, self.scheduler.monotonic())
        self.note_activity()

    def note_activity(self) -> None:
        """Make sure that a round comes soon, since there may now be something to remove."""
        if not self._round_is_near:
            self._plan_round(_ROUND_SECONDS)

    def latest_now(self) -> float:
        """Return the later of our time and Discord's, to start a wait that ends in a deletion."""
        return max(self.scheduler.now(), self._discord_now() or 0)

    def _confirmed_now(self) -> float | None:
        """Return the earlier of our time and Discord's, or None if Discord's is not known."""
        discord_now = self._discord_now()
        return None if discord_now is None else min(self.scheduler.now(), discord_now)

    def _discord_now(self) -> float | None:
        if self._confirmed is None:
            return None
        then, monotonic_then = self._confirmed
        return then + self.scheduler.monotonic() - monotonic_then

    def _plan_round(self, seconds: float) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = self.scheduler.after(seconds, self._run_round)
        self._round_is_near = seconds <= _ROUND_SECONDS

    async def _run_round(self) -> None:
        """Clean up once. An idle bot then sleeps until the next row expires."""
        self._plan_round(_ROUND_SECONDS)
        timer, confirmed = self._timer, self._confirmed
        for cache in self._caches:
            cache.release_unused_since(self.scheduler.monotonic() - IDLE_SECONDS)
        wait = None if (now := self._confirmed_now()) is None else await self._sweep(now)
        idle = confirmed is self._confirmed and not any(c.holds_any for c in self._caches)
        if idle and timer and timer is self._timer:
            timer.cancel()
            self._round_is_near = False
            if wait is not None:
                self._plan_round(max(wait, _ROUND_SECONDS))

    async def _sweep(self, now: float) -> float | None:
        """Remove all that has expired, and return the seconds until more does."""
        while await self.db.write(self._remove_some, now):
            await self.scheduler.load.wait_until_calm()
        await self.servers.remove_departed(now)
        backup_due = backups.remove_expired(self.db.path, now)
        due = min(filter(None, [backup_due, *await self.db.read(self._expiries)]), default=None)
        return None if due is None else due - now

    def _remove_some(self, db: Db, now: float) -> int:
        meta.put(db, _TIME_KEY, str(now))
        return sum(sweep.remove_expired(db, now, _ROWS_AT_A_TIME) for sweep in self._sweeps)

    def _expiries(self, db: Db) -> list[float | None]:
        return [servers.next_expiry(db), *(sweep.next_expiry(db) for sweep in self._sweeps)]
