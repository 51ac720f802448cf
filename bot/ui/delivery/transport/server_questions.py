"""Answers questions about a server, mostly by asking Discord."""

import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

import discord
from cachetools import TTLCache

from bot.core.reach import Reach
from bot.core.server_facts import Obstacle
from bot.runtime.rate_limiter import RateLimiter
from bot.runtime.scheduler import Scheduler
from bot.ui.delivery.transport.routes import Routes
from bot.ui.delivery.transport.server_events import ServerEvents
from bot.ui.discord_internals import Json, fetch_overwrites, guild_from
from bot.ui.failures import DISCORD_ERRORS, report

_UNKNOWN_MEMBER = 10007
_FORMER_MEMBERS_A_SECOND = 5  # that are looked for
_MOST_REMEMBERED, _REMEMBERED_SECONDS = 100, 60  # servers whose answers are kept, and for how long

T = TypeVar("T")

# Only these codes say something lasting about a destination.
_OBSTACLES = {
    code: obstacle
    for obstacle, codes in {
        Obstacle.GONE: (10003, 10004, 10008, 10013),
        Obstacle.CLOSED: (40058, 50001, 50007, 50008, 50013, 50024, 50083, 50278, 160005),
        Obstacle.BLOCKED: (200000, 200001),
    }.items()
    for code in codes
}


def obstacle_of(error: Exception) -> Obstacle | None:
    return _OBSTACLES.get(getattr(error, "code", 0))


@dataclass
class ServerQuestions:
    """The methods that fetch something raise Discord's errors.

    An answer is kept until the server changes, or anyone could use up the bot's calls by clicking.
    """

    client: discord.Client
    scheduler: Scheduler
    reach: Reach
    routes: Routes
    server_events: ServerEvents

    def __post_init__(self) -> None:
        monotonic = self.scheduler.monotonic
        self._sweep = RateLimiter(monotonic, _FORMER_MEMBERS_A_SECOND, burst_seconds=5)
        self._answers: TTLCache[int, dict[object, Any]] = TTLCache(
            _MOST_REMEMBERED, _REMEMBERED_SECONDS, monotonic
        )
        self.server_events.changed.listen(lambda guild_id: self._answers.pop(guild_id, None))

    async def _ask(self, guild_id: int, question: object, call: Callable[[], Awaitable[T]]) -> T:
        """Make a call, unless it has an answer or a lasting refusal already."""
        answers = self._answers.setdefault(guild_id, {})
        if question not in answers:
            await self.routes.wait_for_a_call()
            try:
                answers[question] = await call()
            except discord.HTTPException as error:
                if not obstacle_of(error):
                    raise
                answers[question] = error
        answer: T = answers[question]
        if isinstance(answer, Exception):
            raise answer.with_traceback(None)
        return answer

    async def fetch_own_member(self, guild_id: int) -> discord.Member:
        """Return the bot's member, whose `guild` has the server's roles."""
        assert self.client.user
        fetch_guild = partial(self.client.fetch_guild, guild_id, with_counts=False)
        guild = await self._ask(guild_id, "roles", fetch_guild)
        return await self._ask(guild_id, "me", partial(guild.fetch_member, self.client.user.id))

    async def fetch_overwrites(self, guild_id: int) -> list[Json]:
        call = partial(fetch_overwrites, self.client, guild_id)
        return await self._ask(guild_id, "overwrites", call)

    async def fetch_member(self, guild_id: int, user_id: int) -> discord.Member:
        await self.routes.wait_for_a_call()
        return await guild_from(self.client, {"id": guild_id}).fetch_member(user_id)

    async def has_left(self, guild_id: int, user_id: int) -> bool:
        if self.reach.is_member_of(guild_id):
            await self._sweep.acquire()
            try:
                await self.fetch_member(guild_id, user_id)
            except DISCORD_ERRORS as error:
                report(error, "A member was not found", logging.DEBUG)
                return getattr(error, "code", None) == _UNKNOWN_MEMBER
        return False

    async def posting_obstacle(self, guild_id: int, channel_id: int) -> Obstacle | None:
        if self.reach.is_outside(guild_id):
            return Obstacle.NO_BOT
        allowed = await self._permissions_in(guild_id, channel_id) if channel_id else Obstacle.GONE
        if isinstance(allowed, discord.Permissions):
            return None if allowed.send_messages else Obstacle.CLOSED
        return allowed

    async def existing_role(self, guild_id: int, role_id: int | None) -> int | None:
        deleted = role_id and self.server_events.is_role_deleted(guild_id, role_id)
        return None if deleted else role_id

    async def can_ping(self, guild_id: int, role_id: int, channel_id: int | None) -> bool:
        if not self.reach.is_member_of(guild_id):
            return True
        try:
            me = await self.fetch_own_member(guild_id)
            if (role := me.guild.get_role(role_id)) is None or role.mentionable:
                return role is not None
            allowed = await self._fetch_permissions(me, channel_id) if channel_id else None
        except DISCORD_ERRORS as error:
            report(error, "A role could not be checked")
            return True
        return (me.guild_permissions if allowed is None else allowed).mention_everyone

    async def can_read_history(self, guild_id: int, channel_id: int) -> bool | None:
        """Return whether the bot may list a channel's messages, or None if that is not known."""
        if self.reach.is_outside(guild_id):
            return False
        if (allowed := await self._permissions_in(guild_id, channel_id)) is None:
            return None
        return isinstance(allowed, discord.Permissions) and allowed.read_message_history

    async def channel_name(self, guild_id: int, channel_id: int) -> str | None:
        if not self.reach.is_member_of(guild_id):
            return None
        call = partial(self.client.fetch_channel, channel_id)
        try:
            return getattr(await self._ask(guild_id, ("name", channel_id), call), "name", None)
        except DISCORD_ERRORS as error:
            report(error, "A channel's name was not found", logging.DEBUG)
            return None

    async def _permissions_in(
        self, guild_id: int, channel_id: int
    ) -> discord.Permissions | Obstacle | None:
        """Return what the bot may do in a channel, or None if Discord does not say."""
        try:
            return await self._fetch_permissions(await self.fetch_own_member(guild_id), channel_id)
        except discord.InvalidData:  # the channel is another server's
            return Obstacle.GONE
        except DISCORD_ERRORS as error:
            report(error, "A channel could not be checked")
            return obstacle_of(error)

    async def _fetch_permissions(self, me: discord.Member, channel_id: int) -> discord.Permissions:
        call = partial(me.guild.fetch_channel, channel_id)
        channel = await self._ask(me.guild.id, channel_id, call)
        if isinstance(channel, discord.Thread):
            return await self._fetch_permissions(me, channel.parent_id)
        return channel.permissions_for(me)
