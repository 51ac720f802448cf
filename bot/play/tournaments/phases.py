"""Moving a tournament from phase to phase, on a clock that stands still while the bot is away."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from bot.play.events import Events
from bot.play.games.clock_policy import LAG_SECONDS
from bot.play.tournaments.tournament import Entrant, Tournament
from bot.runtime.scheduler import Scheduler
from bot.store import tournaments
from bot.store.database import Database, Db, StorageError
from bot.store.tournaments import Phase

# Each tick saves the time left, as each move does, and finds out if the message has been deleted.
_TICK_SECONDS = 60
_RETRY_SECONDS = 10
_PING_SECONDS = 120  # for which a ping stays


@dataclass
class Phases:
    """The caller holds the tournament's lock, save for `set_online` and `nudge`."""

    db: Database
    scheduler: Scheduler
    events: Events
    open: dict[int, Tournament] = field(default_factory=dict)  # by channel
    online: bool = False

    def set_online(self, online: bool) -> None:
        if online != self.online:
            self.online = online
            for tournament in self.open.values():
                self.run(tournament, tournament.remaining())
                self.nudge(tournament)

    def run(self, tournament: Tournament, seconds: float) -> None:
        now = self.scheduler.now()
        if tournament.phase is Phase.LOBBY and tournament.starts_at is not None:
            seconds = max(0, tournament.starts_at - now)  # people have been told a time of day
        running = self.online and not tournament.ended
        tournament.seconds_left = seconds
        tournament.running_since = self.scheduler.monotonic() if running else None
        tournament.due_at, tournament.behind = now + seconds, self.scheduler.load.seconds_behind
        self._plan(tournament)
        if self.online or tournament.ended:  # an open one is run again on reconnecting
            self.events.changed.announce(tournament)

    async def advance(
        self,
        tournament: Tournament,
        phase: Phase,
        seconds: float = 0,
        resting: Iterable[Entrant] = (),
    ) -> None:
        """`resting` are dealt no more games until they ask."""
        round_, resting = tournament.round + (phase is Phase.PLAYING), list(resting)
        ranked = tournament.standings() if phase is Phase.OVER else []
        places = {entrant.player.id: place for place, entrant in ranked if entrant.points}

        def save(db: Db) -> None:
            tournaments.save_phase(db, tournament.id, phase, round_, seconds)
            tournaments.save_places(db, tournament.id, places)
            for entrant in resting:
                tournaments.save_ready(db, tournament.id, entrant.player.id, False)

        await self.db.write(save)
        tournament.phase, tournament.round, tournament.ping = phase, round_, None
        tournament.places = places
        for entrant in resting:
            entrant.ready = False
        if tournament.ended:
            del self.open[tournament.channel_id]
        self.run(tournament, seconds)

    def nudge(self, tournament: Tournament) -> None:
        """Have its mode do whatever has become due."""
        self.scheduler.spawn(self._carry_on(tournament))

    async def _carry_on(self, tournament: Tournament) -> None:
        async with tournament.lock:
            if self.online and tournament.phase in (Phase.PLAYING, Phase.BREAK):
                await tournament.mode.carry_on(tournament)

    def _plan(self, tournament: Tournament, least: float = 0) -> None:
        if tournament.timer:
            tournament.timer.cancel()
        if tournament.running_since is not None:
            wait = max(tournament.remaining(), least)
            if wait > _TICK_SECONDS + 1:
                wait = _TICK_SECONDS
            tournament.timer = self.scheduler.after(wait, self._tick, tournament)

    async def _tick(self, tournament: Tournament) -> None:
        async with tournament.lock:
            if tournament.running_since is None:
                return
            try:
                await self._act(tournament)
            except StorageError:
                self._plan(tournament, least=_RETRY_SECONDS)
            else:
                self._plan(tournament)

    async def _act(self, tournament: Tournament) -> None:
        owed = self.scheduler.load.seconds_behind - tournament.behind
        if tournament.phase is Phase.PLAYING and owed >= LAG_SECONDS:
            self.run(tournament, tournament.remaining() + owed)
        left, mode = tournament.remaining(), tournament.mode
        # Also waits for results that are being written, so that the final places have them.
        state = (tournament.phase, tournament.round, left)
        await self.db.write(tournaments.save_phase, tournament.id, *state)
        if left > 0.001:
            self.events.changed.announce(tournament)
            if tournament.phase is Phase.LOBBY:
                return
            tournament.due_at = self.scheduler.now() + tournament.remaining()  # which can jump
            if self.scheduler.monotonic() - tournament.pinged_at >= _PING_SECONDS - 1:
                tournament.ping = None
            await mode.carry_on(tournament)
        elif tournament.phase is not Phase.LOBBY:
            await mode.time_up(tournament)
        elif tournament.starts_at is None:
            await self.advance(tournament, Phase.EXPIRED)
        else:
            await mode.begin(tournament)
