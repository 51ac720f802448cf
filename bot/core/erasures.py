"""Deletes a player's data."""

from collections.abc import Callable, Iterable
from contextlib import AbstractAsyncContextManager, AsyncExitStack, suppress
from dataclasses import dataclass, field

from bot.core.activities import Activities
from bot.core.events import Events
from bot.core.match import Match
from bot.core.matches import Matches
from bot.core.mode import AfterCommit
from bot.core.moves import Moves
from bot.core.players import PlayerDirectory
from bot.core.refusal import Refused
from bot.runtime.jobs import JobRunner
from bot.runtime.scheduler import Scheduler
from bot.store import erasure, jobs
from bot.store.database import Database, Db, StorageError
from bot.store.jobs import Job
from bot.store.records import Player, Preferences

ErasureStep = Callable[[Player], AbstractAsyncContextManager[Callable[[Db], None]]]
"""Does a feature's part of a deletion.

It gives a function to run in the deletion's transaction, before the player's rows go. It updates
memory after its block, which ends in an error if the deletion failed.
"""


@dataclass
class Erasures:
    db: Database
    scheduler: Scheduler
    jobs: JobRunner
    events: Events
    players: PlayerDirectory
    activities: Activities
    matches: Matches
    moves: Moves
    _steps: list[ErasureStep] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.jobs.register(erasure.JOB, self._erase_in_slices)

    def add_step(self, step: ErasureStep) -> None:
        self._steps.append(step)

    async def erase(self, player: Player) -> None:
        """Delete the player. If that fails, either nothing is done or a job will finish it."""
        if not await self.db.read(erasure.needs_slices, player.id):
            async with self.players.locks[player.id]:
                await self._erase_the_rest(player)
        elif not await self.jobs.do_now(Job(erasure.JOB, player.id, self.scheduler.now())):
            raise Refused("will-be-finished")

    async def _erase_in_slices(self, job: Job) -> None:
        """Delete old games a slice at a time, without the lock that opponents need meanwhile."""
        player = await self.players.stored(job.subject_id)
        while gone := await self.db.write(erasure.erase_slice, player.id, self.scheduler.today()):
            self._unseat(player, filter(None, map(self.matches.cache.peek, gone)))
            await self.scheduler.load.wait_until_calm()
        async with self.players.locks[player.id]:
            # A second click may have finished it.
            if await self.db.read(jobs.is_pending, job.kind, player.id):
                await self._erase_the_rest(player)

    async def _erase_the_rest(self, player: Player) -> None:
        """Forfeit the player's games and delete all that is left. The caller holds their lock.

        It is one transaction, so that a deletion that fails has forfeited and closed nothing.
        """
        async with AsyncExitStack() as locks:
            unfinished = await self.matches.unfinished(player.id)
            for match in unfinished:
                await locks.enter_async_context(match.lock)
            forfeits = [
                (match, match.game.resign(match.require_seat(player.id).side))
                for match in unfinished
                if not match.ended and match.game.sides > 1
            ]
            async with AsyncExitStack() as steps:
                writes = [await steps.enter_async_context(step(player)) for step in self._steps]
                now, today = self.scheduler.now(), self.scheduler.today()

                def erase(db: Db) -> list[AfterCommit]:
                    ends = [self.moves.record_end(db, match, game, now) for match, game in forfeits]
                    for write in writes:
                        write(db)
                    erasure.erase(db, player.id, today, now)
                    return ends

                for finish_game in await self.db.write(erase):
                    finish_game()
            player.preferences, player.skill = Preferences(), None
            self._unseat(player, self.matches.cache.alive())
            self.events.player_erased.announce(player.id)
        with suppress(StorageError):  # later writes overwrite the log in any case
            await self.db.truncate_wal()

    def _unseat(self, player: Player, matches: Iterable[Match]) -> None:
        self.matches.note_deletion()
        for match in matches:
            if seat := match.seat_of(player.id):
                match.turns.unseat(seat)
                self.activities.remove(player.id, match)
                if not match.seats and (match.ended or not match.turns.board_is_the_channels):
                    self.matches.cache.remove(match.id)
                self.events.seat_erased.announce(match, seat.side)
