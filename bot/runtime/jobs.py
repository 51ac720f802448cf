"""Runs stored jobs when they are due, however often the bot restarts."""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

from bot.runtime.scheduler import Scheduler
from bot.runtime.signal import Signal
from bot.store import jobs
from bot.store.database import Database, StorageError
from bot.store.jobs import Job

log = logging.getLogger(__name__)

RETRY_SECONDS = 60
_CLOCK_CHECK_SECONDS = 3600
_LEAST_STEP_SECONDS = 60
Work = Callable[[Job], Awaitable[None]]


class JobRunner:
    """Runs each stored job when it is due. No kind of job waits for another kind.

    Store a job with `jobs.put` in the transaction that calls for it, and then call `wake_at`.

    A job is removed when its work returns, and retried if the work raises. Work that must not be
    repeated after a crash removes or reschedules the job itself, in the transaction that records
    its effect.
    """

    def __init__(self, db: Database, scheduler: Scheduler) -> None:
        self._db = db
        self._scheduler = scheduler
        self._workers: dict[str, _Worker] = {}
        self.clock_stepped: Signal[float] = Signal()  # forward, by so many seconds
        self._clock_offset = math.inf  # wall-clock time less monotonic time, when last looked at
        self._next_check: asyncio.TimerHandle | None = None

    def register(
        self,
        kind: str,
        work: Work,
        concurrency: int = 1,
        *,
        held: bool = False,
        urgent: bool = False,
    ) -> None:
        """Have `work` run the jobs of this kind, up to `concurrency` at a time.

        A `held` kind does not run until it is released. Only an `urgent` kind keeps its pace while
        the bot is busy.
        """
        if kind in self._workers:
            raise ValueError(f"the job {kind!r} is registered already")
        self._workers[kind] = _Worker(
            self._db, self._scheduler, self.check_clock, kind, work, concurrency, held, urgent
        )

    def hold(self, *kinds: str) -> None:
        """Start no more jobs of these kinds until they are released."""
        for kind in kinds:
            self._workers[kind].held = True

    def is_held(self, kind: str) -> bool:
        return self._workers[kind].held

    async def release(self, *kinds: str) -> None:
        for kind in kinds:
            self._workers[kind].held = False
        await self.wake_for_stored(*kinds)

    async def do_now(self, job: Job) -> bool:
        """Store a job and run it at once, for a user who is waiting.

        The work must remove its own job. Return False if the database failed during the work, in
        which case the job is retried later.
        """
        await self._db.write(jobs.put, job)
        try:
            await self._workers[job.kind].work(job)
        except StorageError:
            self.wake_at(job.kind, self._scheduler.now() + RETRY_SECONDS)
            return False
        return True

    def wake_at(self, kind: str, due_at: float) -> None:
        """Set a timer for a job that has been stored."""
        self._workers[kind].wake_at(due_at)

    async def wake_for_stored(self, *kinds: str) -> None:
        """Set a timer for the earliest stored job of each of `kinds`, or of all kinds."""
        for kind in kinds or self._workers:
            for job in await self._db.read(jobs.earliest, kind, 1):
                self.wake_at(kind, job.due_at)

    def check_clock(self) -> None:
        """Set the timers again if the system clock has stepped forward, and check again later.

        Timers count seconds that pass, so they miss such a step, and a machine's sleep too.
        """
        offset = self._scheduler.now() - self._scheduler.monotonic()
        step, self._clock_offset = offset - self._clock_offset, offset
        if self._next_check is None and any(worker.is_waiting for worker in self._workers.values()):
            self._next_check = self._scheduler.after(_CLOCK_CHECK_SECONDS, self._check_again)
        if step > _LEAST_STEP_SECONDS:
            self.clock_stepped.announce(step)
            for worker in self._workers.values():
                worker.set_timer()

    async def _check_again(self) -> None:
        self._next_check = None
        self.check_clock()


@dataclass
class _Worker:
    """Runs the jobs of one kind, with a single timer for the earliest."""

    db: Database
    scheduler: Scheduler
    check_clock: Callable[[], None]
    kind: str
    work: Work
    concurrency: int
    held: bool
    urgent: bool
    _timer: asyncio.TimerHandle | None = None
    _wakes_at: float = math.inf
    _running: asyncio.Lock = field(default_factory=asyncio.Lock)

    @property
    def is_waiting(self) -> bool:
        return self._wakes_at < math.inf

    def wake_at(self, due_at: float) -> None:
        if due_at < self._wakes_at:
            self._wakes_at = due_at
            self.set_timer()
            self.check_clock()

    def set_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
        if self._wakes_at <= self.scheduler.now() and not self.scheduler.stopping:
            self.scheduler.spawn(self._wake(self._wakes_at))
        elif self.is_waiting:
            self._timer = self.scheduler.at(self._wakes_at, self._wake, self._wakes_at)

    async def _wake(self, due_at: float) -> None:
        self._wakes_at, self._timer = math.inf, None
        self.check_clock()
        async with self._running:
            try:
                await self._run_due(due_at)
            except Exception:
                self.wake_at(self.scheduler.now() + RETRY_SECONDS)
                raise

    async def _run_due(self, woken_for: float) -> None:
        # Read again each time, since one job's work can reschedule or remove the next.
        while batch := await self._earliest_jobs():
            if self.held:
                return
            now = max(woken_for, self.scheduler.now())
            due = [job for job in batch if job.due_at <= now]
            if not due or self.scheduler.stopping:
                self.wake_at(batch[0].due_at)
                return
            await asyncio.gather(*(self._run(job, now) for job in due))

    async def _earliest_jobs(self) -> list[Job]:
        if not self.urgent:
            await self.scheduler.load.wait_until_calm()
        return await self.db.read(jobs.earliest, self.kind, self.concurrency)

    async def _run(self, job: Job, now: float) -> None:
        try:
            await self.work(job)
        except Exception as error:  # one faulty job must not hold up the rest
            if not isinstance(error, StorageError):
                log.exception("The job %s failed", job.kind)
            await self.db.write(jobs.postpone, job, now + RETRY_SECONDS)
        else:
            if await self.db.read(jobs.is_current, job):  # a write costs the moves a commit
                await self.db.write(jobs.remove, job)
