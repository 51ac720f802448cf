"""Greets a server that has just added the bot."""

from dataclasses import dataclass
from datetime import timedelta

import discord

from bot.core.letters import ChannelPost
from bot.core.notices import Notices
from bot.core.servers import Servers
from bot.runtime.scheduler import Scheduler
from bot.store.notices import Notice
from bot.ui.failures import DISCORD_ERRORS
from bot.ui.text.strings import FALLBACK, language_of
from bot.ui.views.notices import Welcome

_NOTICE = "welcome"
_JUST_JOINED = timedelta(minutes=5)
_USEFUL_SECONDS = 3600


@dataclass
class Welcomes:
    client: discord.Client
    scheduler: Scheduler
    servers: Servers
    notices: Notices

    def __post_init__(self) -> None:
        self.notices.register(_NOTICE, self._compose)

    async def greet(self, guild: discord.Guild) -> None:
        if channel := self._channel_in(guild):
            await self.notices.send(_NOTICE, guild.id, channel.id)

    async def _compose(self, notice: Notice) -> ChannelPost | None:
        if self.scheduler.now() > notice.due_at + _USEFUL_SECONDS:
            return None
        guild_id = notice.subject_id
        language = self.servers[guild_id].language or await self._own_language(guild_id)
        return ChannelPost(notice.subject_id, notice.number, Welcome(language))

    async def _own_language(self, guild_id: int) -> str:
        try:
            guild = await self.client.fetch_guild(guild_id, with_counts=False)
        except DISCORD_ERRORS:
            return FALLBACK
        return language_of(guild.preferred_locale.value)

    def _channel_in(self, guild: discord.Guild) -> discord.TextChannel | None:
        """Return the system channel, or else the first in which everyone can talk."""
        me = guild.me
        # Discord can also report a server as joined when it comes back from an outage.
        if me is None or not me.joined_at or discord.utils.utcnow() - me.joined_at > _JUST_JOINED:
            return None
        talk = [
            c for c in guild.text_channels if c.permissions_for(guild.default_role).send_messages
        ]
        for channel in filter(None, [guild.system_channel, *talk]):
            may_post = channel.permissions_for(me).send_messages
            if may_post and self.servers[guild.id].allows_games(channel.id, None):
                return channel
        return None
