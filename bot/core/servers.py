"""Keeps each server's settings."""

from collections.abc import Collection, Set
from typing import Any

from bot.core.events import Events
from bot.core.refusal import Refused
from bot.runtime.locks import Locks
from bot.runtime.scheduler import Scheduler
from bot.store import sanctions, servers
from bot.store.database import Database
from bot.store.records import Server

MOST_CHANNEL_LANGUAGES = 25
_DEFAULTS = Server()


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

    async def change(self, guild_id: int, **changes: Any) -> None:
        async with self._changing[guild_id]:
            await self._save(guild_id, self[guild_id]._replace(**changes))
        if "zone" in changes:
            self._events.zone_changed.announce(guild_id)

    async def set_channel_language(self, guild_id: int, channel_id: int, code: str | None) -> None:
        async with self._changing[guild_id]:
            others = {k: v for k, v in self[guild_id].channel_languages.items() if k != channel_id}
            if code and len(others) >= MOST_CHANNEL_LANGUAGES:
                raise Refused("channel-languages-full", most=MOST_CHANNEL_LANGUAGES)
            chosen = others | {channel_id: code} if code else others
            await self._save(guild_id, self[guild_id]._replace(channel_languages=chosen))

    async def settle_daily_language(self, guild_id: int, code: str) -> None:
        """Give a server's daily puzzle a language, unless it has begun with one."""
        if self[guild_id].daily_language is None:
            await self.change(guild_id, daily_language=code)

    async def forget_channels(self, guild_id: int, deleted: Collection[int]) -> None:
        """Remove deleted channels from the settings. With no game channel left, any will do."""
        async with self._changing[guild_id]:
            server = self[guild_id]
            left = server._replace(
                channels=tuple(channel for channel in server.channels if channel not in deleted),
                channel_languages={
                    id_: code
                    for id_, code in server.channel_languages.items()
                    if id_ not in deleted
                },
            )
            if left != server:
                await self._save(guild_id, left)

    async def note_present(self, guild_ids: Set[int], now: float) -> None:
        """Take `guild_ids` as all the servers that the bot is in, and mark the others as left."""
        for guild_id in self._departed & guild_ids:
            self.note_in_use(guild_id)
        await self.note_left(await self._db.read(servers.with_settings) - guild_ids, now)

    async def note_left(self, guild_ids: Set[int], now: float) -> None:
        self._departed.update(guild_ids)
        await self._db.write(servers.note_left, guild_ids, now)

    def note_in_use(self, guild_id: int) -> None:
        """Keep a server's settings after all: the bot is back, or its commands are installed."""
        if guild_id in self._departed:
            self._departed.remove(guild_id)
            self._db.write_later(servers.note_back, guild_id)

    async def remove_departed(self, now: float) -> None:
        """Delete the settings of servers that the bot left long enough ago."""
        if self._departed:
            for guild_id in await self._db.write(servers.remove_departed, now):
                self._settings.pop(guild_id, None)
                self._departed.discard(guild_id)

    async def _save(self, guild_id: int, server: Server) -> None:
        await self._db.write(servers.save, guild_id, server)
        self._settings[guild_id] = server

    async def hidden_ids(self, guild_id: int | None) -> frozenset[int]:
        """Return the players whom a server does not name: the hidden and the banned."""
        return await self._db.read(sanctions.unlisted_ids, guild_id or 0)
