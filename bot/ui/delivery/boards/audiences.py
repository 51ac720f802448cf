"""Tells in which servers others can see a game."""

from dataclasses import dataclass

from bot.core.match import Match
from bot.ui.delivery.boards.displays import Displays


@dataclass
class Audiences:
    displays: Displays

    def of(self, match: Match) -> set[int]:
        """Return the servers with a public board, and those that two people duel from."""
        messages = self.displays[match].messages
        public = [message.address.guild_id for message in messages if not message.address.private]
        seated = [seat.guild_id for seat in match.seats if match.game.sides == len(match.seats) > 1]
        return {guild_id for guild_id in public + seated if guild_id}
