"""Finds players, and makes sure that there is never more than one copy of a player in memory."""

from contextlib import suppress

from bot.runtime.cache import Cache
from bot.runtime.locks import Locks
from bot.runtime.scheduler import Scheduler
from bot.store import players
from bot.store.database import Database, StorageError
from bot.store.records import Player


class PlayerDirectory:
    def __init__(self, db: Database, scheduler: Scheduler) -> None:
        self._db = db
        self._scheduler = scheduler
        self.cache: Cache[Player] = Cache(scheduler.monotonic, size=2000)
        # Held while starting or ending anything of a player's, and taken before a game's lock.
        self.locks = Locks()

    async def get(self, player_id: int, name: str) -> Player:
        """Return a player, and keep `name` as their current name."""
        player = await self.cache.get(player_id, self._load)
        if player.name != name:
            stored, player.name = player.name, name
            if stored:
                with suppress(StorageError):  # it is stored with their next game in any case
                    await self._db.write(players.rename, player_id, name)
        return player

    async def note_name(self, player_id: int, name: str) -> None:
        """Keep a player's name current. Every interaction calls it, so it waits for no loading."""
        if (player := self.cache.peek(player_id)) is None:
            self._scheduler.spawn(self.get(player_id, name))
        elif player.name != name:
            await self.get(player_id, name)

    async def stored(self, player_id: int) -> Player:
        """Return a player under the name that they last had."""
        return await self.cache.get(player_id, self._load)

    def canonical(self, loaded: Player) -> Player:
        """Return the one copy in memory of a player who was loaded along with something else."""
        return self.cache.add(loaded.id, loaded)

    async def _load(self, player_id: int) -> Player:
        return await self._db.read(players.load, player_id)
