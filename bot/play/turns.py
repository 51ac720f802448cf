"""The turn clock. It charges a player only for time in which they could have played."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from random import Random

from bot.engine import Game
from bot.engine.computer import Level, choose
from bot.play.context import Context, Unseen
from bot.store import games
from bot.store.database import StorageError
from bot.store.records import Table

BOARD_WAIT_SECONDS = 180  # for a player to get a lost board back
RESUMES_A_SECOND = 25  # each is an edit; Discord allows 50 requests a second
_SLACK_SECONDS = 2  # ordinary delay, which earns no extra time
_CHECK_AHEAD_SECONDS = 0.5
_COMPUTER_RETRY_SECONDS = 10


class TurnClock:
    def __init__(self, context: Context, apply: Callable[[Table, Game], Awaitable[None]]) -> None:
        self._context = context
        self._apply = apply
        self._online_since: float | None = None
        self._paused: dict[int, Table] = {}
        self._resuming: asyncio.Task[None] | None = None

    def deadline_for(self, table: Table, game: Game) -> float | None:
        if game.outcome or not table.is_duel or table.is_computer(game.to_move):
            return None
        return self._context.now() + self._context.tuning.turn_seconds

    def begin_turn(self, table: Table) -> None:
        """Wake up for the table's deadline, or for the computer's move."""
        context, game = self._context, table.game
        table.stop_timer()
        table.waiting_for_board = False
        self._paused.pop(table.id, None)
        if table.deadline is not None:
            table.turn_began_at = table.deadline - context.tuning.turn_seconds
            self._watch(table, table.deadline)
        elif table.is_duel and not game.outcome:
            when = context.now() + context.tuning.random.uniform(*context.tuning.think_seconds)
            table.timer = context.scheduler.at(when, self._play_computer, table, game)

    def restart_turn(self, table: Table, since: float | None = None) -> None:
        """Give the side to move a whole turn, from now or from `since`."""
        table.deadline = self.deadline_for(table, table.game)
        if table.deadline is not None and since is not None:
            table.deadline = since + self._context.tuning.turn_seconds
        self.begin_turn(table)
        self._announce(table)

    def pause(self, table: Table) -> None:
        table.deadline = None
        self._paused[table.id] = table

    def board_shown(self, table: Table) -> None:
        """The side to move has a board in front of them."""
        if table.waiting_for_board or (table.id in self._paused and self._online_since is not None):
            self.restart_turn(table)

    def set_online(self, online: bool) -> None:
        if not online:
            self._online_since = None
        elif self._online_since is None:
            self._online_since = self._context.now()
            if self._paused and (self._resuming is None or self._resuming.done()):
                self._resuming = self._context.scheduler.spawn(self._resume())

    async def _resume(self) -> None:
        while self._online_since is not None and not self._context.scheduler.stopping:
            if not self._paused:
                return
            self.restart_turn(next(iter(self._paused.values())))
            if self._paused:
                await asyncio.sleep(1 / RESUMES_A_SECOND)

    def _watch(self, table: Table, deadline: float) -> None:
        when = max(deadline - _CHECK_AHEAD_SECONDS, self._context.now())
        table.timer = self._context.scheduler.at(when, self._check_board, table, deadline, when)

    async def _check_board(self, table: Table, deadline: float, due: float) -> None:
        """Just before time is up, so that the check does not make the turn any longer."""
        if table.deadline != deadline or self._overslept(table, due):
            return
        seen = await self._context.presenter.visible_since(table, table.game.to_move)
        nobody_sees = seen is Unseen.REFUSED and not await self._opponent_sees(table)
        if table.deadline == deadline:
            when = max(deadline, self._context.now())
            expire = partial(self._expire, table, deadline, when, seen, nobody_sees)
            table.timer = self._context.scheduler.at(when, expire)

    async def _expire(
        self, table: Table, deadline: float, due: float, seen: float | Unseen, nobody_sees: bool
    ) -> None:
        game = table.game
        if table.deadline != deadline or self._overslept(table, due):
            return
        async with table.moving:
            if table.game is not game or table.deadline != deadline:
                return
            if not self._give_more_time(table, seen):
                try:
                    await self._apply(table, game.abort() if nobody_sees else game.skip())
                except StorageError:
                    self.restart_turn(table)

    def _overslept(self, table: Table, due: float) -> bool:
        """A timer this late means that the whole process stood still, so the turn starts afresh."""
        late = self._context.now() - due > _SLACK_SECONDS
        if late:
            self.restart_turn(table)
        return late

    async def _opponent_sees(self, table: Table) -> bool:
        other = 1 - table.game.to_move
        if table.is_computer(other) or any(screen.side is None for screen in table.screens):
            return False
        return await self._context.presenter.visible_since(table, other) is not Unseen.REFUSED

    def _give_more_time(self, table: Table, seen: float | Unseen) -> bool:
        side, turn = table.game.to_move, table.game.turn
        if self._online_since is None:
            self.pause(table)
        elif seen is Unseen.DISCONNECTED:
            self.restart_turn(table)
        elif isinstance(seen, Unseen):
            if seen is Unseen.REFUSED:
                if side in table.waited_for:
                    return False
                table.waited_for += (side,)
            self._wait_for_board(table)
        elif self._online_since > table.turn_began_at + 0.001:
            self.restart_turn(table, since=self._online_since)
        elif seen > table.turn_began_at + _SLACK_SECONDS and table.extended_turn != turn:
            table.extended_turn = turn
            self.restart_turn(table, since=seen)
        else:
            return False
        return True

    def _wait_for_board(self, table: Table) -> None:
        table.waiting_for_board = True
        table.deadline = deadline = self._context.now() + BOARD_WAIT_SECONDS
        self._watch(table, deadline)
        self._announce(table)

    def _announce(self, table: Table) -> None:
        # Not waited for: a full disk must not be able to stop a turn from being made longer.
        self._context.db.write_later(games.save_deadline, table.id, table.deadline)
        self._context.changed(table)

    async def _play_computer(self, table: Table, game: Game) -> None:
        context = self._context
        async with table.moving:
            if table.game is not game:
                return
            clues = [(row.word, row.colours) for row in game.rows]
            dice = Random(context.tuning.random.getrandbits(64))
            word = choose(game.words, clues, table.level or Level.MEDIUM, dice)
            try:
                await self._apply(table, game.guess(word, context.tuning.random.choice))
            except StorageError:
                retry = context.now() + _COMPUTER_RETRY_SECONDS
                table.timer = context.scheduler.at(retry, self._play_computer, table, game)
