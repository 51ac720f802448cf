"""Asks whether the gateway is really there.

A connection can die without closing. discord.py notices after a minute or two, which is longer
than a turn, and until then no click arrives although edits still work.
"""

import asyncio
import math
from collections.abc import Callable

import discord

from bot.core.reach import Reach
from bot.runtime.locks import Locks
from bot.ui.discord_internals import Json, intercept, request_own_member
from bot.ui.failures import CONNECTION_ERRORS

_NO_ANSWER = (TimeoutError, discord.ConnectionClosed, *CONNECTION_ERRORS)
_FRESH_SECONDS = 2  # Discord allows 120 gateway requests a minute
_ANSWER_SECONDS = 3
# By then discord.py would have closed a dead connection, so it is the question that is at fault.
_LONGEST_SILENCE_SECONDS = 150


class GatewayProbe:
    def __init__(self, client: discord.Client, reach: Reach, now: Callable[[], float]) -> None:
        self._client, self._reach, self._now = client, reach, now
        self._asking = Locks()
        self._answered: dict[int, asyncio.Event] = {}  # by shard
        self._asked_at: dict[int, float] = {}
        self._silent_since: dict[int, float] = {}
        intercept(client, "GUILD_MEMBERS_CHUNK", self._note_answer)

    async def answers(self, guild_id: int | None) -> bool:
        """Return whether the shard of a server answers a request for the bot's own member.

        A shard that has no server cannot be asked, and is taken on trust.
        """
        if not self._reach.is_online(guild_id):
            return False
        shard = self._reach.shard_of(guild_id)
        async with self._asking[shard]:
            about = next(self._reach.available_servers(shard), None)
            if about and self._now() - self._asked_at.get(shard, -math.inf) > _FRESH_SECONDS:
                await self._ask(shard, about)
        silent_since = self._silent_since.get(shard)
        return silent_since is None or self._now() - silent_since > _LONGEST_SILENCE_SECONDS

    async def _ask(self, shard: int, guild_id: int) -> None:
        answered = self._answered[shard] = asyncio.Event()
        try:
            async with asyncio.timeout(_ANSWER_SECONDS):
                await request_own_member(self._client, guild_id)
                await answered.wait()
            self._silent_since.pop(shard, None)
        except _NO_ANSWER:
            self._silent_since.setdefault(shard, self._now())
        self._asked_at[shard] = self._now()

    def _note_answer(self, chunk: Json) -> None:
        if answered := self._answered.pop(self._reach.shard_of(int(chunk["guild_id"])), None):
            answered.set()
