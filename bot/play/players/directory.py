"""Finding players. There is never more than one copy of a player in memory."""

from bot.runtime.cache import Cache
from bot.runtime.locks import Locks
from bot.runtime.scheduler import Scheduler
from bot.store import players
from bot.store.database import Database
from bot.store.records import Player


class PlayerDirectory:
    def __init__(self, db: Database, scheduler: Scheduler) -> None:
        self._db = db
        self.cache: Cache[Player] = Cache(scheduler.monotonic, size=2000)
        # Held while starting or ending anything of a player's, and taken before a game's lock.
        self.locks = Locks()

    async def get(self, player_id: int, name: str) -> Player:
        player = await self.cache.get(player_id, self._load)
        player.name = name
        return player

    def the_one(self, loaded: Player) -> Player:
        """The copy to use of a player who was loaded along with something else."""
        return self.cache.add(loaded.id, loaded)

    async def _load(self, player_id: int) -> Player:
        return await self._db.read(players.load, player_id)
