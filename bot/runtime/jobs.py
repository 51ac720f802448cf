"""Stored work that is due at a time, and is done however often the bot restarts."""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

from bot.runtime.scheduler import Scheduler
from bot.store import jobs
from bot.store.database import Database, StorageError
from bot.store.jobs import Job

log = logging.getLogger(__name__)

RETRY_SECONDS = 60
Work = Callable[[Job], Awaitable[None]]


class JobRunner:
    """Store a job with `jobs.put` in the transaction that calls for it, and then `expect` it.

    A job is removed when its work returns. Work that must not be repeated after a kill removes
    or moves the job itself, in the transaction that records its effect. No kind waits for another.
    """

    def __init__(self, db: Database, scheduler: Scheduler) -> None:
        self._db = db
        self._scheduler = scheduler
        self._lanes: dict[str, _Lane] = {}

    def register(
        self, kind: str, work: Work, at_once: int = 1, *, held: bool = False, urgent: bool = False
    ) -> None:
        """Only what is `urgent` keeps its pace while the bot is busy."""
        if kind in self._lanes:
            raise ValueError(f"the job {kind!r} is registered already")
        self._lanes[kind] = _Lane(self._db, self._scheduler, kind, work, at_once, held, urgent)

    def hold(self, *kinds: str) -> None:
        """Begin no more of these jobs until they are released."""
        for kind in kinds:
            self._lanes[kind].held = True

    def is_held(self, kind: str) -> bool:
        return self._lanes[kind].held

    async def release(self, *kinds: str) -> None:
        for kind in kinds:
            self._lanes[kind].held = False
        await self.expect_stored(*kinds)

    async def do_now(self, job: Job) -> bool:
        """For someone who waits, with work that removes its own job. False if left for later."""
        await self._db.write(jobs.put, job)
        try:
            await self._lanes[job.kind].work(job)
        except StorageError:
            self.expect(job.kind, self._scheduler.now() + RETRY_SECONDS)
            return False
        return True

    def expect(self, kind: str, due_at: float) -> None:
        self._lanes[kind].expect(due_at)

    async def expect_stored(self, *kinds: str) -> None:
        """Of every kind, unless some are named."""
        for kind in kinds or self._lanes:
            for job in await self._db.read(jobs.earliest, kind, 1):
                self.expect(kind, job.due_at)


@dataclass
class _Lane:
    db: Database
    scheduler: Scheduler
    kind: str
    work: Work
    at_once: int
    held: bool
    urgent: bool
    _timer: asyncio.TimerHandle | None = None
    _wakes_at: float = math.inf
    _running: asyncio.Lock = field(default_factory=asyncio.Lock)

    def expect(self, due_at: float) -> None:
        if due_at < self._wakes_at:
            if self._timer:
                self._timer.cancel()
            self._wakes_at, self._timer = due_at, self.scheduler.at(due_at, self._wake, due_at)

    async def _wake(self, due_at: float) -> None:
        self._wakes_at, self._timer = math.inf, None
        async with self._running:
            try:
                await self._run_due(due_at)
            except StorageError:
                self.expect(self.scheduler.now() + RETRY_SECONDS)
                raise

    async def _run_due(self, woken_for: float) -> None:
        # Read afresh each time, since the work of one job can move or remove the next.
        while first := await self._next():
            if self.held:
                return
            now = max(woken_for, self.scheduler.now())
            due = [job for job in first if job.due_at <= now]
            if not due or self.scheduler.stopping:
                self.expect(first[0].due_at)
                return
            await asyncio.gather(*(self._run(job, now) for job in due))

    async def _next(self) -> list[Job]:
        if not self.urgent:
            await self.scheduler.load.give_way()
        return await self.db.read(jobs.earliest, self.kind, self.at_once)

    async def _run(self, job: Job, now: float) -> None:
        try:
            await self.work(job)
        except Exception as error:  # one faulty job must not hold up the rest
            if not isinstance(error, StorageError):
                log.exception("The job %s failed", job.kind)
            await self.db.write(jobs.postpone, job, now + RETRY_SECONDS)
        else:
            await self.db.write(jobs.remove, job)
