"""Sends each server's morning post at its hour, and only once."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, Protocol

from bot.core.days import day_in, next_time, time_in
from bot.core.servers import Servers
from bot.core.zones import UTC
from bot.features.daily import digest
from bot.features.daily.digest import Digest
from bot.features.daily.tables import EDIT_JOB, plan_post_edits
from bot.features.leaderboards.podium_rules import settle_ranked
from bot.runtime.jobs import RETRY_SECONDS, JobRunner
from bot.runtime.locks import Locks
from bot.runtime.scheduler import Scheduler
from bot.store import jobs, listings, mornings
from bot.store.database import Database, Db
from bot.store.jobs import Job
from bot.store.mornings import POST_JOB, Morning
from bot.store.podiums import Contest

QUIET_DAYS = 7  # without a player
_NONCE_SECONDS = 120  # for which Discord can be trusted to drop a second copy
_CONCURRENCY = 8
_UNEDITABLE = 0


class PostFailure(StrEnum):
    TRANSIENT = "transient"
    GONE = "gone"
    CLOSED = "closed"
    BLOCKED = "blocked"


class Poster(Protocol):
    async def post(self, morning: Morning, contents: Digest) -> int | PostFailure:
        """Send the post, and return its message's id."""

    async def edit(self, morning: Morning, contents: Digest) -> PostFailure | None: ...

    async def find(self, morning: Morning) -> int | PostFailure | None:
        """Look in the channel for a post that may have arrived."""


@dataclass
class Mornings:
    db: Database
    scheduler: Scheduler
    jobs: JobRunner
    servers: Servers
    poster: Poster
    _locks: Locks = field(default_factory=Locks)

    def __post_init__(self) -> None:
        self.jobs.register(POST_JOB, self._post, _CONCURRENCY)
        self.jobs.register(EDIT_JOB, self._edit, _CONCURRENCY)

    async def get(self, guild_id: int) -> Morning:
        return await self.db.read(mornings.load, guild_id)

    async def change(self, guild_id: int, on: bool | None = None, **changes: Any) -> Morning:
        """Change the settings, if any are given, and plan the next post in the server's zone."""
        async with self._locks[guild_id]:
            morning = (await self.get(guild_id))._replace(**changes)
            if on is not None:
                since = morning.on_since or self._today(guild_id)
                morning = morning._replace(on_since=since if on else None, stopped=None)
            await self._save(morning, self.next_at(morning))
            return morning

    def next_at(self, morning: Morning) -> float | None:
        """Return when the next post is due, which is now if one is owed, or None if it is off."""
        if morning.on_since is None:
            return None
        zone, now = self._zone(morning.guild_id), self.scheduler.now()
        today = day_in(zone, now)
        unsure = morning.day == today and morning.message_id is None
        owed = max(morning.day or 0, morning.on_since) < today
        if unsure or (owed and time_in(zone, today, morning.hour) <= now):
            return now
        return next_time(zone, morning.hour, now, morning.day)

    async def preview(self, morning: Morning) -> Digest:
        today = morning._replace(day=self._today(morning.guild_id), sent_at=self.scheduler.now())
        return await self.db.read_slow(digest.read, today)

    async def _post(self, job: Job) -> None:
        now = max(self.scheduler.now(), job.due_at)
        async with self._locks[job.subject_id]:
            morning = await self.get(job.subject_id)
            zone = self._zone(morning.guild_id)
            today = day_in(zone, now)
            if morning.on_since is None:
                return
            if morning.day == today and morning.message_id is None:
                morning = await self._finish_interrupted(morning, now)
            elif await self._is_due(morning, today, time_in(zone, today, morning.hour) <= now):
                language = self.servers[morning.guild_id].language or morning.language
                morning = morning._replace(language=language)
                morning = await self._send(await self.db.write(_record, morning, today, now))
            unsure = morning.day == today and morning.message_id is None and morning.on_since
            later = morning.on_since and next_time(zone, morning.hour, now, morning.day)
            await self._save(morning, now + RETRY_SECONDS if unsure else later)

    async def _is_due(self, morning: Morning, today: int, hour_has_come: bool) -> bool:
        if not hour_has_come or (morning.day or 0) >= today:
            return False
        last_played = await self.db.read(listings.last_day, morning.guild_id)
        return today - max(last_played, morning.on_since or 0) <= QUIET_DAYS

    async def _finish_interrupted(self, morning: Morning, now: float) -> Morning:
        """Find or resend a post that was recorded, though we never learnt whether it arrived."""
        if now - (morning.sent_at or 0) > _NONCE_SECONDS:
            found = await self.poster.find(morning)
            if found is PostFailure.TRANSIENT:
                return morning
            if found is not None:  # where we may not look, a post too few beats one too many
                return morning._replace(
                    message_id=_UNEDITABLE if isinstance(found, PostFailure) else found
                )
        return await self._send(morning)

    async def _send(self, morning: Morning) -> Morning:
        sent = await self.poster.post(morning, await self.db.read_slow(digest.read, morning))
        if sent is PostFailure.TRANSIENT:
            return morning
        if isinstance(sent, PostFailure):
            unsent = morning._replace(day=morning.previous_day, sent_at=morning.previous_at)
            return unsent._replace(on_since=None, stopped=sent, message_id=_UNEDITABLE)
        return morning._replace(message_id=sent)

    async def _edit(self, job: Job) -> None:
        # First, so that a result that comes during the edit plans another.
        await self.db.write(jobs.remove, job)
        morning = await self.get(job.subject_id)
        if not morning.message_id:
            return
        failure = await self.poster.edit(morning, await self.db.read_slow(digest.read, morning))
        if failure is PostFailure.TRANSIENT:
            await self.db.write(plan_post_edits, [morning.guild_id], self.scheduler.now())
        elif failure:
            await self.db.write(mornings.mark_uneditable, morning.guild_id, morning.message_id)

    async def _save(self, morning: Morning, next_at: float | None) -> None:
        await self.db.write(mornings.save, morning, next_at)
        if next_at is not None:
            self.jobs.wake_at(POST_JOB, next_at)

    def _zone(self, guild_id: int) -> str:
        return self.servers[guild_id].zone or UTC

    def _today(self, guild_id: int) -> int:
        return day_in(self._zone(guild_id), self.scheduler.now())


def _record(db: Db, morning: Morning, today: int, now: float) -> Morning:
    """Store today's post before it is sent, and settle the ranked podiums that it will show."""
    morning = morning._replace(
        day=today,
        sent_at=now,
        sent_to=morning.channel_id,
        message_id=None,
        previous_day=morning.day,
        previous_at=morning.sent_at,
    )
    for contest, period, days in digest.newly_ended(morning):
        if contest is Contest.WINS:
            settle_ranked(db, morning.guild_id, period, days)
    mornings.save(db, morning, now)
    return morning
