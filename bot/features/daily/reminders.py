"""Reminds a player by DM of a daily puzzle that they have not played."""

from dataclasses import dataclass

from bot.core.days import day_in, next_time, time_in
from bot.core.events import Events
from bot.core.letters import DirectMessage, Outcome
from bot.core.notices import Notices
from bot.core.place import Place
from bot.core.server_facts import Obstacle
from bot.features.daily.player_days import PlayerDays, player_day
from bot.runtime.jobs import JobRunner
from bot.runtime.scheduler import Scheduler
from bot.store import daily, jobs, notices, players, reminders
from bot.store.database import Database, Db
from bot.store.jobs import Job
from bot.store.notices import Notice
from bot.store.records import Player
from bot.store.reminders import Reminder

MOST_IGNORED = 7  # in a row
_CONCURRENCY = 4


def is_last(reminder: Reminder) -> bool:
    return reminder.ignored >= MOST_IGNORED


@dataclass
class Reminders:
    db: Database
    scheduler: Scheduler
    jobs: JobRunner
    events: Events
    days: PlayerDays
    notices: Notices

    def __post_init__(self) -> None:
        self.jobs.register(reminders.JOB, self._remind, _CONCURRENCY)
        self.notices.register(reminders.NOTICE, self._compose, self._conclude)
        self.days.home_moved.listen(lambda id_: self.scheduler.spawn(self.replan(id_)))
        self.events.zone_changed.listen(lambda id_: self.scheduler.spawn(self._replan_server(id_)))

    async def get(self, player_id: int) -> Reminder | None:
        return await self.db.read(reminders.load, player_id)

    async def set(self, player: Player, hour: int, place: Place) -> None:
        """Remind the player at an hour of their day. One that is set in a server is by its day."""

        def save(db: Db, now: float) -> None:
            players.upsert(db, player)
            if place.guild_id:
                daily.save_home(db, player.id, place.guild_id)
            last = reminders.load(db, player.id)
            reminder = Reminder(player.id, hour, place.language, last.day if last else None)
            _plan(db, reminder, now)

        await self.db.write(save, self.scheduler.now())
        await self.jobs.wake_for_stored(reminders.JOB)

    async def stop(self, player_id: int) -> None:
        await self.db.write(reminders.remove, player_id)

    async def replan(self, player_id: int) -> None:
        """Move the player's next reminder, if they have one, to its hour in their present zone."""
        if await self.get(player_id):
            await self.db.write(_replan, player_id, self.scheduler.now())
            await self.jobs.wake_for_stored(reminders.JOB)

    async def _replan_server(self, guild_id: int) -> None:
        for player_id in await self.db.read_slow(reminders.at_home_in, guild_id):
            await self.replan(player_id)

    async def _remind(self, job: Job) -> None:
        now = max(self.scheduler.now(), job.due_at)
        await self.db.write(_remind_if_due, job.subject_id, now)
        self.jobs.wake_at(reminders.NOTICE, now)

    async def _compose(self, notice: Notice) -> DirectMessage | None:
        player_id, day = notice.subject_id, notice.number
        reminder, today = await self.get(player_id), await self.days.of(player_id)
        finished = await self.db.read(daily.last_finished, player_id)
        if reminder is None or today.date > day or finished >= day:
            return None
        return DirectMessage(player_id, reminder)

    async def _conclude(self, notice: Notice, _: DirectMessage, outcome: Outcome) -> None:
        reminder = await self.get(notice.subject_id)
        if reminder and (isinstance(outcome, Obstacle) or is_last(reminder)):
            await self.stop(reminder.player_id)


def _remind_if_due(db: Db, player_id: int, now: float) -> None:
    if (reminder := reminders.load(db, player_id)) is None:
        return
    today, finished = player_day(db, player_id, now), daily.last_finished(db, player_id)
    last_day = reminder.day or 0
    hour_has_come = time_in(today.zone, today.date, reminder.hour) <= now
    if hour_has_come and max(finished, last_day) < today.date:
        ignored = 1 if finished >= last_day else reminder.ignored + 1
        reminder = reminder._replace(day=today.date, ignored=ignored)
        notices.put(db, reminders.NOTICE, player_id, now, today.date)
    _plan(db, reminder, now)


def _replan(db: Db, player_id: int, now: float) -> None:
    if reminder := reminders.load(db, player_id):
        today, due_at = player_day(db, player_id, now), jobs.due_at(db, reminders.JOB, player_id)
        # If today's is still to come, but its hour has passed in the new zone, it keeps its time.
        has_passed = time_in(today.zone, today.date, reminder.hour) <= now
        if not (has_passed and due_at and day_in(today.zone, due_at) == today.date):
            _plan(db, reminder, now)


def _plan(db: Db, reminder: Reminder, now: float) -> None:
    zone = player_day(db, reminder.player_id, now).zone
    reminders.save(db, reminder, next_time(zone, reminder.hour, now, reminder.day))
