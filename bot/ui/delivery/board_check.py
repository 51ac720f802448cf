"""Telling the turn clock whether a player has a board to play on."""

import asyncio
from collections import OrderedDict
from contextlib import suppress
from dataclasses import dataclass, field

from bot.play.games.clock_policy import NoBoard, OnShow, Outage, Sight
from bot.play.games.match import Match
from bot.runtime.scheduler import Scheduler
from bot.ui.delivery.displays import Displays
from bot.ui.delivery.gateway_probe import GatewayProbe
from bot.ui.delivery.routes import Routes
from bot.ui.delivery.updater import Updater
from bot.ui.views.notices import lost_board_notice

_PATIENCE_SECONDS = 10
_DELETED_CHANNELS = 10_000  # that are remembered


@dataclass
class BoardCheck:
    scheduler: Scheduler
    displays: Displays
    updater: Updater
    routes: Routes
    gateway: GatewayProbe
    # By channel: when it was deleted.
    _deleted: OrderedDict[int, float] = field(default_factory=OrderedDict)

    def channel_deleted(self, channel_id: int) -> None:
        self._deleted[channel_id] = self.scheduler.monotonic()
        if len(self._deleted) > _DELETED_CHANNELS:
            self._deleted.popitem(last=False)

    async def check(self, match: Match) -> Sight:
        display, side = self.displays[match], match.game.to_move
        boards = display.serving(side)
        looking = self.scheduler.spawn(self._has_board(match, side))
        connected = await self.gateway.answers(boards[0].guild_id if boards else None)
        has_board = await looking
        if not connected:
            return Outage.DISCONNECTED
        if has_board is None:
            return Outage.DISCORD_FAILING
        if has_board:
            return self.on_show(match)
        self._tell(match, side)
        other = 1 - side
        # A board that the two share has just been tried.
        has_own = any(m.side == other and not m.lost for m in display.serving(other))
        opponent_has_one = has_own and await self._has_board(match, other) is not False
        if not opponent_has_one:
            self._tell(match, other)
        return NoBoard(opponent_has_one, self._shown_for(match))

    def on_show(self, match: Match) -> OnShow:
        visibility = self.displays[match].visibility
        since = visibility.unbroken_since if visibility.turn == match.turn else None
        after_a_loss = visibility.has_lost_a_board(match.turn.side)
        return OnShow(self.scheduler.monotonic() if since is None else since, after_a_loss)

    def _shown_for(self, match: Match) -> float:
        """Only a channel's deletion comes with a time."""
        display = self.displays[match]
        if display.visibility.turn != match.turn:
            return 0
        began = display.visibility.first_shown_at
        ends = [self._deleted.get(m.channel_id, began) for m in display.boards(match.turn.side)]
        return max([began, *ends]) - began

    def _tell(self, match: Match, side: int) -> None:
        visibility = self.displays[match].visibility
        if side not in visibility.told and (seat := match.seat_at(side)):
            visibility.told |= {side}
            self.scheduler.spawn(self.routes.send_dm(seat.player.id, lost_board_notice(match)))

    async def _has_board(self, match: Match, side: int) -> bool | None:
        """None if Discord is failing. It tells us of no deleted message, so this takes an edit.

        Any call that arrives from now on is proof, so asking for more cannot put the answer off.
        """
        display = self.displays[match]
        for message in display.serving(side):
            message.reached, message.trouble = False, None
            message.wanted += 1
        self.updater.start(match)
        with suppress(TimeoutError):
            async with asyncio.timeout(_PATIENCE_SECONDS):
                while True:
                    boards = display.serving(side)
                    if any(message.reached for message in boards):
                        return True
                    if all(message.lost for message in boards):
                        return False
                    if all(message.trouble for message in boards):
                        break
                    await display.next_outcome()
        return None
