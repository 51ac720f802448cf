"""Finds games, and makes sure that there is never more than one copy of a game in memory."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import TypeVar

from bot.core.activities import Activities
from bot.core.match import Match
from bot.core.mode import Modes
from bot.core.players import PlayerDirectory
from bot.core.refusal import Refused
from bot.runtime.cache import Cache
from bot.runtime.scheduler import Scheduler
from bot.store import games
from bot.store.database import Database, StorageError
from bot.store.games import GameRow

M = TypeVar("M", bound=Match)


@dataclass
class Matches:
    db: Database
    scheduler: Scheduler
    modes: Modes
    players: PlayerDirectory
    activities: Activities
    cache: Cache[Match] = field(init=False)
    _deletions: int = 0  # of players' data, so far

    def __post_init__(self) -> None:
        self.cache = Cache(self.scheduler.monotonic, size=2000)

    async def load_live(self) -> list[Match]:
        live = {mode.kind: mode.sides for mode in self.modes if mode.live}
        matches = [await self._restore(r) for r in await self.db.read(games.load_unfinished, live)]
        for match in matches:
            self.track(match)
        return matches

    async def get(self, game_id: int) -> Match:
        """Return a game from memory or from the database, or refuse if it has been deleted."""
        return await self.cache.get(game_id, self._load)

    async def find(self, game_id: int, match_type: type[M]) -> M | None:
        """Return a game, or None if it has been deleted or is not of that type."""
        with suppress(Refused):
            if isinstance(match := await self.get(game_id), match_type):
                return match
        return None

    async def unfinished(self, player_id: int, kinds: Sequence[str] | None = None) -> list[Match]:
        """Return the player's unfinished games of some kinds, or of every kind, oldest first."""
        ids = await self.db.read(games.unfinished, player_id, kinds or self.modes.kinds())
        return [match for game_id in ids if not (match := await self.get(game_id)).ended]

    def track(self, match: Match) -> None:
        """Put a game in the cache. If it is live, mark its players as busy with it."""
        self.cache.add(match.id, match)
        if match.live:
            for player in match.players:
                self.activities.add(player.id, match)

    def free_players(self, match: Match) -> None:
        """Mark the players as no longer busy with a game that has stopped being live."""
        for player in match.players:
            self.activities.remove(player.id, match)

    def note_deletion(self) -> None:
        """Have the games that are being loaded read again, since a player's rows have just gone."""
        self._deletions += 1

    async def _load(self, game_id: int) -> Match:
        while True:
            deletions = self._deletions
            try:
                match = await self._read(game_id)
            except StorageError:
                if deletions == self._deletions:
                    raise
            else:
                if deletions == self._deletions:
                    return match

    async def _read(self, game_id: int) -> Match:
        row = await self.db.read(games.load, game_id, {m.kind: m.sides for m in self.modes})
        if row is None:
            raise Refused("game-gone")
        return await self._restore(row)

    async def _restore(self, row: GameRow) -> Match:
        for seat in row.seats:
            seat.player = self.players.canonical(seat.player)
        match: Match = await self.modes[row.kind].restore(row)
        match.stored, match.deadline = row.shown, row.deadline
        return match
