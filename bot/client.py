"""Defines the Discord client, which puts the core, delivery and the features together."""

import asyncio
import logging

import discord
from discord import app_commands
from discord.ext import commands

from bot.command_sync import sync_commands
from bot.config import Settings
from bot.core.assembly import Core
from bot.core.server_facts import ServerFacts
from bot.core.timeouts import Timeouts
from bot.features.assembly import Features
from bot.identifies import Identifies
from bot.runtime.scheduler import Scheduler
from bot.store.database import Database
from bot.tuning import Tuning
from bot.ui.delivery.assembly import Messaging
from bot.ui.delivery.transport.requests import Requests
from bot.ui.interaction.dispatcher import Dispatcher
from bot.ui.text.strings import Translator, translated
from bot.ui.tiles.kits import Tiles
from bot.ui.tiles.upload import TileUpload
from bot.ui.views.renderer import Renderer

log = logging.getLogger(__name__)

# The modules of `cogs`.
EXTENSIONS = (
    "learning",
    "solo",
    "daily",
    "duels",
    "practice",
    "puzzles",
    "rush",
    "coop",
    "tournaments",
    "race",
    "arena",
    "guessing",
    "leaving",
    "viewing",
    "history",
    "lookouts",
    "records",
    "personal",
    "languages",
    "daily_settings",
    "admin",
    "moderation",
    "blocking",
    "channel_check",
    "schedules",
    "setting_up",
    "servers",
)
# To edit a board after its token has expired, and to post one again if it is deleted.
PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True
)
ENDPOINT_ADVICE = (
    "The application has an Interactions Endpoint URL, so no command reaches the bot.\n"
    "In the Developer Portal, under General Information, empty that field."
)
_CLOSING_SECONDS = 1.5  # for work in hand, and again for the gateway

discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


def time_of_day() -> float:
    return discord.utils.utcnow().timestamp()


class Transwordle(commands.AutoShardedBot):
    def __init__(
        self,
        settings: Settings,
        *,
        tuning: Tuning | None = None,
        upload_tiles: bool = True,
        force_sync: bool = False,
    ) -> None:
        self.scheduler = Scheduler(time_of_day)
        self.requests = requests = Requests(self.scheduler)
        super().__init__(
            connector=requests,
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
        self.settings = settings
        self.database = Database(settings.database)
        tuning, tiles = tuning or Tuning(settings.turn_seconds), Tiles()
        self.tuning = tuning
        self.core = core = Core(self.database, self.scheduler, tuning.random)
        self.renderer = Renderer(tiles, self.scheduler.now)
        messaging = Messaging(self, core, self.renderer, requests)
        self.delivery, self.refusals = messaging.delivery, messaging.refusals
        self.welcomes, self.server_events = messaging.welcomes, messaging.server_events
        self.gateway_probe = messaging.gateway_probe
        self.server_facts: ServerFacts = messaging.server_facts
        self._timeouts = Timeouts(
            self.scheduler, core.events, core.reach, core.clock, core.moves, messaging.board_check
        )
        self.features = Features(
            core,
            tuning,
            notices=messaging.notices,
            server_facts=messaging.server_facts,
            roles=messaging.roles,
            audiences=messaging.audiences,
            duel_boards=messaging.handovers,
            tournament_boards=messaging.handovers,
        )
        self.dispatcher = Dispatcher(
            self,
            self.scheduler,
            core.reach,
            core.servers,
            core.sanctions,
            core.players,
            core.housekeeping,
            around_handler=messaging.changes.holding,
            show_refusal=self.refusals.show,
        )
        self.command_group = app_commands.Group(
            name="transwordle", description=translated("command-transwordle")
        )
        self.tree.add_command(self.command_group)
        self.tree.error(self.dispatcher.command_failed)
        self._upload = TileUpload(self, self.scheduler, tiles) if upload_tiles else None
        self._force_sync = force_sync
        self.identifies = Identifies(self.scheduler.monotonic)

    async def login(self, token: str) -> None:
        await self.database.open()  # first, so that a second bot is refused before Discord sees it
        await super().login(token)

    async def load_cogs(self) -> None:
        for name in EXTENSIONS:
            await self.load_extension(f"cogs.{name}")
        await self.tree.set_translator(Translator())

    async def setup_hook(self) -> None:
        if self._upload:
            await self._upload.start()
        await self.load_cogs()
        await self.core.load()
        await self.features.load()
        await self.core.start()
        self.scheduler.spawn(sync_commands(self, self.database, self.scheduler, self._force_sync))
        link = discord.utils.oauth_url(self.application_id or 0, permissions=PERMISSIONS)
        log.info("Add the bot to a server: %s", link)
        if self.application and self.application.interactions_endpoint_url:
            log.error(ENDPOINT_ADVICE)

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        await asyncio.sleep(self.identifies.book(shard_id or 0))

    async def on_shard_connect(self, shard_id: int) -> None:
        self.core.reach.note_shard(shard_id, up=True)

    async def on_shard_resumed(self, shard_id: int) -> None:
        self.core.reach.note_shard(shard_id, up=True)

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self.core.reach.note_shard(shard_id, up=False)

    async def close(self) -> None:
        self.features.duels.slow_clock.set_online(False)  # so that the outage counts from now
        await self.scheduler.stop(_CLOSING_SECONDS)
        await asyncio.wait([asyncio.create_task(super().close())], timeout=_CLOSING_SECONDS)
        await self.database.close()

    async def __aexit__(self, *_: object) -> None:
        # discord.py would wait here, without a limit, for the gateway that `close` gave up on.
        if not self.is_closed():
            await self.close()
