"""Posts each server's results of the daily puzzle every morning, and keeps the post current."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from bot.core.days import day_in, time_in
from bot.core.letters import ChannelPost, Outcome, TryAgain
from bot.core.server_facts import Obstacle
from bot.features.daily import digest
from bot.features.daily.digest import Digest
from bot.features.daily.tables import EDIT_JOB, EDIT_SECONDS, plan_post_edits
from bot.features.leaderboards.podium_rules import settle_ranked
from bot.features.schedules.schedules import Occasion, Schedules
from bot.store import jobs, listings, mornings, notices
from bot.store.database import Db
from bot.store.jobs import Job
from bot.store.mornings import Post
from bot.store.notices import Notice
from bot.store.podiums import Contest
from bot.store.schedules import Schedule

QUIET_DAYS = 7  # without a player
_NOTICE = "morning-notice"
_CONCURRENCY = 8


class MorningPost(NamedTuple):
    digest: Digest
    language: str
    role_id: int | None
    admins_language: str = "en"
    puzzle_language: str | None = None


@dataclass
class Mornings(Schedules):
    kind = "morning-post"
    default_hour = 8
    needs_a_game_channel = False  # its results are worth reading, though Play will not work

    def __post_init__(self) -> None:
        super().__post_init__()
        self.notices.register(_NOTICE, self._compose, self._conclude)
        self.jobs.register(EDIT_JOB, self._edit, _CONCURRENCY)

    def occasion_on(self, schedule: Schedule, day: int) -> Occasion:
        at = time_in(self.zone(schedule), day, schedule.hour)
        return Occasion(day, at, opens_at=at, closes_at=time_in(self.zone(schedule), day + 1))

    async def is_quiet(self, schedule: Schedule, day: int) -> bool:
        last_played = await self.db.read(listings.last_day, schedule.guild_id)
        turned_on = day_in(self.zone(schedule), schedule.on_since or 0)
        return day - max(last_played, turned_on) > QUIET_DAYS

    async def begin(
        self, schedule: Schedule, occasion: Occasion, record: Callable[[Db], None]
    ) -> None:
        guild_id, now = schedule.guild_id, max(self.scheduler.now(), occasion.at)

        def store(db: Db) -> None:
            record(db)
            notices.put(db, _NOTICE, guild_id, now, occasion.day)
            post = mornings.following(db, guild_id, occasion.day, now)
            for contest, period, days in digest.newly_ended(post):
                if contest is Contest.WINS:
                    settle_ranked(db, guild_id, period, days)

        await self.db.write(store)
        self.jobs.wake_at(_NOTICE, now)

    async def switch(self, guild_id: int, on: bool, language: str) -> None:
        await super().switch(guild_id, on, language)
        if on:
            await self.servers.settle_daily_language(guild_id, language)

    async def preview(self, guild_id: int, admins_language: str) -> MorningPost:
        schedule, now = await self.get(guild_id), self.scheduler.now()
        if schedule.on_since is None:  # it gets the language of whoever turns it on
            schedule = schedule._replace(language=admins_language)
        return await self._contents(schedule, Post(guild_id, day_in(self.zone(schedule), now), now))

    async def _contents(self, schedule: Schedule, post: Post) -> MorningPost:
        role_id = await self.facts.existing_role(schedule.guild_id, schedule.role_id)
        contents = await self.db.read_slow(digest.read, post)
        server = self.servers[schedule.guild_id]
        language = server.language or schedule.language
        return MorningPost(contents, language, role_id, schedule.language, server.puzzle_language)

    async def _compose(self, notice: Notice) -> ChannelPost | None:
        schedule = await self.get(notice.subject_id)
        too_late = day_in(self.zone(schedule), self.scheduler.now()) > notice.number
        if too_late or schedule.on_since is None or schedule.channel_id is None:
            return None
        contents = await self._contents(schedule, await self.db.read(_post_for, notice))
        return ChannelPost(schedule.guild_id, schedule.channel_id, contents, contents.role_id)

    async def _conclude(
        self, notice: Notice, letter: ChannelPost, outcome: Outcome
    ) -> Callable[[Db], None] | None:
        if isinstance(outcome, Obstacle):
            await self.stop(letter.guild_id, letter.channel_id, outcome)
            return None
        now = self.scheduler.now()

        def record(db: Db) -> None:
            self.note_arrival(db, letter.guild_id)
            mornings.save(db, _post_for(db, notice)._replace(**outcome._asdict()))
            if notice.first_tried_at:  # what arrived may be an earlier try, with fewer results
                plan_post_edits(db, [letter.guild_id], now)

        if notice.first_tried_at:
            self.jobs.wake_at(EDIT_JOB, now + EDIT_SECONDS)
        return record

    async def _edit(self, job: Job) -> None:
        # First, so that a result that comes during the edit plans another.
        await self.db.write(jobs.remove, job)
        post = await self.db.read(mornings.load, job.subject_id)
        if not (post and post.channel_id and post.message_id):
            return
        contents = await self._contents(await self.get(post.guild_id), post)
        letter = ChannelPost(post.guild_id, post.channel_id, contents)
        outcome = await self.notices.courier.amend(letter, post.message_id)
        if isinstance(outcome, TryAgain):
            await self.db.write(plan_post_edits, [post.guild_id], self.scheduler.now())
        elif isinstance(outcome, Obstacle):
            await self.db.write(mornings.mark_uneditable, post)


def _post_for(db: Db, notice: Notice) -> Post:
    return mornings.following(db, notice.subject_id, notice.number, notice.due_at)
