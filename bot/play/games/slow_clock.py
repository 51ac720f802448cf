"""The clock of a game that leaves memory between moves. Its deadline is a stored time of day."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field

from bot.play.events import Events
from bot.play.games.match import Match
from bot.play.games.matches import Matches
from bot.play.games.moves import Moves
from bot.play.refusal import Refused
from bot.runtime.jobs import RETRY_SECONDS, JobRunner
from bot.runtime.scheduler import Scheduler
from bot.store import games, jobs, slow_turns
from bot.store.database import Database, Db, StorageError
from bot.store.jobs import Job
from bot.store.slow_turns import BEGAN_JOB, END_JOB, LAST_HOUR, WARNING_JOB

# While a turn is in its last hour. After a kill, an outage counts from the last of these.
_HEARTBEAT_SECONDS = 30
_AT_ONCE = 4


@dataclass
class SlowClock:
    db: Database
    scheduler: Scheduler
    jobs: JobRunner
    events: Events
    matches: Matches
    moves: Moves
    # Given by delivery. It is told whether the turn is about to end.
    notify: Callable[[Match, bool], Awaitable[None]] = field(init=False)
    _online: bool = False
    _heartbeat: asyncio.TimerHandle | None = None
    _switching: asyncio.Lock = field(default_factory=asyncio.Lock)

    def __post_init__(self) -> None:
        work = (self._tell, self._tell, self._time_up, self._show_moved)
        for kind, handler in zip(slow_turns.JOBS, work, strict=True):
            self.jobs.register(kind, handler, _AT_ONCE, held=True)

    def record_turn(self, db: Db, game_id: int, seconds: float, now: float) -> float:
        """Returns the deadline. Call `expect` once it is committed."""
        slow_turns.begin(db, game_id, now, now + seconds)
        return now + seconds

    def expect(self, deadline: float) -> None:
        self.jobs.expect(BEGAN_JOB, self.scheduler.now())
        self.jobs.expect(WARNING_JOB, deadline - LAST_HOUR)
        self.jobs.expect(END_JOB, deadline)

    def set_online(self, online: bool) -> None:
        if online != self._online:
            self._online = online
            if online:
                self.scheduler.spawn(self._resume())
            else:
                self._halt()

    def _halt(self) -> None:
        if self._heartbeat:
            self._heartbeat.cancel()
        if not self.jobs.is_held(END_JOB):  # or the outage before this is still to be made up for
            self.db.write_later(slow_turns.note_alive, self.scheduler.now())
        self.jobs.hold(*slow_turns.JOBS)

    async def _resume(self) -> None:
        async with self._switching:
            if not (self._online and self.jobs.is_held(END_JOB)):
                return
            try:
                await self.db.write(slow_turns.make_up_for_outage, self.scheduler.now())
                if self._online:
                    await self.jobs.release(*slow_turns.JOBS)
                    await self._beat()
            except StorageError:
                self.scheduler.after(RETRY_SECONDS, self._resume)

    async def _beat(self) -> None:
        if self._heartbeat:
            self._heartbeat.cancel()
        self._heartbeat = timer = self.scheduler.after(_HEARTBEAT_SECONDS, self._beat)
        serving = not self.jobs.is_held(END_JOB)
        if not (serving and await self.db.write(slow_turns.note_alive, self.scheduler.now())):
            timer.cancel()

    async def _tell(self, job: Job) -> None:
        warning = job.kind == WARNING_JOB
        if warning:
            await self._beat()
        # Taken first: better none than two.
        if await self.db.write(jobs.remove, job) and (match := await self._current(job)):
            mover = match.seat_at(match.game.to_move)
            # After an outage both can be due, and the warning says it all.
            overtaken = not warning and (match.deadline or 0) - self.scheduler.now() <= LAST_HOUR
            if mover and mover.player.preferences.slow_notices and not overtaken:
                await self.notify(match, warning)

    async def _time_up(self, job: Job) -> None:
        if match := await self._current(job):
            async with match.lock:
                if match.deadline == job.due_at and not match.ended:
                    await self.moves.commit(match, match.game.skip())

    async def _show_moved(self, job: Job) -> None:
        if match := await self._current(job):
            self.events.changed.announce(match)

    async def _current(self, job: Job) -> Match | None:
        """The job's game with its stored deadline, which an outage may have moved."""
        with suppress(Refused):
            match = await self.matches.get(job.subject_id)
            async with match.lock:
                match.deadline = await self.db.read(games.deadline, match.id)
            return None if match.ended else match
        return None
