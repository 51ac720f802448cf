"""Opens the lobby of a server's weekly arena or race."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from bot.core.days import time_in
from bot.core.letters import FirstMessage, Outcome
from bot.core.refusal import Refused
from bot.core.server_facts import Obstacle
from bot.features.schedules.schedules import Occasion, Schedules
from bot.features.tournaments.arena import DEFAULT_MINUTES, Arena
from bot.features.tournaments.directory import TournamentDirectory
from bot.features.tournaments.lobbies import Lobbies, Plan
from bot.features.tournaments.race import DEFAULT_ROUNDS, Race
from bot.store import notices
from bot.store.database import Db
from bot.store.notices import Notice
from bot.store.periods import date_of
from bot.store.schedules import Schedule
from bot.store.tournaments import Phase

LOBBY_SECONDS = 15 * 60
_LEAST_LOBBY_SECONDS = 5 * 60
LENGTHS = {Arena.kind: DEFAULT_MINUTES, Race.kind: DEFAULT_ROUNDS}
_NOTICE = "weekly-lobby"


@dataclass
class WeeklyEvents(Schedules):
    kind = "weekly-arena"
    default_hour = 20
    needs_a_game_channel = True

    directory: TournamentDirectory
    lobbies: Lobbies

    def __post_init__(self) -> None:
        super().__post_init__()
        self.notices.register(_NOTICE, self._compose, self._conclude)

    def occasion_on(self, schedule: Schedule, day: int) -> Occasion | None:
        if date_of(day).weekday() != schedule.weekday:
            return None
        at = time_in(self.zone(schedule), day, schedule.hour)
        return Occasion(day, at, opens_at=at - LOBBY_SECONDS, closes_at=at)

    def under_way_since(self, schedule: Schedule) -> float | None:
        running = (t for t in self.directory.by_channel.values() if t.guild_id == schedule.guild_id)
        return next((event.starts_at for event in running if event.host_id is None), None)

    async def begin(
        self, schedule: Schedule, occasion: Occasion, record: Callable[[Db], None]
    ) -> None:
        now, server = self.scheduler.now(), self.servers[schedule.guild_id]
        chosen = server.language_of_channel(schedule.channel_id, None) or server.language
        plan = Plan(
            format=self.directory.formats[schedule.format],
            guild_id=schedule.guild_id,
            channel_id=schedule.channel_id or 0,
            host=None,
            language=chosen or server.default_language(schedule.language),
            length=LENGTHS[schedule.format],
            starts_at=occasion.at,
        )

        def store(db: Db, tournament_id: int) -> None:
            record(db)
            notices.put(db, _NOTICE, tournament_id, now)

        await self._make_room(plan.channel_id, seconds_left=occasion.at - now)
        await self.lobbies.open(plan, store)
        self.jobs.wake_at(_NOTICE, now)

    async def _make_room(self, channel_id: int, seconds_left: float) -> None:
        """Cancel a lobby in the channel at once, and an event in play when time is nearly up."""
        other = self.directory.by_channel.get(channel_id)
        if other and (other.phase is Phase.LOBBY or seconds_left <= _LEAST_LOBBY_SECONDS):
            other.gave_way = True
            await self._cancel(other.id)

    async def _compose(self, notice: Notice) -> FirstMessage | None:
        event = await self.directory.get(notice.subject_id)
        schedule = await self.get(event.guild_id)
        if schedule.on_since is None and not event.entrants:
            await self._cancel(event.id)
        if event.ended:
            return None
        event.role_id = await self.facts.existing_role(event.guild_id, schedule.role_id)
        return FirstMessage(event, event.guild_id, event.channel_id, event.role_id)

    async def _conclude(self, notice: Notice, letter: FirstMessage, outcome: Outcome) -> None:
        if isinstance(outcome, Obstacle):
            await self.stop(letter.guild_id, letter.channel_id, outcome)
            await self._cancel(notice.subject_id)  # nobody can see it
        else:
            await self.db.write(self.note_arrival, letter.guild_id)

    async def _cancel(self, tournament_id: int) -> None:
        with suppress(Refused):  # it has ended already
            await self.lobbies.cancel(await self.directory.get(tournament_id))
