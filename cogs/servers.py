"""Keeps up with servers: the bot's coming and going, and deleted channels."""

import discord

from bot.client import Transwordle
from bot.cog import Cog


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
        self.bot.scheduler.spawn(self.bot.welcomes.greet(guild))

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

    def _forget_deleted_channels(self, guild: discord.Guild) -> None:
        """Drop the game channels that were deleted while the bot was away.

        An unavailable server lists no channels at all, and is left alone.
        """
        chosen = self.servers[guild.id].channels
        if guild.channels and (gone := [id_ for id_ in chosen if guild.get_channel(id_) is None]):
            self.bot.scheduler.spawn(self.servers.forget_channels(guild.id, gone))


async def setup(bot: Transwordle) -> None:
    await bot.add_cog(ServersCog(bot))
