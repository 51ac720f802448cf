"""Uploading the tiles as application emojis.

An emoji's name is a hash of its tile's art. Discord's own list thus says what is there and what
is out of date, and no record of ours can fall out of step with it.
"""

import asyncio
import hashlib
import logging
import re
import string
from contextlib import suppress
from importlib.resources import files

import discord

from bot.runtime.scheduler import Scheduler
from bot.ui.tiles.kits import Tile, Tiles, all_tiles
from bot.ui.trouble import DISCORD_ERRORS, report

log = logging.getLogger(__name__)

# Eight characters: a board spells out every name, and 15 rows must fit in a message.
_OURS = re.compile("tw5[0-9a-z]{5}").fullmatch
_FOLDER = files("data") / "tiles"
_EMOJI_CAP = 30008
_LISTING_SECONDS = 2
_FIRST_RETRY_SECONDS = 30
_CHECK_SECONDS = 6 * 3600  # in case someone deletes a tile in the Developer Portal


def art(tile: Tile) -> bytes:
    return (_FOLDER / tile.file_name).read_bytes()


def emoji_names() -> dict[str, Tile]:
    """The name of each tile that has art, in the order of upload."""
    symbols = string.digits + string.ascii_lowercase
    names = {}
    for tile in all_tiles():
        if (_FOLDER / tile.file_name).is_file():
            digest = hashlib.sha256(tile.file_name.encode() + art(tile)).digest()
            names["tw5" + "".join(symbols[byte % len(symbols)] for byte in digest[:5])] = tile
    return names


class TileUpload:
    def __init__(self, client: discord.Client, scheduler: Scheduler, tiles: Tiles) -> None:
        self._client = client
        self._scheduler = scheduler
        self._tiles = tiles
        self._retry_seconds = _FIRST_RETRY_SECONDS
        self._listed = asyncio.Event()

    async def start(self) -> None:
        """Returns once it is known which tiles exist, so that a restart shows no text boards."""
        self._scheduler.spawn(self._run())
        with suppress(TimeoutError):
            await asyncio.wait_for(self._listed.wait(), _LISTING_SECONDS)

    async def _run(self) -> None:
        """Bring Discord's emojis in line with the art, and plan the next check."""
        try:
            await self._synchronise()
        except DISCORD_ERRORS as error:
            self._listed.set()
            wait = self._retry_seconds
            self._retry_seconds = min(wait * 2, _CHECK_SECONDS)
            full = getattr(error, "code", None) == _EMOJI_CAP
            cause = ", since the application has no room for more emojis" if full else ""
            report(error, f"The tile upload stopped{cause}; next try in {wait} s", logging.WARNING)
        else:
            wait = _CHECK_SECONDS
        self._scheduler.after(wait, self._run)

    async def _synchronise(self) -> None:
        wanted = await asyncio.to_thread(emoji_names)
        ours = [e for e in await self._client.fetch_application_emojis() if _OURS(e.name)]
        present = {wanted[emoji.name]: str(emoji) for emoji in ours if emoji.name in wanted}
        self._tiles.use(present)
        self._listed.set()
        missing = {name: tile for name, tile in wanted.items() if tile not in present}
        if missing:
            log.info("Uploading %d tiles. Boards use the text style meanwhile.", len(missing))
        for name, tile in missing.items():
            present[tile] = str(
                await self._client.create_application_emoji(name=name, image=art(tile))
            )
            self._tiles.use(present)
            self._retry_seconds = _FIRST_RETRY_SECONDS
            if len(present) % 50 == 0 or len(present) == len(wanted):
                log.info("Tiles: %d of %d.", len(present), len(wanted))
        for emoji in ours:
            if emoji.name not in wanted:
                await emoji.delete()
