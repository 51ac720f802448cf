"""Passing messages on: from invites to their duel, from a duel to its rematch, and so on."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.play.games.match import Match
from bot.play.showable import Showable
from bot.play.tournaments.tournament import Tournament
from bot.runtime.ids import Ids
from bot.ui.delivery import placement
from bot.ui.delivery.displays import Displays
from bot.ui.delivery.live_message import LiveMessage


@dataclass
class Succession:
    ids: Ids
    displays: Displays

    def hand_over(self, invites: Sequence[Showable], duel: Match) -> None:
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
            message.wanted += 1
            displays[duel].messages.append(message)
            displays.store(duel, message)

    def follow_on(self, old: Match, new: Match) -> None:
        """Give a rematch its boards in the channels where the last duel had them."""
        before, display = self.displays[old], self.displays[new]
        self._pass_senders(old, new)
        for last in [message for message in before.messages if message.viewer is None]:
            where = (last.guild_id, last.channel_id, None, last.private, last.bot_present)
            display.messages.append(
                LiveMessage(self.ids.new(), last.side, *where, last.token, wanted=1)
            )

    def announce(self, tournament: Tournament) -> None:
        """Give it a message, if it has none."""
        if not (messages := self.displays[tournament].messages):
            where = (tournament.guild_id, tournament.channel_id, None, False, True)
            messages.append(LiveMessage(self.ids.new(), None, *where, wanted=1))

    def deal(self, tournament: Tournament, match: Match) -> None:
        """Send each player who has no board a private one, by their newest token."""
        display = self.displays[match]
        for seat in match.seats:
            sender = self.displays[tournament].senders.get(seat.player.id)
            if sender and not display.boards(seat.side):
                self.displays.note_sender(match, seat.player.id, sender.row)
                where = (sender.row.guild_id, sender.row.channel_id, None, True, True)
                display.messages.append(LiveMessage(self.ids.new(), seat.side, *where, wanted=1))

    def hand_back(self, match: Match) -> None:
        """A tournament's next game is sent by a token from its last."""
        if match.tournament:
            known = self.displays[match.tournament].senders
            for player_id, sender in self.displays[match].senders.items():
                expires_at = known[player_id].row.token.expires_at if player_id in known else 0
                if sender.row.token.expires_at > expires_at and match.seat_of(player_id):
                    self.displays.note_sender(match.tournament, player_id, sender.row)

    def _pass_senders(self, old: Showable, new: Match) -> None:
        for player_id, sender in self.displays[old].senders.items():
            self.displays.note_sender(new, player_id, sender.row).posts = sender.posts
