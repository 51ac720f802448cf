"""`transwordle demo`: the real bot on simcord's simulated Discord, in a browser."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from unittest.mock import patch

import simcord
from simcord.backend.cdn import CDN_BASE
from simcord.preview._media import MediaInfo, MediaWorker, _process_media

from bot.client import Transwordle
from bot.config import Settings
from bot.operator.runner import CannotStart, stop_signal
from bot.play.tuning import Tuning
from bot.ui.tiles.upload import art, emoji_names

_decode = cache(_process_media)


async def _decode_here(_: MediaWorker, key: str, blob: bytes, **options: object) -> MediaInfo:
    """simcord starts a process for every image, and a board would take seconds to appear.

    That guards against strangers' files. The only images here are our own tiles.
    """
    return _decode(blob, 0.0)


@asynccontextmanager
async def simulated(tuning: Tuning) -> AsyncIterator[simcord.Env]:
    """The bot with a scratch database, logged in to the simulator and nothing else."""
    with TemporaryDirectory() as folder, patch.object(MediaWorker, "validate", _decode_here):
        bot = Transwordle(Settings(Path(folder, "demo.db")), tuning=tuning)
        try:
            # A click waits for any timer due within settle_timeout, so that is kept short.
            async with simcord.run(bot, shard_count=1, settle_timeout=2.5) as env:
                env.backend.bot_user.name = "Transwordle"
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
                    "You are Fox: press Guess, or type / for the commands.\n"
                    "For a duel, send /duel, and change 'Viewing as' to play each side.\n"
                    "Ctrl+C ends the demo.",
                    flush=True,
                )
                await _keep_time(env, preview, stop)
        except (OSError, simcord.SetupError) as error:
            raise CannotStart(f"Could not serve the demo: {error}") from None


async def _keep_time(env: simcord.Env, preview: Any, stop: asyncio.Event) -> None:
    """Move the simulator's clock along with the real one, and publish what timers change."""
    seen, ahead = len(env.http_requests), env.now().timestamp() - time.monotonic()
    # simcord fails a click that arrives during a tick, so the two take turns.
    turn, act = asyncio.Lock(), preview._action  # noqa: SLF001

    async def act_between_ticks(*click: Any) -> Any:
        async with turn:
            return await act(*click)

    preview._action = act_between_ticks  # noqa: SLF001
    while not stop.is_set():
        await asyncio.sleep(0.5)
        async with turn:
            with suppress(simcord.SetupError):  # the page is taking a screenshot
                await env.advance_time(max(0, time.monotonic() + ahead - env.now().timestamp()))
            preview.capture_time = env.now()  # what the page counts down from
            calls = env.http_requests[seen:]
            # A click publishes its own results, and a refresh makes one under way stale.
            if calls and not any(call.path.endswith("/callback") for call in calls):
                with suppress(simcord.SetupError):
                    await preview.refresh()
            seen += len(calls)
