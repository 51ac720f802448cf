"""Keeps one kind of schedule for every server, and begins each of its occasions once."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import count
from typing import Any, ClassVar, NamedTuple

from bot.core.days import day_in
from bot.core.events import Events
from bot.core.notices import Notices
from bot.core.refusal import Refused
from bot.core.server_facts import Obstacle, ServerFacts
from bot.core.servers import Servers
from bot.core.zones import UTC
from bot.features.schedules.status import State, Status
from bot.runtime.jobs import RETRY_SECONDS, JobRunner
from bot.runtime.locks import Locks
from bot.runtime.scheduler import Scheduler
from bot.store import schedules
from bot.store.database import Database, Db
from bot.store.jobs import Job
from bot.store.schedules import Schedule

_CONCURRENCY = 8


class Occasion(NamedTuple):
    day: int
    at: float  # the time that people are told
    opens_at: float  # when its message is due
    closes_at: float  # when it is too late to begin


@dataclass
class Schedules(ABC):
    kind: ClassVar[str]  # stored, so it can never change
    default_hour: ClassVar[int]
    needs_a_game_channel: ClassVar[bool]

    db: Database
    scheduler: Scheduler
    jobs: JobRunner
    events: Events
    servers: Servers
    facts: ServerFacts
    notices: Notices
    _locks: Locks = field(default_factory=Locks, init=False)  # by server

    def __post_init__(self) -> None:
        self.jobs.register(self.kind, self._run, _CONCURRENCY)
        self.events.zone_changed.listen(lambda id_: self.scheduler.spawn(self._replan(id_)))

    # What each kind decides.

    @abstractmethod
    def occasion_on(self, schedule: Schedule, day: int) -> Occasion | None: ...

    @abstractmethod
    async def begin(
        self, schedule: Schedule, occasion: Occasion, record: Callable[[Db], None]
    ) -> None:
        """Store the occasion's notice, in one transaction with `record`, or refuse for now.

        Tell `note_arrival` or `stop` what comes of the notice.
        """

    async def is_quiet(self, schedule: Schedule, day: int) -> bool:
        """Return whether to leave out a day's occasion, since nobody seems to want it."""
        return False

    def under_way_since(self, schedule: Schedule) -> float | None:
        """Return the time of the last occasion, if it has begun and is not over."""
        return None

    # What all kinds share.

    async def get(self, guild_id: int) -> Schedule:
        stored = await self.db.read(schedules.load, self.kind, guild_id)
        return stored or Schedule(self.kind, guild_id, self.default_hour)

    async def change(self, guild_id: int, **changes: Any) -> None:
        """Change the settings, or refuse a channel that cannot be used."""
        if "channel_id" in changes:
            await self._require_usable(guild_id, changes["channel_id"])
            changes["stopped"] = None
        async with self._locks[guild_id]:
            await self._save((await self.get(guild_id))._replace(**changes))

    async def switch(self, guild_id: int, on: bool, language: str) -> None:
        schedule = await self.get(guild_id)
        if on:
            await self._require_usable(guild_id, schedule.channel_id)
        if not on or schedule.on_since is None:
            since = self.scheduler.now() if on else None
            await self.change(
                guild_id, on_since=since, stopped=None, owed_at=None, language=language
            )

    async def status(self, guild_id: int) -> Status:
        schedule = await self.get(guild_id)
        channel_id = schedule.channel_id
        obstacle = await self._obstacle(guild_id, channel_id) if channel_id else None
        role_id = await self.facts.existing_role(guild_id, schedule.role_id)
        shown = schedule._replace(
            role_id=role_id, channel_id=None if obstacle is Obstacle.GONE else channel_id
        )
        silent = bool(role_id and not await self.facts.can_ping(guild_id, role_id, channel_id))
        status = Status(shown, State.OFF, None, obstacle, silent)
        if schedule.stopped:
            return status._replace(state=State.STOPPED, obstacle=Obstacle(schedule.stopped))
        if (occasion := self._next_occasion(schedule, self.scheduler.now())) is None:
            return status
        if obstacle and (obstacle is not Obstacle.NO_GAMES or self.needs_a_game_channel):
            return status._replace(state=State.STOPPED)
        if schedule.owed_at is None and (since := self.under_way_since(schedule)):
            return status._replace(state=State.UNDER_WAY, at=since)
        quiet = await self.is_quiet(schedule, occasion.day)
        return status._replace(state=State.QUIET if quiet else State.ON, at=occasion.at)

    def note_arrival(self, db: Db, guild_id: int) -> None:
        schedules.note_arrival(db, self.kind, guild_id)

    async def stop(self, guild_id: int, channel_id: int, obstacle: Obstacle) -> None:
        """Turn a schedule off for an obstacle in a channel, unless it has moved to another."""
        async with self._locks[guild_id]:
            schedule = await self.get(guild_id)
            if schedule.on_since is not None and schedule.channel_id == channel_id:
                await self._save(_stopped(schedule, obstacle))

    def zone(self, schedule: Schedule) -> str:
        return self.servers[schedule.guild_id].zone or UTC

    def _next_occasion(self, schedule: Schedule, now: float) -> Occasion | None:
        """Return the first occasion that can still begin, or None if the schedule is off."""
        if (on_since := schedule.on_since) is None:
            return None
        days = count(max(day_in(self.zone(schedule), now), schedule.last_day + 1))
        occasions = filter(None, (self.occasion_on(schedule, day) for day in days))
        return next(o for o in occasions if o.closes_at > now and o.at > on_since)

    async def _run(self, job: Job) -> None:
        async with self._locks[job.subject_id]:
            schedule, now = await self.get(job.subject_id), max(self.scheduler.now(), job.due_at)
            if (occasion := self._next_occasion(schedule, now)) is None:
                return
            if (planned := self._next_occasion(schedule, job.due_at)) and planned != occasion:
                schedule = schedule._replace(owed_at=planned.at)  # the bot was down for it
            allowed = self.servers[schedule.guild_id].allows_games(schedule.channel_id, None)
            if occasion.opens_at > now:
                await self._save(schedule)
            elif self.needs_a_game_channel and not allowed:
                await self._save(_stopped(schedule, Obstacle.NO_GAMES))
            elif await self.is_quiet(schedule, occasion.day):
                await self._save(schedule._replace(last_day=occasion.day, owed_at=None))
            else:
                await self._begin(schedule._replace(owed_at=occasion.at), occasion, now)

    async def _begin(self, schedule: Schedule, occasion: Occasion, now: float) -> None:
        begun = schedule._replace(last_day=occasion.day)
        due_at = self._due_at(begun, now)
        try:
            await self.begin(schedule, occasion, lambda db: schedules.save(db, begun, due_at))
        except Refused:
            await self.db.write(schedules.save, schedule, now + RETRY_SECONDS)

    async def _replan(self, guild_id: int) -> None:
        if (await self.get(guild_id)).on_since is not None:
            await self.change(guild_id)

    def _due_at(self, schedule: Schedule, now: float) -> float | None:
        occasion = self._next_occasion(schedule, now)
        return max(occasion.opens_at, now) if occasion else None

    async def _save(self, schedule: Schedule) -> None:
        due_at = self._due_at(schedule, self.scheduler.now())
        await self.db.write(schedules.save, schedule, due_at)
        if due_at is not None:
            self.jobs.wake_at(self.kind, due_at)

    async def _obstacle(self, guild_id: int, channel_id: int) -> Obstacle | None:
        allowed = self.servers[guild_id].allows_games(channel_id, None)
        found = await self.facts.posting_obstacle(guild_id, channel_id)
        return found or (None if allowed else Obstacle.NO_GAMES)

    async def _require_usable(self, guild_id: int, channel_id: int | None) -> None:
        if obstacle := await self._obstacle(guild_id, channel_id or 0):
            raise Refused(f"obstacle-{obstacle}", channel=f"<#{channel_id}>")


def _stopped(schedule: Schedule, obstacle: Obstacle) -> Schedule:
    return schedule._replace(on_since=None, stopped=obstacle, owed_at=None)
