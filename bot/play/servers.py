"""Where people play from, and what each server allows."""

from collections.abc import Collection, Set
from typing import Any, NamedTuple

from bot.engine.words import languages
from bot.play.days import UTC
from bot.play.events import Events
from bot.play.refusal import Busy, Refused
from bot.runtime.locks import Locks
from bot.runtime.scheduler import Scheduler
from bot.store import servers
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
    moderator: bool = False  # the person is one here
    busy: bool = False  # the bot has no room for another game

    def wish(self, player: Player, asked: str | None) -> str | None:
        """The language that the player or the server has chosen, if any."""
        wishes = (asked, player.preferences.language, self.server.language)
        return next((wish for wish in wishes if wish and wish in languages()), None)

    def language_for(self, player: Player, asked: str | None) -> str:
        return self.wish(player, asked) or self.language

    def zone_for(self, player: Player) -> str:
        return player.preferences.zone or self.server.zone or UTC

    @property
    def chat_id(self) -> int | None:
        """Of the server, or of a DM between people."""
        return None if self.alone else self.guild_id or self.channel_id

    @property
    def games_allowed(self) -> bool:
        return self.server.allows_games(self.channel_id, self.parent_id)

    def require_channel(self) -> None:
        if not self.games_allowed:
            listed = " ".join(f"<#{channel}>" for channel in self.server.channels)
            raise Refused("wrong-channel", channels=listed)

    def require_games(self) -> None:
        """For a game that would start now."""
        self.require_channel()
        if self.busy:
            raise Busy("busy")

    def require_duels(self) -> None:
        self.require_games()
        if self.forced_private:
            raise Refused("forced-private")

    def require_company(self) -> None:
        """For a game that the whole channel plays, which may be going already."""
        self.require_channel()
        if self.forced_private or self.alone:
            raise Refused("together-alone" if self.alone else "together-forced-private")


class Servers:
    def __init__(self, db: Database, scheduler: Scheduler, events: Events) -> None:
        self._events = events
        self._db = db
        self._scheduler = scheduler
        self._settings: dict[int | None, Server] = {}
        self._departed: set[int] = set()
        self._changing = Locks()

    async def load(self) -> None:
        self._settings.update((await self._db.read(servers.load_all)).items())
        self._departed.update(await self._db.read(servers.departures))

    def __getitem__(self, guild_id: int | None) -> Server:
        return self._settings.get(guild_id, _DEFAULTS)

    def may_meet(self, one: int | None, other: int | None) -> bool:
        return one == other or (self[one].other_servers and self[other].other_servers)

    async def change(self, guild_id: int, **changes: Any) -> None:
        async with self._changing[guild_id]:
            await self._save(guild_id, self[guild_id]._replace(**changes))
        if "zone" in changes:
            self._events.zone_changed.announce(guild_id)

    async def forget_channels(self, guild_id: int, deleted: Collection[int]) -> None:
        """With none left of those that were chosen, games can start in any."""
        async with self._changing[guild_id]:
            server = self[guild_id]
            left = tuple(channel for channel in server.channels if channel not in deleted)
            if left != server.channels:
                await self._save(guild_id, server._replace(channels=left))

    async def note_present(self, guild_ids: Set[int], now: float) -> None:
        """These are all the servers that the bot is in."""
        for guild_id in self._departed & guild_ids:
            self.note_in_use(guild_id)
        await self.note_left(await self._db.read(servers.with_settings) - guild_ids, now)

    async def note_left(self, guild_ids: Set[int], now: float) -> None:
        self._departed.update(guild_ids)
        await self._db.write(servers.note_left, guild_ids, now)

    def note_in_use(self, guild_id: int) -> None:
        """The bot is back, or the server has installed its commands without it."""
        if guild_id in self._departed:
            self._departed.remove(guild_id)
            self._db.write_later(servers.note_back, guild_id)

    async def remove_departed(self, now: float) -> None:
        if self._departed:
            for guild_id in await self._db.write(servers.remove_departed, now):
                self._settings.pop(guild_id, None)
                self._departed.discard(guild_id)

    async def _save(self, guild_id: int, server: Server) -> None:
        await self._db.write(servers.save, guild_id, server)
        self._settings[guild_id] = server

    async def hidden_players(self, guild_id: int) -> dict[int, str | None]:
        return await self._db.read(servers.hidden_players, guild_id)

    async def hidden_ids(self, guild_id: int | None) -> frozenset[int]:
        return frozenset(await self.hidden_players(guild_id) if guild_id else ())

    async def hide(self, guild_id: int, player_id: int, name: str | None) -> None:
        await self._db.write(servers.hide, guild_id, player_id, name)
        self._events.hiding_changed.announce(guild_id, await self.hidden_ids(guild_id))

    async def show(self, guild_id: int, player_id: int) -> None:
        await self._db.write(servers.show, guild_id, player_id)
        self._events.hiding_changed.announce(guild_id, await self.hidden_ids(guild_id))
