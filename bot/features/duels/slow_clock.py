"""Runs the clock of slow duels, which leave memory between moves, from stored jobs."""

import asyncio
from dataclasses import dataclass, field

from bot.core.events import Events
from bot.core.letters import BoardMention
from bot.core.match import Match
from bot.core.matches import Matches
from bot.core.moves import Moves
from bot.core.notices import Notices
from bot.core.reach import Reach
from bot.features.duels import slow_turns
from bot.features.duels.slow_turns import (
    BEGAN_NOTICE,
    END_JOB,
    LAST_HOUR,
    MOVED_JOB,
    WARNING_NOTICE,
)
from bot.runtime.jobs import RETRY_SECONDS, JobRunner
from bot.runtime.scheduler import Scheduler
from bot.store import duels, games
from bot.store.database import Database
from bot.store.jobs import Job
from bot.store.notices import Notice
from bot.store.records import DAY_SECONDS

# While a turn is in its last hour, the bot stores this often that it is up. After a kill, the
# outage counts from the last time that it did. An outage of one shard or server is given back in
# steps of this length.
_HEARTBEAT_SECONDS = 30
_CONCURRENCY = 4


@dataclass
class SlowClock:
    db: Database
    scheduler: Scheduler
    jobs: JobRunner
    events: Events
    matches: Matches
    moves: Moves
    notices: Notices
    reach: Reach
    _online: bool = False
    _heartbeat: asyncio.TimerHandle | None = None
    _resuming: asyncio.Lock = field(default_factory=asyncio.Lock)

    def __post_init__(self) -> None:
        self.notices.register(BEGAN_NOTICE, self._compose, held=True)
        self.notices.register(WARNING_NOTICE, self._compose, held=True)
        self.jobs.register(END_JOB, self._skip_turn, _CONCURRENCY, held=True)
        self.jobs.register(MOVED_JOB, self._show_new_deadline, _CONCURRENCY, held=True)
        self.reach.changed.listen(lambda: self.set_online(self.reach.shards_up > 0))
        self.jobs.clock_stepped.listen(self._clock_stepped)

    def wake_for_turn(self, deadline: float) -> None:
        """Tell the job runner of the jobs of a turn that has just been committed."""
        self.jobs.wake_at(BEGAN_NOTICE, self.scheduler.now())
        self.jobs.wake_at(WARNING_NOTICE, deadline - LAST_HOUR)
        self.jobs.wake_at(END_JOB, deadline)

    def set_online(self, online: bool) -> None:
        """Stop the clock while no click can reach the bot, and make up for it afterwards."""
        if online != self._online:
            self._online = online
            if online:
                self.scheduler.spawn(self._resume())
            else:
                self._halt(self.scheduler.now())

    def _clock_stepped(self, seconds: float) -> None:
        """Treat the time that the system clock has jumped over as an outage."""
        self._halt(self.scheduler.now() - seconds)
        self.scheduler.spawn(self._resume())

    def _halt(self, alive_until: float) -> None:
        self._stop_heartbeat()
        if not self.jobs.is_held(END_JOB):  # if it is, the last outage is still to be made up for
            self.db.write_later(slow_turns.note_alive, alive_until)
        self.jobs.hold(*slow_turns.JOBS)

    async def _resume(self) -> None:
        async with self._resuming:
            if not (self._online and self.jobs.is_held(END_JOB)):
                return
            try:
                await self.db.write(slow_turns.make_up_for_outage, self.scheduler.now())
                if self._online:
                    await self.jobs.release(*slow_turns.JOBS)
                    await self._beat()
            except Exception:
                self.scheduler.after(RETRY_SECONDS, self._resume)
                raise

    async def _beat(self) -> None:
        """Store that the bot is up, and go on doing so while any turn is in its last hour."""
        if self._heartbeat is None:
            self._heartbeat = self.scheduler.after(_HEARTBEAT_SECONDS, self._beat_again)
        running = not self.jobs.is_held(END_JOB)
        if not (running and await self.db.write(slow_turns.note_alive, self.scheduler.now())):
            self._stop_heartbeat()

    def _stop_heartbeat(self) -> None:
        if self._heartbeat:
            self._heartbeat.cancel()
        self._heartbeat = None

    async def _beat_again(self) -> None:
        """Beat, and give the time since the last beat back to those who are cut off."""
        self._heartbeat = None
        await self._beat()
        soon = self.scheduler.now() + LAST_HOUR
        servers = await self.db.read(duels.servers_with_a_job, END_JOB, soon)
        for game_id in {id_ for id_, guild_id in servers if not self.reach.is_online(guild_id)}:
            if match := await self._unfinished_game(game_id):
                async with match.lock:
                    await self._extend_if_cut_off(match)

    async def _extend_if_cut_off(self, match: Match) -> bool:
        """Add a beat to the turn if its player's server is offline, and return whether it is."""
        mover, now = match.seat_at(match.game.to_move), self.scheduler.now()
        if not (self._online and mover and match.deadline) or self.reach.is_online(mover.guild_id):
            return False
        # The player has had a day to move from somewhere else.
        if self.reach.seconds_unavailable(mover.guild_id) > DAY_SECONDS:
            return False
        deadline = max(match.deadline, now) + _HEARTBEAT_SECONDS
        shown_at = now + 2 * _HEARTBEAT_SECONDS  # so only the last step is shown
        await self.db.write(slow_turns.extend, match.id, deadline, shown_at)
        match.deadline = deadline
        self.jobs.wake_at(MOVED_JOB, shown_at)
        self.jobs.wake_at(END_JOB, deadline)
        return True

    async def _compose(self, notice: Notice) -> BoardMention | None:
        warning = notice.kind == WARNING_NOTICE
        if warning:
            await self._beat()
        if (match := await self._unfinished_game(notice.subject_id)) is None:
            return None
        mover = match.seat_at(match.game.to_move)
        # After an outage both notices can be due, and the warning says it all.
        redundant = not warning and (match.deadline or 0) - self.scheduler.now() <= LAST_HOUR
        if mover is None or not mover.player.preferences.slow_notices or redundant:
            return None
        key = "slow-warning" if warning else "slow-your-turn"
        return BoardMention(match, match.game, mover, key)

    async def _skip_turn(self, job: Job) -> None:
        if match := await self._unfinished_game(job.subject_id):
            async with match.lock:
                is_due = match.deadline == job.due_at and not match.ended
                if is_due and not await self._extend_if_cut_off(match):
                    await self.moves.commit(match, match.game.skip())

    async def _show_new_deadline(self, job: Job) -> None:
        if match := await self._unfinished_game(job.subject_id):
            self.events.changed.announce(match)

    async def _unfinished_game(self, game_id: int) -> Match | None:
        """Return a game if it goes on, with the deadline as an outage has left it."""
        if (match := await self.matches.find(game_id, Match)) is None:
            return None
        async with match.lock:
            match.deadline = await self.db.read(games.deadline, match.id)
        return None if match.ended else match
