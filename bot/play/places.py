"""Where people play from, and what each server allows."""

from typing import Any, NamedTuple

from bot.engine.words import languages
from bot.play.cache import Locks
from bot.play.context import Context
from bot.play.refusal import Refused
from bot.store import servers, standings
from bot.store.records import Player, Server


class Place(NamedTuple):
    guild_id: int | None
    channel_id: int
    parent_id: int | None  # of a thread
    language: str  # of the person's Discord
    forced_private: bool
    alone: bool  # a DM with the bot


class Servers:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._settings: dict[int | None, Server] = {}
        self._changing = Locks()

    async def load(self) -> None:
        self._settings.update((await self._context.db.read(servers.load_all)).items())

    def __getitem__(self, guild_id: int | None) -> Server:
        return self._settings.get(guild_id) or Server()

    async def change(self, guild_id: int, **changes: Any) -> None:
        async with self._changing[guild_id]:
            server = self[guild_id]._replace(**changes)
            await self._context.db.write(servers.save, guild_id, server)
            self._settings[guild_id] = server

    async def hidden_players(self, guild_id: int) -> dict[int, str | None]:
        return await self._context.db.read(servers.hidden_players, guild_id)

    async def set_hidden(self, guild_id: int, player_id: int, hidden: bool) -> None:
        await self._context.db.write(servers.set_hidden, guild_id, player_id, hidden)

    async def reset_leaderboard(self, guild_id: int) -> None:
        await self._context.db.write(standings.reset, guild_id, self._context.now())

    def language(self, asked: str | None, player: Player, place: Place) -> str:
        wishes = (asked, player.preferences.language, self[place.guild_id].language)
        return next((wish for wish in wishes if wish and wish in languages()), place.language)

    def may_meet(self, one: int | None, other: int | None) -> bool:
        return one == other or (self[one].other_servers and self[other].other_servers)

    def allows_games(self, place: Place) -> bool:
        channels = self[place.guild_id].channels
        return not channels or place.channel_id in channels or place.parent_id in channels

    def require_games(self, place: Place) -> None:
        if not self.allows_games(place):
            listed = " ".join(f"<#{channel}>" for channel in self[place.guild_id].channels)
            raise Refused("wrong-channel", channels=listed)

    def require_duels(self, place: Place) -> None:
        self.require_games(place)
        if place.forced_private:
            raise Refused("forced-private")
