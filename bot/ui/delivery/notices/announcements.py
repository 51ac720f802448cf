"""Sends morning posts and reminders, slowly enough to leave room for the calls of live games."""

from datetime import UTC, datetime

import discord
from discord import AllowedMentions

from bot.features.daily.digest import Digest
from bot.features.daily.morning_posts import PostFailure
from bot.runtime.rate_limiter import RateLimiter
from bot.runtime.scheduler import Scheduler
from bot.store.mornings import Morning
from bot.store.reminders import Reminder
from bot.ui.actions import PlayToday
from bot.ui.delivery.transport.routes import Routes
from bot.ui.failures import DISCORD_ERRORS, Failure, report
from bot.ui.interaction.reply import pinging
from bot.ui.views.daily.morning_post import morning_post
from bot.ui.views.daily.reminder import reminder_notice

CALLS_A_SECOND = 25
_UNKNOWN_CHANNEL = 10003
_CLOCK_ERROR_SECONDS = 60


class Announcements:
    def __init__(self, client: discord.Client, scheduler: Scheduler, routes: Routes) -> None:
        self._client = client
        self._routes = routes
        self._limiter = RateLimiter(scheduler.monotonic, CALLS_A_SECOND)

    async def post(self, morning: Morning, contents: Digest) -> int | PostFailure:
        try:
            sent = await (await self._channel(morning)).send(
                view=morning_post(morning, contents),
                allowed_mentions=pinging(role_id=morning.role_id),
                nonce=f"{morning.guild_id:x}-{morning.day}",
            )
        except DISCORD_ERRORS as error:
            return _failure(error)
        return sent.id

    async def edit(self, morning: Morning, contents: Digest) -> PostFailure | None:
        try:
            message = (await self._channel(morning)).get_partial_message(morning.message_id or 0)
            view = morning_post(morning, contents)
            await message.edit(view=view, allowed_mentions=AllowedMentions.none())
        except DISCORD_ERRORS as error:
            return _failure(error)
        return None

    async def find(self, morning: Morning) -> int | PostFailure | None:
        """Search the channel for the recorded post, and return its id, or None if it is not there.

        Without Read Message History, Discord lists nothing, so that counts as a closed channel.
        """
        guild = self._client.get_guild(morning.guild_id)
        if not self._client.is_ready() or (guild and guild.unavailable):
            return PostFailure.TRANSIENT
        known = guild and guild.get_channel(morning.sent_to or 0)
        if not (guild and known and known.permissions_for(guild.me).read_message_history):
            return PostFailure.CLOSED
        since = datetime.fromtimestamp((morning.sent_at or 0) - _CLOCK_ERROR_SECONDS, UTC)
        mark = PlayToday(morning.day or 0).custom_id
        try:
            async for message in (await self._channel(morning)).history(after=since):
                if message.author == self._client.user and mark in _custom_ids(message):
                    return message.id
        except DISCORD_ERRORS as error:
            return _failure(error)
        return None

    async def remind(self, reminder: Reminder, last: bool) -> bool:
        """Send a reminder, and return whether Discord forbids DMs to the player."""
        for _ in ("open the DM", "send"):
            await self._limiter.acquire()
        notice = reminder_notice(reminder.language, last)
        return await self._routes.send_dm(reminder.player_id, notice) is Failure.FORBIDDEN

    async def _channel(self, morning: Morning) -> discord.PartialMessageable:
        await self._limiter.acquire()
        return await self._routes.channel(morning.sent_to or 0, morning.guild_id)


def _custom_ids(message: discord.Message) -> list[str | None]:
    parts = discord.ui.LayoutView.from_message(message).walk_children()
    return [getattr(part, "custom_id", None) for part in parts]


def _failure(error: Exception) -> PostFailure:
    failure = report(error, "A morning post did not get through")
    if failure is Failure.TRANSIENT:
        return PostFailure.TRANSIENT
    if failure in (Failure.AUTOMOD, Failure.INVALID_PAYLOAD):
        return PostFailure.BLOCKED
    return (
        PostFailure.GONE if getattr(error, "code", None) == _UNKNOWN_CHANNEL else PostFailure.CLOSED
    )
