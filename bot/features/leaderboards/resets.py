"""Resets a server's leaderboards, in slices so that no move waits long for the database."""

from dataclasses import dataclass

from bot.core.refusal import Refused
from bot.runtime.jobs import JobRunner
from bot.runtime.scheduler import Scheduler
from bot.store import jobs, listings, standings, training_scores
from bot.store.database import Database, Db
from bot.store.jobs import Job

_JOB = "reset"
_ROWS_AT_A_TIME = 200


@dataclass
class Resets:
    """A reset is over when all of its boards are empty at once, so it takes effect at its end."""

    db: Database
    scheduler: Scheduler
    jobs: JobRunner

    def __post_init__(self) -> None:
        self.jobs.register(_JOB, self._reset_in_slices)

    async def reset(self, guild_id: int) -> None:
        if not await self.jobs.do_now(Job(_JOB, guild_id, self.scheduler.now())):
            raise Refused("will-be-finished")

    async def _reset_in_slices(self, job: Job) -> None:
        while await self.db.write(_take_slice, job, self.scheduler.now()):
            await self.scheduler.load.wait_until_calm()


def _take_slice(db: Db, job: Job, now: float) -> bool:
    """Delete some of the server's results, and return whether there may be more."""
    if not jobs.is_pending(db, job.kind, job.subject_id):  # a second click has finished it
        return False
    left = _ROWS_AT_A_TIME - standings.reset(db, job.subject_id, now, _ROWS_AT_A_TIME)
    left -= training_scores.reset(db, job.subject_id, left)
    if listings.reset(db, job.subject_id, left) == left:
        return True
    jobs.cancel(db, job.kind, job.subject_id)
    return False
