"""Runs the pause between the games of a series, after which the next one starts by itself."""

import math
from dataclasses import dataclass, field

from bot.core.activities import Activities
from bot.core.events import Events
from bot.core.match import Match
from bot.core.matches import Matches
from bot.core.players import PlayerDirectory
from bot.core.refusal import Refused
from bot.core.sanctions import Sanctions
from bot.features.duels.arranged import ArrangedDuel, SeriesPause
from bot.features.duels.rematches import Rematches
from bot.features.duels.series import NEXT_GAME_JOB, PAUSE_SECONDS, goes_on
from bot.features.duels.slow_notices import News, SlowNotices
from bot.runtime.jobs import JobRunner
from bot.runtime.scheduler import Scheduler
from bot.store import duels, jobs
from bot.store.database import Database
from bot.store.jobs import Job
from bot.store.sanctions import EVERYWHERE


@dataclass
class SeriesPauses:
    db: Database
    scheduler: Scheduler
    jobs: JobRunner
    events: Events
    sanctions: Sanctions
    players: PlayerDirectory
    activities: Activities
    matches: Matches
    rematches: Rematches
    slow_notices: SlowNotices
    _pauses: dict[int, SeriesPause] = field(default_factory=dict)  # by the game before

    def __post_init__(self) -> None:
        self.jobs.register(NEXT_GAME_JOB, self._start_next_game, concurrency=8, urgent=True)
        self.events.game_finished.listen(self._game_finished)

    async def load(self) -> None:
        for job in await self.db.read(jobs.due_before, NEXT_GAME_JOB, math.inf):
            if duel := await self.matches.find(job.subject_id, ArrangedDuel):
                self._begin_pause(duel, job.due_at)

    async def concede(self, duel: ArrangedDuel, player_id: int) -> None:
        """Give up the series during the pause after `duel`."""
        async with duel.lock:
            side = duel.require_seat(player_id).side
            if duel.next_game_at is None:
                raise Refused("series-moved-on")
            await self._concede(duel, side)

    async def _concede(self, duel: ArrangedDuel, side: int) -> None:
        conceded = duel.series._replace(conceded_by=side)
        await self.db.write(duels.save_series, duel.id, conceded)
        duel.series = conceded
        self.slow_notices.tell(duel, News.ENDED, 1 - side)
        self._end_pause(duel)

    def _game_finished(self, match: Match) -> None:
        if isinstance(match, ArrangedDuel):
            self._begin_pause(match, self.scheduler.now() + PAUSE_SECONDS)

    def _begin_pause(self, duel: ArrangedDuel, until: float) -> None:
        if goes_on(duel.series, duel.game) and not duel.rematched:
            duel.next_game_at = until
            pause = self._pauses[duel.id] = SeriesPause(duel, [p.id for p in duel.players])
            for player_id in pause.player_ids:
                self.activities.add(player_id, pause)
            self.jobs.wake_at(NEXT_GAME_JOB, until)

    def _end_pause(self, duel: ArrangedDuel) -> None:
        pause, duel.next_game_at = self._pauses.pop(duel.id), None
        for player_id in pause.player_ids:
            self.activities.remove(player_id, pause)
        self.events.changed.announce(duel)

    async def _start_next_game(self, job: Job) -> None:
        """End a pause. Deleting one's data concedes the series, and a ban calls it off."""
        if (pause := self._pauses.get(job.subject_id)) is None:
            return
        duel = pause.duel
        async with self.players.locks.all(*pause.player_ids), duel.lock:
            if duel.next_game_at is None:
                return
            if gone := [side for side in (0, 1) if duel.seat_at(side) is None]:
                await self._concede(duel, gone[0])
                return
            if self._has_banned_player(duel):
                single_game = duel.series._replace(best_of=1)
                await self.db.write(duels.save_series, duel.id, single_game)
                duel.series = single_game
            elif not duel.rematched:  # it has been, if an earlier try failed after its commit
                await self.rematches.continue_series(duel)
            self._end_pause(duel)

    def _has_banned_player(self, duel: ArrangedDuel) -> bool:
        scopes = (EVERYWHERE, *(seat.guild_id for seat in duel.seats))
        return any(self.sanctions.bars(scope, p.id) for scope in scopes for p in duel.players)
