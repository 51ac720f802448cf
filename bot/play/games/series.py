"""A series of duels: its score, and the pause after which it plays on by itself."""

from contextlib import suppress
from dataclasses import dataclass, field

from bot.engine import Game, Termination
from bot.play.events import Events
from bot.play.games.match import Match
from bot.play.games.matches import Matches
from bot.play.players.activities import Activities
from bot.play.players.directory import PlayerDirectory
from bot.play.refusal import Refused
from bot.runtime.jobs import JobRunner
from bot.runtime.scheduler import Scheduler
from bot.store import games, jobs
from bot.store.database import Database, Db
from bot.store.jobs import Job
from bot.store.records import Series

PAUSE_SECONDS = 15
_JOB = "series-plays-on"


def score(series: Series, game: Game) -> Series:
    """With this game's result, once it has one."""
    if game.outcome is None or game.outcome.termination is Termination.ABORTED:
        return series
    won = game.outcome.winner
    return Series(
        series.best_of,
        series.wins_0 + (won == 0),
        series.wins_1 + (won == 1),
        series.draws + (won is None),
    )


def winner(series: Series, game: Game) -> int | None:
    """Someone who has left a game, or timed out of it, is not there for the next."""
    if series.best_of == 1 or game.outcome is None:
        return None
    if series.conceded_by is not None:
        return 1 - series.conceded_by
    termination, side = game.outcome
    forfeited = termination in (Termination.RESIGNED, Termination.TIMED_OUT)
    return side if forfeited or max(score(series, game).wins) > series.best_of // 2 else None


def goes_on(series: Series, game: Game) -> bool:
    played_out = game.outcome is not None and game.outcome.termination is not Termination.ABORTED
    return series.best_of > 1 and played_out and winner(series, game) is None


@dataclass(eq=False)
class Interlude:
    """Keeps the players of a series free for its next game."""

    match: Match
    player_ids: list[int]

    @property
    def claims(self) -> frozenset[str]:
        return self.match.claims

    def busy_refusal(self) -> Refused:
        return Refused("you-are-in-a-series")


@dataclass
class SeriesRunner:
    db: Database
    scheduler: Scheduler
    jobs: JobRunner
    events: Events
    players: PlayerDirectory
    activities: Activities
    matches: Matches
    _interludes: dict[int, Interlude] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.jobs.register(_JOB, self._play_on, at_once=8, urgent=True)
        self.events.game_finished.listen(self._finished)

    async def load(self) -> None:
        for job in await self.db.read(jobs.earliest, _JOB, -1):
            with suppress(Refused):  # both players have deleted their data
                self._pause(await self.matches.get(job.subject_id), job.due_at)

    def record_end(self, db: Db, match: Match, game: Game, now: float) -> None:
        if goes_on(match.series, game):
            jobs.put(db, Job(_JOB, match.id, now + PAUSE_SECONDS))

    async def concede(self, match: Match, player_id: int) -> None:
        async with match.lock:
            side = match.require_seat(player_id).side
            if match.next_game_at is None:
                raise Refused("series-moved-on")
            await self._concede(match, side)

    async def _concede(self, match: Match, side: int) -> None:
        await self.db.write(games.save_conceded, match.id, side)
        match.series = match.series._replace(conceded_by=side)
        self._end_pause(match)

    def _finished(self, match: Match) -> None:
        self._pause(match, self.scheduler.now() + PAUSE_SECONDS)

    def _pause(self, match: Match, until: float) -> None:
        if goes_on(match.series, match.game) and not match.rematched:
            match.next_game_at = until
            interlude = self._interludes[match.id] = Interlude(match, [p.id for p in match.players])
            for player_id in interlude.player_ids:
                self.activities.add(player_id, interlude)
            self.jobs.expect(_JOB, until)

    def _end_pause(self, match: Match) -> None:
        interlude, match.next_game_at = self._interludes.pop(match.id), None
        for player_id in interlude.player_ids:
            self.activities.remove(player_id, interlude)
        self.events.changed.announce(match)

    async def _play_on(self, job: Job) -> None:
        if (interlude := self._interludes.get(job.subject_id)) is None:
            return
        match = interlude.match
        async with self.players.locks.all(*interlude.player_ids), match.lock:
            if match.next_game_at is None:
                return
            if gone := [side for side in (0, 1) if match.seat_at(side) is None]:
                await self._concede(match, gone[0])
            else:
                await match.mode.play_on(match)
                self._end_pause(match)
