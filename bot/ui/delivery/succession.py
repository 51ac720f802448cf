"""Passing messages on: from invites to their duel, and from a duel to its rematch."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.play.games.match import Match
from bot.play.showable import Showable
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

    def _pass_senders(self, old: Showable, new: Match) -> None:
        for player_id, sender in self.displays[old].senders.items():
            self.displays.note_sender(new, player_id, sender.row).posts = sender.posts
