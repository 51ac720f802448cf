"""The Discord client, and the wiring of everything to it."""

import asyncio
import logging

import discord
from discord import app_commands
from discord.ext import commands

from bot.command_sync import sync_commands
from bot.config import Settings
from bot.play.context import Context, Tuning
from bot.play.scheduler import Scheduler
from bot.play.service import Play
from bot.store.database import Database
from bot.ui.courier import Courier
from bot.ui.painter import Painter
from bot.ui.pulse import Pulse
from bot.ui.stage import Stage
from bot.ui.strings import Translator
from bot.ui.tile_upload import TileUpload
from bot.ui.tiles import Tiles
from cogs.admin import Admin
from cogs.base import App
from cogs.duels import Duels
from cogs.guessing import Guessing
from cogs.personal import Personal
from cogs.records import Records
from cogs.routing import Routing
from cogs.solo import Solo
from cogs.viewing import Viewing

log = logging.getLogger(__name__)

_FEATURES = (Routing, Solo, Guessing, Duels, Viewing, Records, Personal, Admin)
# To edit a board after its token has expired, and to post one again if it is deleted.
PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True
)
_CLOSING_SECONDS = 1.5  # for work in hand, and again for the gateway

discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


class Transwordle(commands.AutoShardedBot):
    def __init__(
        self,
        settings: Settings,
        *,
        tuning: Tuning | None = None,
        upload_tiles: bool = True,
        force_sync: bool = False,
    ) -> None:
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(guilds=True),
            max_messages=None,
            member_cache_flags=discord.MemberCacheFlags.none(),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_installs=app_commands.AppInstallationType(guild=True, user=True),
            allowed_contexts=app_commands.AppCommandContext(
                guild=True, dm_channel=True, private_channel=True
            ),
        )
        self.database = Database(settings.database)
        self._scheduler = Scheduler(lambda: discord.utils.utcnow().timestamp())
        context = Context(self.database, self._scheduler, tuning or Tuning(settings.turn_seconds))
        self.play = Play(context)
        tiles = Tiles()
        courier, pulse = Courier(self, self._scheduler), Pulse(self, context.now)
        context.presenter = painter = Painter(self.play, tiles, courier, pulse)
        stage = Stage(self.play, painter)
        self.app = App(self.play, tiles, painter, stage, self.tree, settings.privacy_url)
        self._upload = TileUpload(self, self._scheduler, tiles) if upload_tiles else None
        self._force_sync = force_sync
        self._shards_up: set[int] = set()

    async def login(self, token: str) -> None:
        await self.database.open()  # first, so that a second bot is refused before Discord sees it
        await super().login(token)

    async def add_features(self) -> None:
        for feature in _FEATURES:
            await self.add_cog(feature(self.app))
        self.tree.add_command(self.app.group)
        await self.tree.set_translator(Translator())

    async def setup_hook(self) -> None:
        if self._upload:
            await self._upload.start()
        await self.add_features()
        await self.play.load()
        self._scheduler.spawn(sync_commands(self, self.play.context, self._force_sync))
        link = discord.utils.oauth_url(self.application_id or 0, permissions=PERMISSIONS)
        log.info("Add the bot to a server: %s", link)

    async def on_shard_connect(self, shard_id: int) -> None:
        self._shards_up.add(shard_id)
        self.play.tables.clock.set_online(len(self._shards_up) == self.shard_count)

    async def on_shard_resumed(self, shard_id: int) -> None:
        await self.on_shard_connect(shard_id)

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._shards_up.discard(shard_id)
        self.play.tables.clock.set_online(False)

    async def close(self) -> None:
        await self._scheduler.stop(_CLOSING_SECONDS)
        await asyncio.wait([asyncio.create_task(super().close())], timeout=_CLOSING_SECONDS)
        await self.database.close()
