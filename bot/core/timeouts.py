"""Runs the timers of live games, and skips a turn once its time is fairly up."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Protocol

from bot.core.clock_policy import (
    BoardShown,
    BoardStatus,
    Clock,
    Event,
    Interrupted,
    OnShow,
    Stranded,
    TimeUp,
    Verdict,
)
from bot.core.events import Events
from bot.core.match import Match
from bot.core.moves import Moves
from bot.core.reach import Reach
from bot.core.turn_clock import TurnClock, turn_seconds
from bot.runtime.scheduler import Scheduler

log = logging.getLogger(__name__)

RESUMES_A_SECOND = 25  # each is an edit; Discord allows 50 requests a second
# The check begins early, so that it does not lengthen the turn. A turn shown until then counts.
_CHECK_AHEAD_SECONDS = 2
_STRANDED_SECONDS = 3600  # of a stopped clock, after which an unavailable server ends its game


class BoardWatcher(Protocol):
    async def check(self, match: Match) -> BoardStatus:
        """Ask Discord whether the side to move has a board."""

    def on_show(self, match: Match) -> OnShow:
        """Return what is known now of a board that the check found."""

    def server_of_mover(self, match: Match) -> int | None:
        """Return the server from which the side to move last played, or None for a DM."""


@dataclass
class Timeouts:
    scheduler: Scheduler
    events: Events
    reach: Reach
    clock: TurnClock
    moves: Moves
    boards: BoardWatcher
    _timers: dict[int, asyncio.TimerHandle] = field(default_factory=dict)  # by game
    _stopped: dict[int, Match] = field(default_factory=dict)  # timed games that wait for a clock
    _resuming: asyncio.Task[None] | None = None

    def __post_init__(self) -> None:
        self.clock.was_set.listen(self._set_timer)
        self.events.turn_shown.listen(self._turn_shown)
        self.reach.changed.listen(self._reach_changed)

    def _set_timer(self, match: Match) -> None:
        clock = match.clock
        self._stopped.pop(match.id, None)
        if timer := self._timers.pop(match.id, None):
            timer.cancel()
        if clock.deadline is not None:
            ahead = min(_CHECK_AHEAD_SECONDS, (clock.deadline - clock.began_at) / 3)
            self._run_at(clock.deadline - ahead, self._check_board, match, clock)
        elif turn_seconds(match, match.game):
            self._stopped[match.id] = match
            self._plan_check_if_stranded(match, clock)

    def _plan_check_if_stranded(self, match: Match, clock: Clock) -> None:
        when = self.scheduler.monotonic() + _STRANDED_SECONDS
        self._run_at(when, self._check_if_stranded, match, clock)

    async def _check_if_stranded(self, match: Match, clock: Clock, _late: float) -> None:
        away = self.reach.seconds_unavailable(self.boards.server_of_mover(match))
        if away > _STRANDED_SECONDS / 2:
            await self._handle(match, clock, Stranded())
        else:
            self._plan_check_if_stranded(match, clock)

    def _online_since(self, match: Match) -> float | None:
        return self.reach.online_since(self.boards.server_of_mover(match))

    def _turn_shown(self, match: Match) -> None:
        if match.clock.waiting_for_board or match.id in self._stopped:
            self.scheduler.spawn(self._handle(match, match.clock, BoardShown()))

    def _reach_changed(self) -> None:
        if self._stopped and (self._resuming is None or self._resuming.done()):
            self._resuming = self.scheduler.spawn(self._resume())

    async def _resume(self) -> None:
        """Restart the clocks whose players are back, slowly enough for Discord's rate limit."""
        while not self.scheduler.stopping and (
            back := [m for m in self._stopped.values() if self._online_since(m) is not None]
        ):
            for match in back:
                if self.scheduler.stopping or self._online_since(match) is None:
                    break
                if self._stopped.pop(match.id, None):
                    self.scheduler.spawn(self._handle(match, match.clock, Interrupted()))
                    if self._stopped:
                        await asyncio.sleep(1 / RESUMES_A_SECOND)

    def _run_at(
        self,
        when: float,
        work: Callable[[Match, Clock, float], Awaitable[None]],
        match: Match,
        clock: Clock,
    ) -> None:
        """Call `work` at a monotonic time, with how late it is, unless the clock is replaced."""
        now = self.scheduler.monotonic()
        due = max(when, now)

        async def wake() -> None:
            if match.clock is clock:
                await work(match, clock, self.scheduler.monotonic() - due)

        self._timers[match.id] = self.scheduler.after(due - now, wake)

    async def _check_board(self, match: Match, clock: Clock, late: float) -> None:
        """Find out whether the side to move has a board, and set the timer for the deadline."""
        status: BoardStatus | None = None
        with _logging_a_fault():
            status = await self.boards.check(match)

        async def time_up(match: Match, clock: Clock, later: float) -> None:
            # If our own check fails the turn counts, or the duel could never end.
            newest = status or OnShow(clock.began_at)
            # A board that was replaced during the check may have turned out to be deleted.
            if isinstance(status, OnShow):
                with _logging_a_fault():
                    newest = self.boards.on_show(match)
            await self._handle(match, clock, TimeUp(match.game.to_move, newest, max(late, later)))

        if match.clock is clock and clock.deadline is not None:
            self._run_at(clock.deadline, time_up, match, clock)

    async def _handle(self, match: Match, clock: Clock, event: Event) -> None:
        """Act on an event, unless the clock that it is about has been replaced."""
        async with match.lock:
            if match.clock is not clock:
                return
            game = match.game
            decision = self.clock.decide(match, game, event, self._online_since(match))
            if isinstance(decision, Clock):
                self.clock.adjust(match, decision)
                return
            try:
                await self.moves.commit(
                    match, game.skip() if decision is Verdict.SKIP else game.abort()
                )
            except Exception:
                self.clock.restart_turn(match)
                raise


@contextmanager
def _logging_a_fault() -> Iterator[None]:
    try:
        yield
    except Exception:
        log.exception("A board could not be checked")
