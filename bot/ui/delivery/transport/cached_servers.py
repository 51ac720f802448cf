"""Answers questions about a server, mostly from what the gateway has told discord.py."""

import logging

import discord

from bot.core.server_facts import Obstacle
from bot.runtime.rate_limiter import RateLimiter
from bot.runtime.scheduler import Scheduler
from bot.ui.failures import DISCORD_ERRORS, report

_UNKNOWN_MEMBER = 10007
_LOOK_UPS_A_SECOND = 5


class CachedServers:
    def __init__(self, client: discord.Client, scheduler: Scheduler) -> None:
        self.client = client
        self._limiter = RateLimiter(scheduler.monotonic, _LOOK_UPS_A_SECOND, burst_seconds=5)

    async def has_left(self, guild_id: int, user_id: int) -> bool:
        if guild := self.client.get_guild(guild_id):
            await self._limiter.acquire()
            try:
                await guild.fetch_member(user_id)
            except DISCORD_ERRORS as error:
                report(error, "A member was not found", logging.DEBUG)
                return getattr(error, "code", None) == _UNKNOWN_MEMBER
        return False

    async def posting_obstacle(self, guild_id: int, channel_id: int) -> Obstacle | None:
        if not self._is_known(guild_id):
            return None
        if (guild := self.client.get_guild(guild_id)) is None:
            return Obstacle.NO_BOT
        if (channel := guild.get_channel(channel_id)) is None:
            return Obstacle.GONE
        return None if channel.permissions_for(guild.me).send_messages else Obstacle.CLOSED

    async def existing_role(self, guild_id: int, role_id: int | None) -> int | None:
        guild = self.client.get_guild(guild_id)
        deleted = role_id and guild and not guild.unavailable and not guild.get_role(role_id)
        return None if deleted else role_id

    async def can_ping(self, guild_id: int, role_id: int, channel_id: int | None) -> bool:
        if (guild := self.client.get_guild(guild_id)) is None or guild.unavailable:
            return True
        role, channel = guild.get_role(role_id), guild.get_channel(channel_id or 0)
        allowed = channel.permissions_for(guild.me) if channel else guild.me.guild_permissions
        return role is not None and (role.mentionable or allowed.mention_everyone)

    async def can_read_history(self, guild_id: int, channel_id: int) -> bool | None:
        """Return whether the bot may list a channel's messages, or None if that is not known."""
        if not self._is_known(guild_id):
            return None
        guild = self.client.get_guild(guild_id)
        channel = guild and guild.get_channel_or_thread(channel_id)
        return bool(guild and channel and channel.permissions_for(guild.me).read_message_history)

    def _is_known(self, guild_id: int) -> bool:
        guild = self.client.get_guild(guild_id)
        return not guild.unavailable if guild else self.client.is_ready()
