"""Takes a player off the daily table of a server that they have left."""

from dataclasses import dataclass

from bot.core.server_facts import ServerFacts
from bot.features.daily.tables import DailyTables, plan_post_edits
from bot.runtime.jobs import JobRunner
from bot.runtime.scheduler import Scheduler
from bot.store import daily, jobs, listings
from bot.store.database import Database, Db
from bot.store.jobs import Job
from bot.store.records import DAY_SECONDS

_DAYS_BETWEEN_CHECKS = 5
_DAYS_IN_POSTS = 32  # a result can be on a month's podium for this long


@dataclass
class Members:
    """Discord reports no leaving without a privileged intent, so this asks.

    A result plans a check if none is planned, and checks go on while a post could name the player.
    """

    db: Database
    scheduler: Scheduler
    jobs: JobRunner
    facts: ServerFacts
    tables: DailyTables

    def __post_init__(self) -> None:
        self.jobs.register(listings.MEMBERS_JOB, self._check)

    async def _check(self, job: Job) -> None:
        player_id = job.subject_id
        chats = await self.db.read(listings.chats_of, player_id)
        left = [chat_id for chat_id in chats if await self.facts.has_left(chat_id, player_id)]
        now, recently = self.scheduler.now(), self.scheduler.today() - _DAYS_IN_POSTS

        def save(db: Db) -> None:
            for chat_id in left:
                listings.leave(db, chat_id, player_id)
            plan_post_edits(db, left, now)
            if daily.last_finished(db, player_id) > recently:
                jobs.postpone(db, job, now + _DAYS_BETWEEN_CHECKS * DAY_SECONDS)

        await self.db.write(save)
        if left:
            self.tables.wake_jobs()
