"""A server's weekly arena, whose lobby opens by itself."""

from typing import Any

from bot.play.days import UTC, day_in, time_in
from bot.play.refusal import Refused
from bot.play.showable import Ping, PingReason
from bot.play.tournaments.tournament import TournamentMode
from bot.runtime.jobs import RETRY_SECONDS
from bot.runtime.locks import Locks
from bot.store import weekly
from bot.store.jobs import Job
from bot.store.periods import date_of
from bot.store.records import DAY_SECONDS
from bot.store.weekly import Weekly

LOBBY_SECONDS = 15 * 60


class WeeklyArenas:
    def __init__(self, mode: TournamentMode, minutes: int) -> None:
        self._mode, self._minutes, self._services = mode, minutes, mode.services
        self._locks = Locks()
        self._services.jobs.register(weekly.JOB, self._open, at_once=4)
        self._services.events.zone_changed.listen(self._zone_changed)

    async def get(self, guild_id: int) -> Weekly:
        return await self._services.db.read(weekly.load, guild_id)

    async def change(self, guild_id: int, **changes: Any) -> Weekly:
        async with self._locks[guild_id]:
            arena = (await self.get(guild_id))._replace(**changes)
            await self._plan(arena)
            return arena

    def next_start(self, arena: Weekly) -> float | None:
        """A change of hour brings no second one on the same day."""
        if not arena.is_on:
            return None
        zone, now = (
            self._services.servers[arena.guild_id].zone or UTC,
            self._services.scheduler.now(),
        )
        today, after = day_in(zone, now), max(now, arena.last_start + DAY_SECONDS)
        first = today + (arena.weekday - date_of(today).weekday()) % 7
        return next(t for d in (0, 7, 14) if (t := time_in(zone, first + d, arena.hour)) > after)

    def _zone_changed(self, guild_id: int) -> None:
        self._services.scheduler.spawn(self.change(guild_id))

    async def _plan(self, arena: Weekly, not_before: float = 0) -> None:
        start = self.next_start(arena)
        opens_at = start and max(start - LOBBY_SECONDS, not_before)
        await self._services.db.write(weekly.save, arena, opens_at)
        if opens_at:
            self._services.jobs.expect(weekly.JOB, opens_at)

    async def _open(self, job: Job) -> None:
        """One whose hour has passed, with the bot down or its channel taken, is left out."""
        services, guild_id = self._services, job.subject_id
        async with self._locks[guild_id]:
            arena, now = await self.get(guild_id), max(services.scheduler.now(), job.due_at)
            start, server = self.next_start(arena), services.servers[guild_id]
            due = start is not None and start - LOBBY_SECONDS <= now
            if not (start and due and arena.channel_id):
                await self._plan(arena)
                return
            opened = arena._replace(last_start=start)
            try:
                if not server.allows_games(arena.channel_id, None):
                    raise Refused("posting-needs-game-channel")
                tournament = await services.tournaments.open(
                    self._mode,
                    (guild_id, arena.channel_id),
                    None,
                    server.language or arena.language,
                    self._minutes,
                    start,
                    lambda db: weekly.save(db, opened, now),
                )
            except Refused:
                await self._plan(arena, not_before=now + RETRY_SECONDS)
                return
            tournament.ping = Ping(PingReason.ARENA_OPEN, [], arena.role_id)
            services.events.tournament_unasked.announce(tournament)
            await self._plan(opened)
