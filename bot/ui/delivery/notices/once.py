"""Posts a notice's message in a channel so that it arrives once, however often it is tried."""

import re
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

import discord
from discord import AllowedMentions

from bot.core.letters import Arrived, Outcome, TryAgain
from bot.core.server_facts import Obstacle
from bot.runtime.rate_limiter import RateLimiter
from bot.runtime.scheduler import Scheduler
from bot.store.notices import Notice
from bot.ui.delivery.transport.routes import Routes
from bot.ui.delivery.transport.server_questions import ServerQuestions, obstacle_of
from bot.ui.discord_internals import Layout
from bot.ui.failures import DISCORD_ERRORS, report
from bot.ui.views.components import BUTTON, TEXT, Item, walk

_CALLS_A_SECOND = 25  # which leaves room for the calls of live games
_NONCE_SECONDS = 120  # for which Discord can be trusted to drop a second copy
_CLOCK_ERROR_SECONDS = 60
_MOST_SEARCHED = 1000  # messages


def outcome_of(error: Exception) -> Obstacle | TryAgain:
    report(error, "A notice did not get through")
    return obstacle_of(error) or TryAgain.FAILED


@dataclass
class Once:
    client: discord.Client
    scheduler: Scheduler
    routes: Routes
    servers: ServerQuestions

    def __post_init__(self) -> None:
        self._limiter = RateLimiter(self.scheduler.monotonic, _CALLS_A_SECOND)

    async def post(
        self,
        notice: Notice,
        guild_id: int | None,
        channel_id: int,
        view: Layout,
        pings: AllowedMentions,
    ) -> Outcome | TryAgain:
        tried_at = notice.first_tried_at
        nonce_may_be_stale = tried_at and self.scheduler.now() - tried_at > _NONCE_SECONDS
        if nonce_may_be_stale and (earlier := await self._look(notice, guild_id, channel_id, view)):
            return earlier
        # With its time, since a database that is restored from a backup uses its ids again.
        nonce = f"{notice.id:x}-{int(notice.due_at):x}"
        try:
            channel = await self.channel(guild_id, channel_id)
            sent = await channel.send(view=view, allowed_mentions=pings, nonce=nonce)
        except DISCORD_ERRORS as error:
            return outcome_of(error)
        return Arrived(channel_id, sent.id)

    async def channel(self, guild_id: int | None, channel_id: int) -> discord.PartialMessageable:
        """Wait until a notice may make a call, and return the channel to make it on."""
        await self._limiter.acquire()
        return await self.routes.channel(channel_id, guild_id)

    async def _look(
        self, notice: Notice, guild_id: int | None, channel_id: int, view: Layout
    ) -> Outcome | TryAgain | None:
        """Look in the channel for an earlier try, and return None if the message should be sent."""
        # Without Read Message History, Discord lists nothing rather than refuse.
        may_look = not guild_id or await self.servers.can_read_history(guild_id, channel_id)
        if may_look is None:
            return TryAgain.UNCHECKED
        if not may_look:  # a try that was cut off has most likely arrived, unlike one that failed
            return Arrived(channel_id, None) if notice.interrupted else None
        since = datetime.fromtimestamp((notice.first_tried_at or 0) - _CLOCK_ERROR_SECONDS, UTC)
        try:
            channel = await self.channel(guild_id, channel_id)
            async for message in channel.history(after=since, limit=_MOST_SEARCHED):
                if message.author != self.client.user:
                    continue
                posted: list[Any] = [component.to_dict() for component in message.components]
                if _mark(posted) == _mark(view.components):
                    return Arrived(channel_id, message.id)
        except DISCORD_ERRORS as error:
            outcome = outcome_of(error)
            return outcome if isinstance(outcome, Obstacle) else TryAgain.UNCHECKED
        return None


def _mark(components: list[Item]) -> list[str | None]:
    """Return what a message is recognised by: its first line, and the id of its last button."""
    parts = list(walk(components))
    lines = [part["content"].partition("\n")[0] for part in parts if part["type"] == TEXT]
    # An outage can move a deadline between two tries.
    lines = [re.sub("<t:.*?>", "", line) for line in lines[:1]]
    return [*lines, *[part.get("custom_id") for part in parts if part["type"] == BUTTON][-1:]]
