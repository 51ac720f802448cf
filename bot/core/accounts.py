"""Changes a player's settings, and exports their data."""

from dataclasses import dataclass
from typing import Any

from bot.core.events import Events
from bot.core.matches import Matches
from bot.core.players import PlayerDirectory
from bot.core.refusal import Refused
from bot.runtime.scheduler import Scheduler
from bot.store import export, players
from bot.store.database import Database
from bot.store.records import Player


@dataclass
class Accounts:
    db: Database
    scheduler: Scheduler
    events: Events
    players: PlayerDirectory
    matches: Matches

    async def set_preferences(self, player: Player, **changes: Any) -> None:
        """Store changed settings, and have the player's unfinished games repainted."""
        async with self.players.locks[player.id]:
            new = player.preferences._replace(**changes)
            unfinished = await self.matches.unfinished(player.id)
            await self.db.write(players.save_preferences, player, new)
            player.preferences = new
        for match in unfinished:
            self.events.restyled.announce(match)

    async def note_language_offered(self, player: Player) -> None:
        async with self.players.locks[player.id]:
            player.preferences = player.preferences._replace(was_offered_language=True)
            self.db.write_later(players.save_preferences, player, player.preferences)

    async def export(self, player_id: int, largest_bytes: int) -> export.Export:
        await self.scheduler.load.wait_until_calm()
        file = await self.db.read_slow(export.as_file, player_id, largest_bytes)
        if len(file.content) > largest_bytes:
            raise Refused("export-too-large")
        return file
