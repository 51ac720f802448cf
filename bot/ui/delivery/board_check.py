"""Telling the turn clock whether a player has a board to play on."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass

from bot.play.games.clock_policy import Unseen
from bot.play.games.match import Match
from bot.runtime.scheduler import Scheduler
from bot.ui.delivery.displays import Displays
from bot.ui.delivery.gateway_probe import GatewayProbe
from bot.ui.delivery.updater import Updater

_PATIENCE_SECONDS = 10


@dataclass
class BoardCheck:
    scheduler: Scheduler
    displays: Displays
    updater: Updater
    gateway: GatewayProbe

    async def turn_shown_since(self, match: Match) -> float | Unseen:
        display, turn = self.displays[match], match.turn
        guild_id = next((message.guild_id for message in display.serving(turn.side)), None)
        looking = self.scheduler.spawn(self._look(match, turn.side))
        connected = await self.gateway.answers(guild_id)
        unseen: Unseen | None = await looking
        if not connected:
            return Unseen.DISCONNECTED
        if unseen or display.turn_shown is None:
            return unseen or Unseen.DISCORD_FAILING
        return display.turn_shown[1]

    async def opponent_has_board(self, match: Match) -> bool:
        other = 1 - match.game.to_move
        own_board = any(message.side == other for message in self.displays[match].messages)
        return own_board and await self._look(match, other) is not Unseen.NO_BOARD

    async def _look(self, match: Match, side: int) -> Unseen | None:
        """Discord does not tell us of a deleted message, so only an edit shows that it is there."""
        display = self.displays[match]
        for message in display.serving(side):
            message.try_afresh()
            message.reached = False
        self.updater.start(match)
        with suppress(TimeoutError):
            async with asyncio.timeout(_PATIENCE_SECONDS):
                while True:
                    boards = display.serving(side)
                    if any(message.reached for message in boards):
                        return None
                    if all(message.lost for message in boards):
                        return Unseen.NO_BOARD
                    if all(message.trouble for message in boards):
                        break
                    await display.next_outcome()
        return Unseen.DISCORD_FAILING
