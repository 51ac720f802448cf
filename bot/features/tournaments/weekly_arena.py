"""Opens the lobby of a server's weekly arena at its time."""

from dataclasses import dataclass, field
from typing import Any

from bot.core.days import day_in, time_in
from bot.core.events import Events
from bot.core.refusal import Refused
from bot.core.servers import Servers
from bot.core.showable import Ping
from bot.core.zones import UTC
from bot.features.tournaments.arena import DEFAULT_MINUTES, Arena
from bot.features.tournaments.dealer import TournamentBoards
from bot.features.tournaments.lobbies import Lobbies, Plan
from bot.features.tournaments.tournament import TournamentPing
from bot.runtime.jobs import RETRY_SECONDS, JobRunner
from bot.runtime.locks import Locks
from bot.runtime.scheduler import Scheduler
from bot.store import weekly
from bot.store.database import Database
from bot.store.jobs import Job
from bot.store.periods import date_of
from bot.store.records import DAY_SECONDS
from bot.store.weekly import Weekly

LOBBY_SECONDS = 15 * 60


@dataclass
class WeeklyArenas:
    db: Database
    scheduler: Scheduler
    jobs: JobRunner
    events: Events
    servers: Servers
    arena: Arena
    lobbies: Lobbies
    boards: TournamentBoards
    _locks: Locks = field(default_factory=Locks)  # by server

    def __post_init__(self) -> None:
        self.jobs.register(weekly.JOB, self._open, concurrency=4)
        self.events.zone_changed.listen(self._zone_changed)

    async def get(self, guild_id: int) -> Weekly:
        return await self.db.read(weekly.load, guild_id)

    async def change(self, guild_id: int, **changes: Any) -> Weekly:
        async with self._locks[guild_id]:
            arena = (await self.get(guild_id))._replace(**changes)
            await self._plan(arena)
            return arena

    def next_start(self, arena: Weekly) -> float | None:
        """Return when the next arena starts, or None if it is off.

        That is at least a day after the last, so that a change of hour brings no second one.
        """
        if not arena.is_on:
            return None
        zone, now = (
            self.servers[arena.guild_id].zone or UTC,
            self.scheduler.now(),
        )
        today, after = day_in(zone, now), max(now, arena.last_start + DAY_SECONDS)
        first = today + (arena.weekday - date_of(today).weekday()) % 7
        return next(t for d in (0, 7, 14) if (t := time_in(zone, first + d, arena.hour)) > after)

    def _zone_changed(self, guild_id: int) -> None:
        self.scheduler.spawn(self.change(guild_id))

    async def _plan(self, arena: Weekly, not_before: float = 0) -> None:
        start = self.next_start(arena)
        opens_at = start and max(start - LOBBY_SECONDS, not_before)
        await self.db.write(weekly.save, arena, opens_at)
        if opens_at:
            self.jobs.wake_at(weekly.JOB, opens_at)

    async def _open(self, job: Job) -> None:
        """Open the lobby. A week is skipped if the bot is down or the channel taken till then."""
        guild_id = job.subject_id
        async with self._locks[guild_id]:
            arena, now = await self.get(guild_id), max(self.scheduler.now(), job.due_at)
            start, server = self.next_start(arena), self.servers[guild_id]
            due = start is not None and start - LOBBY_SECONDS <= now
            if not (start and due and arena.channel_id):
                await self._plan(arena)
                return
            opened = arena._replace(last_start=start)
            try:
                if not server.allows_games(arena.channel_id, None):
                    raise Refused("posting-needs-game-channel")
                language = server.language or arena.language
                plan = Plan(
                    self.arena, guild_id, arena.channel_id, None, language, DEFAULT_MINUTES, start
                )
                tournament = await self.lobbies.open(plan, lambda db: weekly.save(db, opened, now))
            except Refused:
                await self._plan(arena, not_before=now + RETRY_SECONDS)
                return
            tournament.ping = Ping(TournamentPing.ARENA_OPEN, [], arena.role_id)
            self.boards.ensure_message(tournament, guild_id, arena.channel_id)
            await self._plan(opened)
