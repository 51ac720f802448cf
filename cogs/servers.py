"""Keeps up with servers: the bot's coming and going, and deleted channels."""

import discord

from bot.client import Transwordle
from bot.cog import Cog
from bot.ui.discord_internals import Json


class ServersCog(Cog):
    def __init__(self, bot: Transwordle) -> None:
        super().__init__(bot)
        self.servers = bot.core.servers
        self.housekeeping, self.reach = bot.core.housekeeping, bot.core.reach
        bot.server_events.arrived.listen(self._forget_deleted_channels)
        bot.server_events.joined.listen(self._joined)
        bot.server_events.left.listen(self._left)
        bot.server_events.channel_deleted.listen(self._channel_deleted)

    @Cog.listener()
    async def on_ready(self) -> None:
        now = self.housekeeping.latest_now()
        self.bot.scheduler.spawn(self.servers.note_present(self.reach.server_ids(), now))
        self.housekeeping.note_activity()

    def _joined(self, guild: discord.Guild) -> None:
        self.servers.note_in_use(guild.id)
        self.bot.scheduler.spawn(self.bot.welcomes.greet(guild))

    def _left(self, guild_id: int) -> None:
        now = self.housekeeping.latest_now()
        self.bot.scheduler.spawn(self.servers.note_left({guild_id}, now))
        self.housekeeping.note_activity()

    def _channel_deleted(self, guild_id: int, channel_id: int) -> None:
        self.bot.scheduler.spawn(self.servers.forget_channels(guild_id, [channel_id]))

    def _forget_deleted_channels(self, guild_id: int, channels: list[Json]) -> None:
        """Drop from the settings the channels that were deleted while the bot was away."""
        server = self.servers[guild_id]
        chosen = {*server.channels, *server.channel_languages}
        if chosen and channels and (gone := chosen - {int(c["id"]) for c in channels}):
            self.bot.scheduler.spawn(self.servers.forget_channels(guild_id, gone))


async def setup(bot: Transwordle) -> None:
    await bot.add_cog(ServersCog(bot))
