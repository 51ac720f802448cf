"""Holds a guess to the rules of every server in which others will see it."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Protocol

from bot.core.match import Match
from bot.core.refusal import Refused
from bot.core.sanctions import Sanctions
from bot.core.servers import Servers
from bot.engine.errors import IllegalMove
from bot.engine.words import is_crude


class Audiences(Protocol):
    def of(self, match: Match) -> set[int]:
        """Return the servers in which others can see a game."""


@dataclass
class HouseRules:
    servers: Servers
    sanctions: Sanctions
    audiences: Audiences

    def require_allowed(self, match: Match, player_id: int, typed: str) -> None:
        words = match.game.words
        for guild_id in self.audiences.of(match):
            self.sanctions.require_not_banned(guild_id, player_id)
            if self.servers[guild_id].clean_boards:
                with suppress(IllegalMove):  # the move itself says what is wrong
                    if is_crude(words, words.read(typed)):
                        raise Refused("crude-word")
