"""Telling a player of their turn in a slow game: by a mention beside the board, or else by DM."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from bot.play.games.match import Match
from bot.ui.delivery.displays import Displays
from bot.ui.delivery.live_message import SentPing
from bot.ui.delivery.routes import Routes
from bot.ui.interaction.reply import pinging
from bot.ui.text.markup import message_link
from bot.ui.trouble import Trouble
from bot.ui.views.notices import turn_notice


@dataclass
class TurnNotices:
    displays: Displays
    routes: Routes
    answered: Callable[[Match], Awaitable[None]]

    async def tell(self, match: Match, warning: bool) -> None:
        turn = match.turn
        await self.answered(match)  # the move's own token may be the only way to post
        if match.turn != turn or match.ended or (seat := match.seat_at(turn.side)) is None:
            return
        display = self.displays[match]
        board = next((m for m in display.boards(turn.side) if m.message_id and not m.private), None)
        link = message_link(board.guild_id, board.channel_id, board.message_id) if board else None
        view = turn_notice(match, seat, warning, link)
        if board:
            senders, ping = display.senders_beside(board), pinging(seat.player.id)
            posted = await self.routes.post(board, senders, view=view, allowed_mentions=ping)
            if not isinstance(posted, Trouble):
                board.pings += (SentPing(posted, turn.number),)
                self.displays.tidy(match, board)
                return
        await self.routes.send_dm(seat.player.id, view)
