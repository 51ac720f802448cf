"""Tells a player of their turn in a slow game: by a mention beside the board, or else by DM."""

from dataclasses import dataclass

from bot.core.match import Match
from bot.ui.delivery.boards.displays import Displays
from bot.ui.delivery.boards.held_changes import HeldChanges
from bot.ui.delivery.boards.live_message import SentPing
from bot.ui.delivery.transport.routes import Routes
from bot.ui.failures import Failure
from bot.ui.interaction.reply import pinging
from bot.ui.views.duels.slow import turn_notice


@dataclass
class TurnNotices:
    displays: Displays
    routes: Routes
    changes: HeldChanges

    async def notify(self, match: Match, warning: bool) -> None:
        """Tell the side to move that it is their turn, or with `warning` that it ends soon."""
        turn = match.turn
        # The token of the move that began this turn may be the only way to post.
        await self.changes.wait_until_answered(match)
        if match.turn != turn or match.ended or (seat := match.seat_at(turn.side)) is None:
            return
        display = self.displays[match]
        public = (m for m in display.boards(turn.side) if m.is_posted and not m.address.private)
        board = next(public, None)
        view = turn_notice(match, seat, warning, board.address.link if board else None)
        if board:
            senders, ping = display.senders_beside(board.address), pinging(seat.player.id)
            posted = await self.routes.post(
                board.address, senders, view=view, allowed_mentions=ping
            )
            if not isinstance(posted, Failure):
                board.pings += (SentPing(posted, turn.number),)
                self.displays.tidy(match, board)
                return
        await self.routes.send_dm(seat.player.id, view)
