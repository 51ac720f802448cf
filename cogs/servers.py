"""Keeps up with servers: the bot's coming and going, and deleted channels."""

from datetime import timedelta

import discord

from bot.client import Transwordle
from bot.cog import Cog
from bot.ui.failures import DISCORD_ERRORS, report
from bot.ui.text.strings import language_of
from bot.ui.views.notices import welcome

_JUST_JOINED = timedelta(minutes=5)


class ServersCog(Cog):
    def __init__(self, bot: Transwordle) -> None:
        super().__init__(bot)
        self.servers = bot.core.servers
        self.housekeeping, self.events = bot.core.housekeeping, bot.core.events

    @Cog.listener()
    async def on_ready(self) -> None:
        for guild in self.bot.guilds:
            self._forget_deleted_channels(guild)
        now = self.housekeeping.latest_now()
        self.bot.scheduler.spawn(
            self.servers.note_present({guild.id for guild in self.bot.guilds}, now)
        )
        self.housekeeping.note_activity()

    @Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        self.servers.note_in_use(guild.id)
        self._forget_deleted_channels(guild)
        if channel := self._welcome_channel(guild):
            language = self.servers[guild.id].language or language_of(guild.preferred_locale)
            try:
                await channel.send(view=welcome(language))
            except DISCORD_ERRORS as error:
                report(error, "A welcome could not be posted")

    @Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        now = self.housekeeping.latest_now()
        self.bot.scheduler.spawn(self.servers.note_left({guild.id}, now))
        self.housekeeping.note_activity()

    @Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        self.events.channel_deleted.announce(channel.id)
        self.bot.scheduler.spawn(self.servers.forget_channels(channel.guild.id, [channel.id]))

    @Cog.listener()
    async def on_raw_thread_delete(self, thread: discord.RawThreadDeleteEvent) -> None:
        self.events.channel_deleted.announce(thread.thread_id)

    def _welcome_channel(self, guild: discord.Guild) -> discord.TextChannel | None:
        """Return the system channel, or else the first in which everyone can talk."""
        me = guild.me
        # Discord also reports a server as joined when it was slow to appear after a start.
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

    def _forget_deleted_channels(self, guild: discord.Guild) -> None:
        """Drop the game channels that were deleted while the bot was away.

        An unavailable server lists no channels at all, and is left alone.
        """
        chosen = self.servers[guild.id].channels
        if guild.channels and (gone := [id_ for id_ in chosen if guild.get_channel(id_) is None]):
            self.bot.scheduler.spawn(self.servers.forget_channels(guild.id, gone))


async def setup(bot: Transwordle) -> None:
    await bot.add_cog(ServersCog(bot))
