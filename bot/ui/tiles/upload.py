"""Uploads the tiles as application emojis.

An emoji's name is a hash of its tile's art. Discord's own list thus says what is there and what is
out of date, and no record of ours can fall out of step with it.

Emojis with earlier art are the fallback until the new ones are uploaded. They are then kept for as
long as there is room, since a solo game can sit idle for any length of time on a board that uses
them.
"""

import asyncio
import hashlib
import logging
import re
import string
from collections.abc import Mapping, Sequence
from contextlib import suppress
from importlib.resources import files

import discord

from bot.runtime.scheduler import Scheduler
from bot.ui.failures import DISCORD_ERRORS, report
from bot.ui.tiles.drawings import Drawing, drawings_in, read_record
from bot.ui.tiles.kits import Tile, Tiles, all_tiles

log = logging.getLogger(__name__)

# A name has only eight characters, since a board spells out every name and 15 rows must fit in a
# message.
_is_tile_name = re.compile("tw5[0-9a-z]{5}").fullmatch
_FOLDER = files("data") / "tiles"
_TOO_MANY_EMOJIS = 30008  # Discord's error code for too many emojis
_LISTING_SECONDS = 2
_FIRST_RETRY_SECONDS = 30
_CHECK_SECONDS = 6 * 3600  # in case someone deletes a tile in the Developer Portal


def art(tile: Tile) -> bytes:
    """Return the tile's PNG image."""
    return (_FOLDER / tile.file_name).read_bytes()


def emoji_names() -> dict[str, Tile]:
    """Map emoji names to tiles, in the order of upload. Tiles without art are left out."""
    symbols = string.digits + string.ascii_lowercase
    names = {}
    for tile in all_tiles():
        if (_FOLDER / tile.file_name).is_file():
            digest = hashlib.sha256(tile.file_name.encode() + art(tile)).digest()
            names["tw5" + "".join(symbols[byte % len(symbols)] for byte in digest[:5])] = tile
    return names


def _drawings() -> list[Drawing]:
    """Return every drawing, newest first, beginning with the art that ships."""
    current = {tile: name for name, tile in emoji_names().items()}
    return [current, *[d for d in reversed(drawings_in(read_record())) if d != current]]


def _deletable_emojis(
    emojis: Mapping[str, discord.Emoji], drawings: Sequence[Drawing]
) -> list[discord.Emoji]:
    """Return the emojis that may be deleted to make room, oldest first.

    Boards had already stopped using these before the latest drawing.
    """
    current, *earlier = drawings
    kept = set(current.values())
    for drawing in earlier:
        kept.update(drawing.values())
        if all(name in emojis for name in drawing.values()):
            break  # no board falls back further than a complete drawing
    return sorted((e for e in emojis.values() if e.name not in kept), key=lambda e: e.id)


class TileUpload:
    def __init__(self, client: discord.Client, scheduler: Scheduler, tiles: Tiles) -> None:
        self._client = client
        self._scheduler = scheduler
        self._tiles = tiles
        self._retry_seconds = _FIRST_RETRY_SECONDS
        self._listed = asyncio.Event()

    async def start(self) -> None:
        """Start the upload, and wait briefly to learn which tiles exist.

        Without the wait, the first boards after a restart would be plain text.
        """
        self._scheduler.spawn(self._run())
        with suppress(TimeoutError):
            await asyncio.wait_for(self._listed.wait(), _LISTING_SECONDS)

    async def _run(self) -> None:
        """Bring Discord's emojis in line with the art, and schedule the next check or retry."""
        try:
            await self._synchronise()
        except DISCORD_ERRORS as error:
            self._listed.set()
            wait = self._retry_seconds
            self._retry_seconds = min(wait * 2, _CHECK_SECONDS)
            full = getattr(error, "code", None) == _TOO_MANY_EMOJIS
            cause = ", since the application has no room for more emojis" if full else ""
            report(error, f"The tile upload stopped{cause}; next try in {wait} s", logging.WARNING)
        else:
            wait = _CHECK_SECONDS
        self._scheduler.after(wait, self._run)

    async def _synchronise(self) -> None:
        drawings = await asyncio.to_thread(_drawings)
        ours = {
            e.name: e
            for e in await self._client.fetch_application_emojis()
            if _is_tile_name(e.name)
        }
        self._use(ours, drawings)
        self._listed.set()
        wanted, spare = drawings[0], _deletable_emojis(ours, drawings)
        missing = {tile: name for tile, name in wanted.items() if name not in ours}
        if missing:
            log.info(
                "Uploading %d tiles. Meanwhile boards use earlier tiles, or else the text style.",
                len(missing),
            )
        for count, (tile, name) in enumerate(missing.items(), len(wanted) - len(missing) + 1):
            await self._scheduler.load.wait_until_calm()
            ours[name] = await self._upload(name, tile, spare)
            self._use(ours, drawings)
            self._retry_seconds = _FIRST_RETRY_SECONDS
            if count % 50 == 0 or count == len(wanted):
                log.info("Tiles: %d of %d.", count, len(wanted))

    def _use(self, emojis: Mapping[str, discord.Emoji], drawings: Sequence[Drawing]) -> None:
        """Make the emojis uploaded so far available to boards."""
        self._tiles.use(
            *[{t: str(emojis[name]) for t, name in d.items() if name in emojis} for d in drawings]
        )

    async def _upload(self, name: str, tile: Tile, spare: list[discord.Emoji]) -> discord.Emoji:
        """Upload one tile, deleting emojis from `spare` if the application has no room."""
        while True:
            try:
                return await self._client.create_application_emoji(name=name, image=art(tile))
            except discord.HTTPException as error:
                if error.code != _TOO_MANY_EMOJIS or not spare:
                    raise
            await spare.pop(0).delete()
