"""Moves a tournament from phase to phase, on a clock that stands still while it is cut off."""

from collections.abc import Iterable
from dataclasses import dataclass

from bot.core.clock_policy import LAG_SECONDS
from bot.core.events import Events
from bot.core.reach import Reach
from bot.features.tournaments.dealer import Dealer
from bot.features.tournaments.directory import TournamentDirectory
from bot.features.tournaments.results import Results
from bot.features.tournaments.tournament import Entrant, Tournament
from bot.runtime.scheduler import Scheduler
from bot.store import tournaments
from bot.store.database import Database, Db
from bot.store.tournaments import Phase

# Each tick saves the time left, as each move does. In play it also reposts a deleted message.
_TICK_SECONDS = 60
_RETRY_SECONDS = 10
_PING_SECONDS = 120  # for which a ping stays


@dataclass
class Phases:
    """Whoever calls `set_clock` or `advance` holds the tournament's lock."""

    db: Database
    scheduler: Scheduler
    events: Events
    directory: TournamentDirectory
    dealer: Dealer
    results: Results
    reach: Reach

    def __post_init__(self) -> None:
        self.reach.changed.listen(self._reach_changed)

    def set_clock(self, tournament: Tournament, seconds: float) -> None:
        """Give the present phase so many more seconds, which pass while its server is online."""
        now = self.scheduler.now()
        if tournament.phase is Phase.LOBBY and tournament.starts_at is not None:
            seconds = max(0, tournament.starts_at - now)  # people have been told a time of day
        running = self._is_online(tournament) and not tournament.ended
        tournament.seconds_left = seconds
        tournament.running_since = self.scheduler.monotonic() if running else None
        tournament.due_at, tournament.total_lag = now + seconds, self.scheduler.load.total_lag
        self._plan_tick(tournament)
        if running or tournament.ended:  # an open one is shown again on reconnecting
            self.events.changed.announce(tournament)

    async def advance(
        self,
        tournament: Tournament,
        phase: Phase,
        seconds: float = 0,
        resting: Iterable[Entrant] = (),
    ) -> None:
        """Begin a phase of so many seconds. `resting` are dealt no more games until they ask."""
        round_, resting = tournament.round + (phase is Phase.PLAYING), list(resting)
        places = tournament.places_for_a_title() if phase is Phase.OVER else {}
        has_a_winner = phase is Phase.OVER and tournament.winners()
        now = self.scheduler.now()

        def save(db: Db) -> None:
            tournaments.save_phase(db, tournament.id, phase, round_, seconds)
            tournaments.save_places(db, tournament.id, places)
            if has_a_winner:
                self.results.record(db, tournament.id, now)
            for entrant in resting:
                tournaments.save_ready(db, tournament.id, entrant.player.id, False)

        await self.db.write(save)
        tournament.phase, tournament.round, tournament.ping = phase, round_, None
        if has_a_winner:
            self.results.wake(now)
        for entrant in resting:
            entrant.ready = False
        if tournament.ended:
            del self.directory.by_channel[tournament.channel_id]
        self.set_clock(tournament, seconds)

    def nudge(self, tournament: Tournament) -> None:
        """Have the tournament's format deal, in the background, whatever has become due."""
        self.scheduler.spawn(self._carry_on(tournament))

    def _is_online(self, tournament: Tournament) -> bool:
        return self.reach.is_online(tournament.guild_id)

    def _reach_changed(self) -> None:
        for tournament in self.directory.by_channel.values():
            if self._is_online(tournament) != (tournament.running_since is not None):
                self._move_deadline(tournament, self._remaining(tournament))
                self.nudge(tournament)

    def _move_deadline(self, tournament: Tournament, seconds: float) -> None:
        self.set_clock(tournament, seconds)
        if self._is_online(tournament):
            self.scheduler.spawn(self.dealer.repaint_deadlines(tournament))

    def _remaining(self, tournament: Tournament) -> float:
        return tournament.remaining(self.scheduler.monotonic())

    async def _carry_on(self, tournament: Tournament) -> None:
        async with tournament.lock:
            if self._is_online(tournament) and tournament.phase in (Phase.PLAYING, Phase.BREAK):
                await tournament.format.carry_on(tournament)

    def _plan_tick(self, tournament: Tournament, least_seconds: float = 0) -> None:
        if tournament.timer:
            tournament.timer.cancel()
        if tournament.running_since is not None:
            wait = max(self._remaining(tournament), least_seconds)
            if wait > _TICK_SECONDS + 1:
                wait = _TICK_SECONDS
            tournament.timer = self.scheduler.after(wait, self._tick, tournament)

    async def _tick(self, tournament: Tournament) -> None:
        async with tournament.lock:
            if tournament.running_since is None:
                return
            try:
                await self._check_clock(tournament)
            except Exception:
                self._plan_tick(tournament, _RETRY_SECONDS)
                raise
            self._plan_tick(tournament)

    async def _check_clock(self, tournament: Tournament) -> None:
        """Give back the bot's lag, store the time left, and end the phase if there is none."""
        owed = self.scheduler.load.total_lag - tournament.total_lag
        if tournament.phase is Phase.PLAYING and owed >= LAG_SECONDS:
            self._move_deadline(tournament, self._remaining(tournament) + owed)
        left = self._remaining(tournament)
        # This also waits for results that are being written, so that the final places have them.
        await self.db.write(
            tournaments.save_phase, tournament.id, tournament.phase, tournament.round, left
        )
        in_lobby = tournament.phase is Phase.LOBBY
        if in_lobby and tournament.host_id is not None and not tournament.entrants:
            await self.advance(tournament, Phase.EXPIRED)
        elif left > 0.001:
            if in_lobby:
                return
            self.events.changed.announce(tournament)
            # The system clock may have jumped.
            tournament.due_at = self.scheduler.now() + self._remaining(tournament)
            if self.scheduler.monotonic() - tournament.pinged_at >= _PING_SECONDS - 1:
                tournament.ping = None
            await tournament.format.carry_on(tournament)
        elif tournament.phase is not Phase.LOBBY:
            await tournament.format.time_up(tournament)
        elif tournament.starts_at is None:
            await self.advance(tournament, Phase.EXPIRED)
        else:
            await tournament.format.begin(tournament)
