"""Reminds a player by DM of a daily puzzle that they have not played."""

from dataclasses import dataclass
from typing import Protocol

from bot.core.days import UTC, day_in, next_time, time_in
from bot.core.players import PlayerDirectory
from bot.runtime.jobs import JobRunner
from bot.runtime.scheduler import Scheduler
from bot.store import daily, players, reminders
from bot.store.database import Database
from bot.store.jobs import Job
from bot.store.records import Player
from bot.store.reminders import Reminder

MOST_IGNORED = 7  # in a row
_CONCURRENCY = 4


class ReminderSender(Protocol):
    async def remind(self, reminder: Reminder, last: bool) -> bool:
        """Send a reminder, and return whether Discord forbids DMs to the player."""


@dataclass
class Reminders:
    db: Database
    scheduler: Scheduler
    jobs: JobRunner
    players: PlayerDirectory
    sender: ReminderSender

    def __post_init__(self) -> None:
        self.jobs.register(reminders.JOB, self._remind, _CONCURRENCY)

    async def get(self, player_id: int) -> Reminder | None:
        return await self.db.read(reminders.load, player_id)

    async def set(self, player: Player, hour: int, language: str) -> None:
        async with self.players.locks[player.id]:
            last = await self.get(player.id)
            reminder = Reminder(player.id, hour, language, last.day if last else None)
            await self.db.write(players.upsert, player)
            await self._plan(reminder, await self._zone(player), self.scheduler.now())

    async def stop(self, player_id: int) -> None:
        async with self.players.locks[player_id]:
            await self.db.write(reminders.remove, player_id)

    async def _remind(self, job: Job) -> None:
        now, player_id = max(self.scheduler.now(), job.due_at), job.subject_id
        async with self.players.locks[player_id]:
            if (reminder := await self.get(player_id)) is None:
                return
            zone = await self._zone(await self.db.read(players.load, player_id))
            today, finished = day_in(zone, now), await self.db.read(daily.last_finished, player_id)
            heeded = finished >= (reminder.day or 0)
            due = time_in(zone, today, reminder.hour) <= now and finished < today
            if due:  # it is recorded first, so that a crash cannot send it twice
                reminder = reminder._replace(
                    day=today, ignored=1 if heeded else reminder.ignored + 1
                )
            await self._plan(reminder, zone, now)
        last = reminder.ignored >= MOST_IGNORED
        if due and (await self.sender.remind(reminder, last) or last):
            await self.stop(player_id)

    async def _zone(self, player: Player) -> str:
        """Return the player's own zone, or else that of their last daily: a DM has no server's."""
        last = await self.db.read(daily.last_opened, player.id)
        return player.preferences.zone or (last and last[1]) or UTC

    async def _plan(self, reminder: Reminder, zone: str, now: float) -> None:
        next_at = next_time(zone, reminder.hour, now, reminder.day)
        await self.db.write(reminders.save, reminder, next_at)
        self.jobs.wake_at(reminders.JOB, next_at)
