"""Stored work that is due at a time, and is done however often the bot restarts."""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable

from bot.runtime.scheduler import Scheduler
from bot.store import jobs
from bot.store.database import Database, StorageError
from bot.store.jobs import Job

log = logging.getLogger(__name__)

RETRY_SECONDS = 60


class JobRunner:
    """Store a job with `jobs.put` in the transaction that calls for it, and then `expect` it.

    A job is removed when its work returns. Work that must not be repeated after a kill removes
    the job itself, in the transaction that records its effect.
    """

    def __init__(self, db: Database, scheduler: Scheduler) -> None:
        self._db = db
        self._scheduler = scheduler
        self._work: dict[str, Callable[[Job], Awaitable[None]]] = {}
        self._timer: asyncio.TimerHandle | None = None
        self._wakes_at = math.inf
        self._running = asyncio.Lock()

    def register(self, kind: str, work: Callable[[Job], Awaitable[None]]) -> None:
        if kind in self._work:
            raise ValueError(f"the job {kind!r} is registered already")
        self._work[kind] = work

    async def expect_stored(self) -> None:
        if first := await self._db.read(jobs.earliest, list(self._work)):
            self.expect(first.due_at)

    def expect(self, due_at: float) -> None:
        if due_at < self._wakes_at:
            if self._timer:
                self._timer.cancel()
            self._wakes_at, self._timer = due_at, self._scheduler.at(due_at, self._wake, due_at)

    async def _wake(self, due_at: float) -> None:
        self._wakes_at, self._timer = math.inf, None
        async with self._running:
            try:
                await self._run_due(max(due_at, self._scheduler.now()))
            except StorageError:
                self.expect(self._scheduler.now() + RETRY_SECONDS)
                raise

    async def _run_due(self, now: float) -> None:
        # One at a time, since the work of one job can move or remove the next.
        while job := await self._db.read(jobs.earliest, list(self._work)):
            if job.due_at > now or self._scheduler.stopping:
                self.expect(job.due_at)
                return
            await self._run(job, now)

    async def _run(self, job: Job, now: float) -> None:
        try:
            await self._work[job.kind](job)
        except StorageError:
            raise
        except Exception:  # one faulty job must not hold up the rest
            log.exception("The job %s failed", job.kind)
            await self._db.write(jobs.postpone, job, now + RETRY_SECONDS)
        else:
            await self._db.write(jobs.remove, job)
