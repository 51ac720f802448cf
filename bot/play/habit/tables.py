"""A server's or a chat's table for the daily puzzle, and its past podiums."""

from dataclasses import dataclass
from typing import NamedTuple

from bot.play.events import Events
from bot.runtime.jobs import JobRunner
from bot.runtime.scheduler import Scheduler
from bot.store import listings, podiums, servers
from bot.store.database import Database, Db
from bot.store.jobs import Job
from bot.store.listings import Listing, Score
from bot.store.periods import ENDING, Period
from bot.store.podiums import Contest, Podium


class DailyTable(NamedTuple):
    day: int
    period: Period
    today: list[Listing]
    scores: list[Score]
    viewer_is_hidden: bool


@dataclass
class DailyTables:
    db: Database
    scheduler: Scheduler
    jobs: JobRunner
    events: Events

    def __post_init__(self) -> None:
        self.jobs.register(listings.PODIUM_JOB, self._settle)
        self.events.listings_changed.listen(self._expect_jobs)
        self.events.hiding_changed.listen(self._hiding_changed)

    async def table(self, chat_id: int, day: int, period: Period, viewer_id: int) -> DailyTable:
        def read(db: Db) -> DailyTable:
            today, scores = (
                listings.of_day(db, chat_id, day),
                listings.scores(db, chat_id, period.around(day)),
            )
            return DailyTable(day, period, today, scores, servers.hides(db, chat_id, viewer_id))

        return await self.db.report(read)

    async def past_podiums(
        self, chat_id: int, contest: Contest, page: int, size: int
    ) -> tuple[int, int, list[Podium]]:
        return await self.db.report(podiums.past, chat_id, contest, page, size)

    def _hiding_changed(self, guild_id: int, _: frozenset[int]) -> None:
        self.scheduler.spawn(self._plan_edit(guild_id))

    async def _plan_edit(self, guild_id: int) -> None:
        await self.db.write(listings.plan_edits, [guild_id], self.scheduler.now())
        self._expect_jobs()

    def _expect_jobs(self) -> None:
        self.scheduler.spawn(self.jobs.expect_stored(listings.EDIT_JOB, listings.PODIUM_JOB))

    async def _settle(self, job: Job) -> None:
        """The last day of a week or a month is over everywhere."""
        for period in ENDING:
            if (days := period.around(job.subject_id))[-1] == job.subject_id:
                for chat_id in await self.db.report(listings.chats_on, days):
                    await self.db.write(podiums.settle, chat_id, Contest.DAILY, period, days)
