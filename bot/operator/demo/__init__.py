"""Runs the real bot on simcord's simulated Discord, in a browser, for `transwordle demo`."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import simcord
from discord import Permissions
from simcord.backend.cdn import CDN_BASE
from simcord.preview._media import MediaInfo, MediaWorker, _process_media

from bot.client import Transwordle
from bot.config import Settings
from bot.operator.demo.page import DemoPage
from bot.operator.runner import CannotStart, stop_signal
from bot.tuning import Tuning
from bot.ui.tiles.upload import art, emoji_names

_CHANNELS = ("transwordle", "general")
# No player is named after an animal, since a duel gives its sides animal badges.
_PLAYERS = ("Comet", "Meteor", "Nebula", "Orbit", "Quasar")
_DAYS_AHEAD = 4  # simcord starts on the date of puzzle #1, which zones west of UTC have not reached
# A click waits for any timer that is due this soon, so it is kept short.
_SETTLE_SECONDS = 2.5
# If the computer thought faster, the click would wait for it and show both rows at once.
_THINK_SECONDS = (_SETTLE_SECONDS + 0.1, _SETTLE_SECONDS + 0.5)

_decode = cache(_process_media)


async def _decode_in_process(_: MediaWorker, key: str, blob: bytes, **options: object) -> MediaInfo:
    """Decode an image in this process.

    simcord starts a process for every image, so a board would take seconds to appear. That guards
    against untrusted files, but the only images here are our own tiles.
    """
    return _decode(blob, 0.0)


@asynccontextmanager
async def simulated(tuning: Tuning) -> AsyncIterator[simcord.Env]:
    """Run the bot on a temporary database, connected only to the simulator."""
    with TemporaryDirectory() as folder, patch.object(MediaWorker, "validate", _decode_in_process):
        bot = Transwordle(Settings(Path(folder, "demo.db")), tuning=tuning)
        try:
            async with simcord.run(bot, shard_count=1, settle_timeout=_SETTLE_SECONDS) as env:
                env.backend.bot_user.name = "Transwordle"
                yield env
        finally:
            await bot.database.close()  # simcord never closes the bot


def tile_assets(env: simcord.Env) -> dict[str, tuple[str, bytes]]:
    """Return each tile's file name and image by URL, since simcord keeps no uploaded images."""
    tiles = emoji_names()
    return {
        f"{CDN_BASE}/emojis/{emoji.id}.png": (f"{emoji.id}.png", art(tiles[emoji.name]))
        for emoji in env.backend.application_emojis.values()
    }


async def serve(turn_seconds: float, port: int | None) -> None:
    """Set up a simulated server with players, and serve its page until a signal stops it."""
    stop = stop_signal()
    async with simulated(Tuning(turn_seconds, _THINK_SECONDS, _THINK_SECONDS[0])) as env:
        await env.advance_time(_DAYS_AHEAD * 86_400)
        guild = env.create_guild("Transwordle demo")
        channels = [guild.create_text_channel(name) for name in _CHANNELS]
        people = [guild.add_member(env.create_user(name)) for name in _PLAYERS]
        admins = guild.create_role("Admins", permissions=Permissions(manage_guild=True))
        people.append(guild.add_member(env.create_user("Admin"), roles=[admins]))
        await env.settle()  # what the bot says on joining belongs above the board
        await people[0].slash(channels[0], "transwordle solo")
        page = DemoPage(env, channels, people, tile_assets(env), port or 0)
        try:
            async with page:
                print(
                    f"Open {page.url}\n"
                    f"You are {_PLAYERS[0]}: press Guess, or type / for the commands.\n"
                    "For a duel, send /duel, and change 'Viewing as' to play each side.\n"
                    "For something harder, send /transwordle puzzle or rush.\n"
                    "For all at once, send /transwordle coop, race or arena.\n"
                    "For the server's settings, view as Admin and send /transwordle-admin.\n"
                    "Ctrl+C ends the demo.",
                    flush=True,
                )
                await page.keep_time(stop)
        except (OSError, OverflowError, simcord.SetupError) as error:
            raise CannotStart(f"Could not serve the demo: {error}") from None
