"""Running the turn clock: its timers, and what it is told. `clock_policy` makes the decisions."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Protocol

from bot.engine import Game
from bot.play.events import Events
from bot.play.games.clock_policy import (
    BoardShown,
    Clock,
    Event,
    Interrupted,
    Moment,
    OnShow,
    Sight,
    TimeUp,
    TurnBegan,
    Verdict,
    decide,
    stopped,
)
from bot.play.games.match import Match
from bot.runtime.scheduler import Scheduler
from bot.store import games
from bot.store.database import Database, StorageError

RESUMES_A_SECOND = 25  # each is an edit; Discord allows 50 requests a second
# So that the check does not make the turn any longer. A turn that was on show until then counts.
_CHECK_AHEAD_SECONDS = 2


class Boards(Protocol):
    async def check(self, match: Match) -> Sight:
        """Find out whether the side to move has a board."""

    def on_show(self, match: Match) -> OnShow:
        """What is known by now of a board that was there."""


@dataclass
class TurnClock:
    db: Database
    scheduler: Scheduler
    events: Events
    commit: Callable[[Match, Game], Awaitable[None]] = field(init=False)  # given by Moves
    boards: Boards = field(init=False)  # given by delivery
    _online_since: float | None = None
    _timers: dict[int, asyncio.TimerHandle] = field(default_factory=dict)
    _stopped: dict[int, Match] = field(default_factory=dict)
    _resuming: asyncio.Task[None] | None = None

    def for_next_turn(self, match: Match, game: Game) -> Clock:
        """The clock that the match will have once `game` is its state."""
        clock = self._decide(match, game, TurnBegan())
        assert isinstance(clock, Clock)
        return clock

    def time_of_day(self, clock: Clock) -> float | None:
        if clock.deadline is None:
            return None
        return round(clock.deadline - self.scheduler.monotonic() + self.scheduler.now(), 3)

    def set(self, match: Match, clock: Clock) -> None:
        """The caller holds the game's lock."""
        match.clock, match.deadline = clock, self.time_of_day(clock)
        self._stopped.pop(match.id, None)
        if timer := self._timers.pop(match.id, None):
            timer.cancel()
        if clock.deadline is not None:
            ahead = min(_CHECK_AHEAD_SECONDS, (clock.deadline - clock.began_at) / 3)
            self._wake(clock.deadline - ahead, self._check_board, match, clock)
        elif _turn_seconds(match, match.game):
            self._stopped[match.id] = match

    def restart_turn(self, match: Match) -> None:
        """After a failure of ours. The caller holds the game's lock."""
        clock = self._decide(match, match.game, Interrupted())
        assert isinstance(clock, Clock)
        self._adjust(match, clock)

    def board_shown(self, match: Match) -> None:
        if match.clock.waiting_for_board or match.id in self._stopped:
            self.scheduler.spawn(self._tell(match, match.clock, BoardShown()))

    def set_online(self, online: bool) -> None:
        if not online:
            self._online_since = None
        elif self._online_since is None:
            self._online_since = self.scheduler.monotonic()
            if self._stopped and (self._resuming is None or self._resuming.done()):
                self._resuming = self.scheduler.spawn(self._resume())

    async def _resume(self) -> None:
        while self._stopped and self._online_since is not None and not self.scheduler.stopping:
            match = self._stopped.pop(next(iter(self._stopped)))
            self.scheduler.spawn(self._tell(match, match.clock, Interrupted()))
            if self._stopped:
                await asyncio.sleep(1 / RESUMES_A_SECOND)

    def _wake(
        self,
        when: float,
        work: Callable[[Match, Clock, float], Awaitable[None]],
        match: Match,
        clock: Clock,
    ) -> None:
        """`work` is also told how late it is."""
        now = self.scheduler.monotonic()
        due = max(when, now)

        async def wake() -> None:
            if match.clock is clock:
                await work(match, clock, self.scheduler.monotonic() - due)

        self._timers[match.id] = self.scheduler.after(due - now, wake)

    async def _check_board(self, match: Match, clock: Clock, late: float) -> None:
        sight = await self.boards.check(match)

        async def time_up(match: Match, clock: Clock, later: float) -> None:
            # A board that was replaced during the check may have turned out to be deleted.
            newest = self.boards.on_show(match) if isinstance(sight, OnShow) else sight
            await self._tell(match, clock, TimeUp(match.game.to_move, newest, max(late, later)))

        if match.clock is clock and clock.deadline is not None:
            self._wake(clock.deadline, time_up, match, clock)

    async def _tell(self, match: Match, clock: Clock, event: Event) -> None:
        """Act on an event, unless the clock that it is about has been replaced."""
        async with match.lock:
            if match.clock is not clock:
                return
            game = match.game
            decision = self._decide(match, game, event)
            if isinstance(decision, Clock):
                self._adjust(match, decision)
                return
            try:
                await self.commit(match, game.skip() if decision is Verdict.SKIP else game.abort())
            except StorageError:
                self.restart_turn(match)

    def _decide(self, match: Match, game: Game, event: Event) -> Clock | Verdict:
        if seconds := _turn_seconds(match, game):
            now, behind = self.scheduler.monotonic(), self.scheduler.load.seconds_behind
            moment = Moment(now, seconds, self._online_since, behind)
            return decide(match.clock, event, moment)
        return stopped(match.clock)

    def _adjust(self, match: Match, clock: Clock) -> None:
        if clock != match.clock:
            self.set(match, clock)
            # Not waited for: a full disk must not be able to stop a turn from being made longer.
            self.db.write_later(games.save_deadline, match.id, match.deadline)
            self.events.changed.announce(match)


def _turn_seconds(match: Match, game: Game) -> float | None:
    return None if game.outcome or match.paused else match.mode.turn_seconds(match, game.to_move)
