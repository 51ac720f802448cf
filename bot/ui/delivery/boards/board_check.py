"""Tells the turn clock whether a player has a board to play on."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass

from cachetools import LRUCache

from bot.core.clock_policy import BoardStatus, NoBoard, OnShow, Outage
from bot.core.events import Events
from bot.core.letters import DirectMessage
from bot.core.match import Match
from bot.core.matches import Matches
from bot.core.notices import Notices
from bot.runtime.scheduler import Scheduler
from bot.store.notices import Notice
from bot.ui.delivery.boards.displays import Displays
from bot.ui.delivery.boards.updater import Updater
from bot.ui.delivery.transport.gateway_probe import GatewayProbe
from bot.ui.views.notices import LostBoard

_NOTICE = "lost-board"
_PATIENCE_SECONDS = 10
_MOST_DELETED_CHANNELS = 10_000  # that are remembered


@dataclass
class BoardCheck:
    scheduler: Scheduler
    events: Events
    displays: Displays
    updater: Updater
    matches: Matches
    notices: Notices
    gateway: GatewayProbe

    def __post_init__(self) -> None:
        self._deleted_at: LRUCache[int, float] = LRUCache(_MOST_DELETED_CHANNELS)  # by channel
        self.events.channel_deleted.listen(self._channel_deleted)
        self.notices.register(_NOTICE, self._compose, urgent=True)

    async def check(self, match: Match) -> BoardStatus:
        """Ask Discord whether the side to move has a board, and DM whoever has lost theirs."""
        display, side = self.displays[match], match.game.to_move
        guild_id = self.server_of_mover(match)
        looking = self.scheduler.spawn(self._has_board(match, side))
        connected = await self.gateway.answers(guild_id)
        has_board = await looking
        if not connected:
            return Outage.DISCONNECTED
        if has_board is None:
            return Outage.DISCORD_FAILING
        if has_board:
            return self.on_show(match)
        self._tell_of_lost_board(match, side)
        other = 1 - side
        # A board that the two share has just been tried.
        has_own = any(m.side == other and not m.lost for m in display.serving(other))
        opponent_has_one = has_own and await self._has_board(match, other) is not False
        if not opponent_has_one:
            self._tell_of_lost_board(match, other)
        return NoBoard(opponent_has_one, self._seconds_shown(match))

    def on_show(self, match: Match) -> OnShow:
        visibility = self.displays[match].visibility
        since = visibility.unbroken_since if visibility.turn == match.turn else None
        after_a_loss = visibility.has_lost_a_board(match.turn.side)
        return OnShow(self.scheduler.monotonic() if since is None else since, after_a_loss)

    def server_of_mover(self, match: Match) -> int | None:
        display, side = self.displays[match], match.game.to_move
        seat = match.seat_at(side)
        if seat and (sender := display.senders.get(seat.player.id)):
            return sender.row.guild_id
        if boards := display.serving(side):
            return boards[0].address.guild_id
        return seat.guild_id if seat else None

    def _channel_deleted(self, channel_id: int) -> None:
        self._deleted_at[channel_id] = self.scheduler.monotonic()

    def _seconds_shown(self, match: Match) -> float:
        """Return for how long this turn is known to have been on a board that is now gone.

        That is 0 unless its channel was deleted, since only that comes with a time.
        """
        display = self.displays[match]
        if display.visibility.turn != match.turn:
            return 0
        began, boards = display.visibility.first_shown_at, display.boards(match.turn.side)
        ends = [self._deleted_at.get(board.address.channel_id, began) for board in boards]
        return max([began, *ends]) - began

    def _tell_of_lost_board(self, match: Match, side: int) -> None:
        visibility = self.displays[match].visibility
        if side not in visibility.told and match.seat_at(side):
            visibility.told |= {side}
            self.scheduler.spawn(self.notices.send(_NOTICE, match.id, side))

    async def _compose(self, notice: Notice) -> DirectMessage | None:
        match, side = await self.matches.find(notice.subject_id, Match), notice.number
        if match is None or match.ended or side not in self.displays[match].visibility.told:
            return None
        seat = match.seat_at(side)
        if seat is None:
            return None
        language = self.displays[match].readers_language(seat.player.id)
        return DirectMessage(seat.player.id, LostBoard(match, language))

    async def _has_board(self, match: Match, side: int) -> bool | None:
        """Edit the side's boards, and return whether any is there, or None if Discord is failing.

        Discord reports no deleted message, which is why it takes an edit. Any call that arrives
        from now on is proof, so a player cannot put the answer off by asking for more.
        """
        display = self.displays[match]
        for message in display.serving(side):
            message.edits.confirmed, message.edits.failure = False, None
            message.outdate()
        self.updater.start(match)
        with suppress(TimeoutError):
            async with asyncio.timeout(_PATIENCE_SECONDS):
                while True:
                    boards = display.serving(side)
                    if any(message.edits.confirmed for message in boards):
                        return True
                    if all(message.lost for message in boards):
                        return False
                    if all(message.edits.failure for message in boards):
                        break
                    await display.wait_for_a_call()
        return None
