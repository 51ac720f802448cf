"""Where people play from, and what each server allows."""

from typing import Any, NamedTuple

from bot.engine.words import languages
from bot.play.refusal import Refused
from bot.runtime.locks import Locks
from bot.runtime.scheduler import Scheduler
from bot.store import servers, standings
from bot.store.database import Database
from bot.store.records import Player, Server

_DEFAULTS = Server()


class Place(NamedTuple):
    guild_id: int | None
    channel_id: int
    parent_id: int | None  # of a thread
    server: Server
    language: str  # of the person's Discord
    forced_private: bool
    alone: bool  # a DM with the bot

    def language_for(self, player: Player, asked: str | None) -> str:
        wishes = (asked, player.preferences.language, self.server.language)
        return next((wish for wish in wishes if wish and wish in languages()), self.language)

    @property
    def games_allowed(self) -> bool:
        channels = self.server.channels
        return not channels or self.channel_id in channels or self.parent_id in channels

    def require_games(self) -> None:
        if not self.games_allowed:
            listed = " ".join(f"<#{channel}>" for channel in self.server.channels)
            raise Refused("wrong-channel", channels=listed)

    def require_duels(self) -> None:
        self.require_games()
        if self.forced_private:
            raise Refused("forced-private")


class Servers:
    def __init__(self, db: Database, scheduler: Scheduler) -> None:
        self._db = db
        self._scheduler = scheduler
        self._settings: dict[int | None, Server] = {}
        self._changing = Locks()

    async def load(self) -> None:
        self._settings.update((await self._db.read(servers.load_all)).items())

    def __getitem__(self, guild_id: int | None) -> Server:
        return self._settings.get(guild_id, _DEFAULTS)

    def may_meet(self, one: int | None, other: int | None) -> bool:
        return one == other or (self[one].other_servers and self[other].other_servers)

    async def change(self, guild_id: int, **changes: Any) -> None:
        async with self._changing[guild_id]:
            server = self[guild_id]._replace(**changes)
            await self._db.write(servers.save, guild_id, server)
            self._settings[guild_id] = server

    async def hidden_players(self, guild_id: int) -> dict[int, str | None]:
        return await self._db.read(servers.hidden_players, guild_id)

    async def set_hidden(self, guild_id: int, player_id: int, hidden: bool) -> None:
        await self._db.write(servers.set_hidden, guild_id, player_id, hidden)

    async def reset_leaderboard(self, guild_id: int) -> None:
        await self._db.write(standings.reset, guild_id, self._scheduler.now())
