"""Reads the gateway's news of servers in discord.py's place, and keeps only what the bot uses.

discord.py would keep every channel, role and thread, which takes a hundred times the memory.
"""

from array import array
from typing import Any

import discord

from bot.core.events import Events
from bot.core.reach import Reach
from bot.runtime.load import Load
from bot.runtime.signal import Signal
from bot.ui.discord_internals import Json, guild_from, intercept, share_the_loop

_TEXT_CHANNELS = (discord.ChannelType.text.value, discord.ChannelType.news.value)
_HIDDEN = 1 << 17  # the flag of a channel that the bot cannot view, whose fields are blanked


class ServerEvents:
    def __init__(self, client: discord.Client, load: Load, reach: Reach, events: Events) -> None:
        self.arrived = Signal[int, list[Json]]()  # a server's id, and its channels
        self.joined = Signal[discord.Guild]()  # with its text channels, and kept by nobody
        self.left = Signal[int]()
        self.changed = Signal[int]()  # anything that permissions depend on
        self.channel_deleted = Signal[int, int]()  # the server's id, and the channel's
        self._client, self._reach, self._events = client, reach, events
        self._load = load
        self._one_just_arrived = False
        self._role_ids: dict[int, array[int]] = {}  # by server
        self._library_ready = intercept(client, "READY", self._ready)
        intercept(client, "GUILD_CREATE", self._guild_create)
        intercept(client, "GUILD_DELETE", self._guild_delete)
        intercept(client, "GUILD_ROLE_CREATE", self._role_create)
        intercept(client, "GUILD_ROLE_DELETE", self._role_delete)
        intercept(client, "CHANNEL_DELETE", self._channel_delete)
        intercept(client, "THREAD_DELETE", self._channel_delete)
        for event in ("CHANNEL_UPDATE", "GUILD_MEMBER_UPDATE", "GUILD_ROLE_UPDATE"):
            intercept(client, event, self._note_change)

    def is_role_deleted(self, guild_id: int, role_id: int) -> bool:
        """Return whether a server is known to have no such role."""
        role_ids = self._role_ids.get(guild_id)
        return role_ids is not None and role_id not in role_ids and self._reach.is_online(guild_id)

    def _ready(self, session: Json) -> None:
        shard_id, shard_count = session["shard"]
        guild_ids = (int(guild["id"]) for guild in session["guilds"])
        self._reach.note_session(shard_id, shard_count, guild_ids)
        self._library_ready(session | {"guilds": []})
        share_the_loop(self._client, shard_id, self._take_arrival)

    def _take_arrival(self) -> bool:
        """Return whether the event just read was a server, which comes with a thousand others."""
        arrived, self._one_just_arrived = self._one_just_arrived, False
        return arrived

    def _guild_create(self, guild: Json) -> None:
        guild_id, unavailable = int(guild["id"]), guild.get("unavailable")
        self._reach.note_server(guild_id, available=not unavailable)
        self._one_just_arrived = self._load.has_passing_work = True
        if unavailable:
            return
        self._role_ids[guild_id] = array("Q", [int(role["id"]) for role in guild.get("roles", ())])
        self.changed.announce(guild_id)
        self.arrived.announce(guild_id, guild.get("channels", []))
        if unavailable is None:
            self.joined.announce(guild_from(self._client, _for_a_welcome(guild)))

    def _guild_delete(self, guild: Json) -> None:
        guild_id = int(guild["id"])
        if guild.get("unavailable"):
            self._reach.note_server(guild_id, available=False)
        else:
            self._role_ids.pop(guild_id, None)
            self._reach.note_removed(guild_id)
            self.left.announce(guild_id)

    def _note_change(self, event: Json) -> None:
        self.changed.announce(int(event.get("guild_id") or 0))

    def _role_create(self, event: Json) -> None:
        self._note_change(event)
        if (role_ids := self._role_ids.get(int(event["guild_id"]))) is not None:
            role_ids.append(int(event["role"]["id"]))

    def _role_delete(self, event: Json) -> None:
        self._note_change(event)
        role_ids, role_id = self._role_ids.get(int(event["guild_id"])), int(event["role_id"])
        if role_ids and role_id in role_ids:
            role_ids.remove(role_id)

    def _channel_delete(self, channel: Json) -> None:
        self._note_change(channel)
        self._events.channel_deleted.announce(int(channel["id"]))
        if guild_id := channel.get("guild_id"):
            self.channel_deleted.announce(int(guild_id), int(channel["id"]))


def _for_a_welcome(guild: Json) -> dict[str, Any]:
    """Return just what choosing a channel needs, since discord.py fails on blanked channels."""
    kept = {key: guild[key] for key in ("id", "roles", "members") if key in guild}
    return kept | {
        "system_channel_id": guild.get("system_channel_id"),
        "channels": [
            channel
            for channel in guild.get("channels", ())
            if channel["type"] in _TEXT_CHANNELS and not (channel.get("flags") or 0) & _HIDDEN
        ],
    }
