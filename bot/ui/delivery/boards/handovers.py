"""Passes messages and tokens on: from invites to their duel, to a rematch, to a dealt game."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.core.match import Match
from bot.core.showable import Showable
from bot.runtime.ids import Ids
from bot.runtime.scheduler import Scheduler
from bot.ui.delivery.boards import placement
from bot.ui.delivery.boards.displays import Displays
from bot.ui.delivery.boards.held_changes import HeldChanges
from bot.ui.delivery.boards.live_message import LiveMessage
from bot.ui.delivery.transport.address import Address

_MARGIN_SECONDS = 200  # for which a board that is sent by a token must stay within its reach


@dataclass
class Handovers:
    """Features call this to give something a message when no interaction asks for one."""

    scheduler: Scheduler
    ids: Ids
    displays: Displays
    changes: HeldChanges

    def hand_over(self, invites: Sequence[Showable], duel: Match) -> None:
        """Turn the messages of accepted invites into the duel's boards."""
        displays = self.displays
        sides = placement.sides_in_duel([displays[invite].messages for invite in invites])
        for invite in invites:
            display = displays[invite]
            display.successor = duel
            self._pass_senders(invite, duel)
            display.messages = [message for message in display.messages if message not in sides]
            for left_behind in display.messages:
                left_behind.stored = ()  # the duel's transaction took every row
                displays.store(invite, left_behind)
        for message, side in sides.items():
            message.side, message.arriving = side, False
            message.outdate()
            displays[duel].messages.append(message)
            displays.store(duel, message)
        self.changes.deliver(duel)

    def follow_on(self, old: Match, new: Match) -> None:
        """Give a rematch its boards in the channels where the last duel had them."""
        self._pass_senders(old, new)
        for last in self.displays[old].messages:
            if last.copy is None:
                self._add(new, last.side, replace(last.address, message_id=None))
        self.changes.deliver(new)

    def ensure_message(
        self, subject: Showable, guild_id: int, channel_id: int, message_id: int | None = None
    ) -> None:
        """Give the subject a public message in a server's channel, if it has none.

        That is `message_id` if one has been posted for it, and otherwise a new one.
        """
        if not self.displays[subject].messages:
            address = Address(
                guild_id=guild_id, channel_id=channel_id, private=False, bot_present=True
            )
            address.message_id = message_id
            message = self._add(subject, None, address)
            if message_id:
                self.displays.store(subject, message)
        self.changes.deliver(subject)

    def can_send_board(self, subject: Showable, player_id: int) -> bool:
        """Return whether the subject has a token of the player's that will last long enough."""
        sender, now = self.displays[subject].senders.get(player_id), self.scheduler.now()
        return sender is not None and sender.row.token.expires_at > now + _MARGIN_SECONDS

    def send_boards(self, subject: Showable, match: Match, earlier: Sequence[Match] = ()) -> None:
        """Give each player who has no board a private one, by the subject's token for them.

        Discord allows a channel few follow-ups, so their own private message becomes the board if
        they have one. That may have shown one of the `earlier` games.
        """
        for old in earlier:  # the token of a last guess comes only after its game has ended
            self.return_tokens(subject, old)
        for seat in match.seats:
            sender = self.displays[subject].senders.get(seat.player.id)
            if sender and not self.displays[match].boards(seat.side):
                self.displays.note_sender(match, seat.player.id, sender.row)
                board = self._add(match, seat.side, Address.private_beside(sender.row))
                if sender.row.message_id:
                    board.address.message_id = sender.row.message_id
                    board.address.token = sender.row.token
                    self._take_from(earlier, board)
        self.changes.deliver(match)

    def move_spectators(self, old: Match, new: Match) -> None:
        """Have the copies that follow one game for its spectators follow another."""
        for last in list(self.displays[old].messages):
            if last.copy and last.side is None and not last.lost:
                copy = self._add(new, None, last.address)
                copy.copy = replace(last.copy, last_row=None)
                self._take_from([old], copy)
        self.changes.deliver(new)

    def _take_from(self, earlier: Sequence[Match], new: LiveMessage) -> None:
        """Stop the earlier games from editing a message, and let their last edit land first."""
        for old in earlier:
            for last in list(self.displays[old].messages):
                if last.address.message_id == new.address.message_id:
                    self.displays.release(old, last)
                    new.edits.lock = last.edits.lock

    def return_tokens(self, subject: Showable, match: Match) -> None:
        """Give the subject the game's tokens that are newer than its own."""
        known = self.displays[subject].senders
        for player_id, sender in self.displays[match].senders.items():
            expires_at = known[player_id].row.token.expires_at if player_id in known else 0
            if sender.row.token.expires_at >= expires_at and match.seat_of(player_id):
                self.displays.note_sender(subject, player_id, sender.row)

    def _add(self, subject: Showable, side: int | None, address: Address) -> LiveMessage:
        message = LiveMessage.unposted(self.ids.new(), side, address)
        self.displays[subject].messages.append(message)
        return message

    def _pass_senders(self, old: Showable, new: Match) -> None:
        for player_id, sender in self.displays[old].senders.items():
            self.displays.note_sender(new, player_id, sender.row).posts = sender.posts
