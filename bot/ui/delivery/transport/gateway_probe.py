"""Asks whether the gateway is really there.

A connection can die without closing. discord.py notices after a minute or two, which is longer
than a turn, and until then no click arrives although edits still work.
"""

import asyncio
import math
from collections.abc import Callable

import discord

from bot.runtime.locks import Locks
from bot.ui.failures import CONNECTION_ERRORS

_NO_ANSWER = (TimeoutError, discord.ConnectionClosed, *CONNECTION_ERRORS)
_FRESH_SECONDS = 2  # Discord allows 120 gateway requests a minute
_ANSWER_SECONDS = 3
# By then discord.py would have closed a dead connection, so it is the question that is at fault.
_LONGEST_SILENCE_SECONDS = 150


class GatewayProbe:
    def __init__(self, client: discord.Client, now: Callable[[], float]) -> None:
        self._client = client
        self._now = now
        self._asking = Locks()
        self._asked_at: dict[int, float] = {}  # by shard
        self._silent_since: dict[int, float] = {}

    async def answers(self, guild_id: int | None) -> bool:
        """Return whether the shard of a server answers a request for the bot's own member.

        A bot that is in no server cannot ask, and takes the gateway on trust.
        """
        client = self._client
        guild = client.get_guild(guild_id or 0) or next(iter(client.guilds), None)
        if guild is None or guild.unavailable or client.user is None:
            return True
        shard = guild.shard_id
        async with self._asking[shard]:
            if self._now() - self._asked_at.get(shard, -math.inf) > _FRESH_SECONDS:
                try:
                    async with asyncio.timeout(_ANSWER_SECONDS):
                        await guild.query_members(user_ids=[client.user.id], cache=False)
                    self._silent_since.pop(shard, None)
                except _NO_ANSWER:
                    self._silent_since.setdefault(shard, self._now())
                self._asked_at[shard] = self._now()
        silent_since = self._silent_since.get(shard)
        return silent_since is None or self._now() - silent_since > _LONGEST_SILENCE_SECONDS
