"""`transwordle demo`: the real bot on simcord's simulated Discord, in a browser."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import simcord
from simcord.backend.cdn import CDN_BASE

from bot.client import Transwordle
from bot.config import Settings
from bot.play.context import Tuning
from bot.runner import CannotStart, stop_signal
from bot.ui.tile_upload import art, emoji_names


@asynccontextmanager
async def simulated(tuning: Tuning) -> AsyncIterator[simcord.Env]:
    """The bot with a scratch database, logged in to the simulator and nothing else."""
    with TemporaryDirectory() as folder:
        bot = Transwordle(Settings(Path(folder, "demo.db")), tuning=tuning)
        try:
            async with simcord.run(bot, shard_count=1, settle_timeout=8) as env:
                yield env
        finally:
            await bot.database.close()  # simcord never closes the bot


def tile_assets(env: simcord.Env) -> dict[str, tuple[str, bytes]]:
    """simcord keeps no uploaded images, so its page is given them apart."""
    tiles = emoji_names()
    return {
        f"{CDN_BASE}/emojis/{emoji.id}.png": (f"{emoji.id}.png", art(tiles[emoji.name]))
        for emoji in env.backend.application_emojis.values()
    }


async def serve(turn_seconds: float, port: int | None) -> None:
    stop = stop_signal()
    async with simulated(Tuning(turn_seconds)) as env:
        guild = env.create_guild("Transwordle demo")
        channel = guild.create_text_channel("transwordle")
        fox, panda = (guild.add_member(env.create_user(name)) for name in ("Fox", "Panda"))
        await fox.slash(channel, "transwordle solo")
        page = env.preview(
            channel, viewers=[fox, panda], layout="channel", assets=tile_assets(env), port=port
        )
        try:
            async with page as preview:
                print(
                    f"Open {preview.url}\n"
                    "You are Fox: press Guess, or type / for the commands. For a duel, send /duel,\n"
                    "then switch the viewer to Panda to accept it. Ctrl+C ends the demo.",
                    flush=True,
                )
                await _keep_time(env, preview, stop)
        except (OSError, simcord.SetupError) as error:
            raise CannotStart(f"Could not serve the demo: {error}") from None


async def _keep_time(env: simcord.Env, preview: Any, stop: asyncio.Event) -> None:
    """Move the simulator's clock along with the real one, and publish what timers change."""
    seen, ahead = len(env.http_requests), env.now().timestamp() - time.monotonic()
    while not stop.is_set():
        await asyncio.sleep(0.5)
        with suppress(simcord.SetupError):  # a click is being handled
            await env.advance_time(max(0, time.monotonic() + ahead - env.now().timestamp()))
            calls = env.http_requests[seen:]
            # Only when needed, since a refresh makes a click that is under way stale.
            if any(not call.path.endswith("/callback") for call in calls):
                await preview.refresh()
            seen += len(calls)
