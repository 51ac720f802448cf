"""Says things unasked: each is tried until it arrives or is no longer of use, and arrives once."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from typing import Protocol, TypeVar

from bot.core.letters import ChannelPost, Letter, Outcome, TryAgain
from bot.runtime.jobs import JobRunner
from bot.runtime.scheduler import Scheduler
from bot.store import notices
from bot.store.database import Database, Db
from bot.store.jobs import Job
from bot.store.notices import Notice

_FIRST_RETRY_SECONDS, _LONGEST_RETRY_SECONDS = 10, 600
_CONCURRENCY = 8

L = TypeVar("L", bound=Letter)

Compose = Callable[[Notice], Awaitable[L | None]]
"""Returns what a notice says now, or None if it is no longer of use. Every try calls it."""

Conclude = Callable[[Notice, L, Outcome], Awaitable[Callable[[Db], None] | None]]
"""Acts on a notice that has arrived or met an obstacle. A crash can have it called twice.

A function that it returns runs in the transaction that removes the notice.
"""


class Courier(Protocol):
    async def deliver(self, letter: Letter, notice: Notice) -> Outcome | TryAgain:
        """Send a letter, unless an earlier try of its notice turns out to have arrived."""

    async def amend(self, post: ChannelPost, message_id: int) -> Outcome | TryAgain:
        """Edit a post that has arrived."""


@dataclass
class Notices:
    """Store a notice with `notices.put` in the transaction that calls for it, or else `send` it.

    A kind of notice is a kind of job, so the job runner can wake, hold and release it.
    """

    db: Database
    scheduler: Scheduler
    jobs: JobRunner
    courier: Courier

    def register(
        self,
        kind: str,
        compose: Compose[L],
        conclude: Conclude[L] | None = None,
        *,
        held: bool = False,
        urgent: bool = False,
    ) -> None:
        work = partial(self._try, compose, conclude)
        self.jobs.register(kind, work, _CONCURRENCY, held=held, urgent=urgent)

    async def send(self, kind: str, subject_id: int, number: int = 0) -> None:
        now = self.scheduler.now()
        await self.db.write(notices.put, kind, subject_id, now, number)
        self.jobs.wake_at(kind, now)

    async def _try(self, compose: Compose[L], conclude: Conclude[L] | None, job: Job) -> None:
        if (notice := await self.db.read(notices.load, job.subject_id)) is None:
            return
        letter, record = await compose(notice), None
        if letter is not None and await self.db.write(
            notices.note_try, notice.id, self.scheduler.now()
        ):
            outcome = await self.courier.deliver(letter, notice)
            if isinstance(outcome, TryAgain):
                wait = min(_FIRST_RETRY_SECONDS * 2**notice.failures, _LONGEST_RETRY_SECONDS)
                again_at = max(self.scheduler.now(), job.due_at) + wait
                unsure = notice.interrupted and outcome is TryAgain.UNCHECKED
                await self.db.write(notices.note_failure, job, again_at, unsure)
                return
            if conclude:
                record = await conclude(notice, letter, outcome)

        def finish(db: Db) -> None:
            notices.remove(db, notice)
            if record:
                record(db)

        await self.db.write(finish)
