"""Finds the games that a player can mean by /guess or /transwordle leave, which name none."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from bot.core.activities import Activities
from bot.core.match import Match
from bot.core.matches import Matches
from bot.core.mode import Mode, Modes
from bot.core.place import Place
from bot.features.coop.mode import CoopMode
from bot.runtime.scheduler import Scheduler
from bot.store import games
from bot.store.database import Database

_TYPING_SECONDS = 60


@dataclass
class GamesAtHand:
    db: Database
    scheduler: Scheduler
    modes: Modes
    activities: Activities
    matches: Matches
    coop: CoopMode

    async def of(self, player_id: int, place: Place) -> list[Match]:
        """Return the player's live games, or else the channel's co-op game and their own."""
        if live := self.activities.of(player_id, Match):
            return live
        here = await self.coop.game_in(place.channel_id)
        return [*filter(None, [here]), *await self.own_games(player_id)]

    async def own_games(self, player_id: int) -> list[Match]:
        """Return the player's unfinished games, except those that belong to a channel."""
        kinds = [kind for kind in self.modes.kinds() if kind != self.coop.kind]
        return await self.matches.unfinished(player_id, kinds)

    async def just_ended(self, player_id: int, at_hand: Sequence[Match]) -> Mode[Any] | None:
        """Return the mode of a game that may have ended while the player typed their guess."""
        if any(match.live for match in at_hand):
            return None
        since = self.scheduler.now() - _TYPING_SECONDS
        kind = await self.db.read(games.kind_just_ended, player_id, self.modes.kinds(), since)
        return self.modes[kind] if kind else None
