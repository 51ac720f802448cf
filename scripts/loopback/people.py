"""People using the bot through the loopback server, and reading what it shows."""

import asyncio
import re
import time
from collections.abc import Callable, Iterator
from contextlib import suppress

from bot.engine import load_words
from bot.engine.deduction import Clue
from bot.ui.tiles.drawings import drawings_in, read_record
from scripts.loopback.gateway import Json
from scripts.loopback.server import CHANNEL_ID, Discord, Interaction, member, user

MISSES = sorted(load_words("en").guesses - set(load_words("en").answers))  # never hidden
_TILES = {name: tile for d in drawings_in(read_record()) for tile, name in d.items()}


def _parts(parent: Json) -> Iterator[Json]:
    for part in parent.get("components", ()):
        yield part
        yield from _parts(part)


def text(message: Json) -> str:
    return (
        "\n".join(part["content"] for part in _parts(message) if part["type"] == 10)
        or message["content"]
    )


def controls(message: Json) -> Iterator[str]:
    return (part["custom_id"] for part in _parts(message) if "custom_id" in part)


def button(message: Json, action: str) -> str | None:
    return next((id_ for id_ in controls(message) if action in id_.split(":")[:2]), None)


def clues(message: Json) -> list[Clue]:
    """The rows on a board of tiles."""
    found: list[Clue] = []
    for line in text(message).splitlines():
        tiles = [_TILES[name] for name in re.findall(r"<:(\w+):", line)]
        colours = tuple(tile.colour for tile in tiles if tile.colour is not None)
        if len(tiles) == len(colours) == 5:
            found.append(("".join(tile.letter for tile in tiles), colours))
    return found


def rows(message: Json) -> list[str]:
    return [word for word, _ in clues(message)]


def to_guess(message: Json) -> int | None:
    found = re.search(r"(\d+)>? \*\*to guess", text(message))
    return int(found[1]) if found else None


async def until(condition: Callable[[], object], seconds: float = 20) -> None:
    async with asyncio.timeout(seconds):
        while not condition():  # noqa: ASYNC110 (the other side is another process)
            await asyncio.sleep(0.02)


def _as_option(value: str | float) -> str | int:
    return True if value is True else int(value) if isinstance(value, float) else str(value)


class TurnedAway(LookupError):
    """The bot said that it is busy."""


class People:
    """Each action returns once acknowledged, or raises TimeoutError as Discord would give up."""

    def __init__(self, discord: Discord) -> None:
        self.discord = discord
        self.waits: list[float] = []

    async def _act(
        self, kind: int, who: int, data: Json, channel: int, message: Json | None
    ) -> Interaction:
        sent = await self.discord.interact(kind, who, data, channel, message)
        async with asyncio.timeout(3):
            await asyncio.shield(sent.answer)
        self.waits.append(time.monotonic() - sent.sent)
        return sent

    async def slash(
        self, who: int, path: str, channel: int = CHANNEL_ID, **options: str | float
    ) -> Interaction:
        """An int among the options stands for that user, and a float for a whole number."""
        kinds = {str: 3, float: 4, bool: 5, int: 6}
        listed = [
            {
                "name": name,
                "type": kinds[type(value)],
                "value": _as_option(value),
            }
            for name, value in options.items()
        ]
        named = [value for value in options.values() if type(value) is int]
        resolved = {
            "users": {str(n): user(n) for n in named},
            "members": {str(n): member() for n in named},
        }
        name, *below = path.split()
        nested = [{"name": below[0], "type": 1, "options": listed}] if below else listed
        data = {"id": "1", "name": name, "type": 1, "options": nested, "resolved": resolved}
        return await self._act(2, who, data, channel, None)

    async def click(self, who: int, message: Json, action: str) -> Interaction:
        custom_id = button(message, action)
        if custom_id is None:
            raise LookupError(f"no {action} button on: {text(message)}")
        return await self.press(who, message, custom_id)

    async def press(self, who: int, message: Json, custom_id: str) -> Interaction:
        return await self._act(3, who, {"custom_id": custom_id, "component_type": 2}, 0, message)

    async def submit(self, opener: Interaction, message: Json, word: str) -> Interaction:
        if opener.answer.result()["type"] != 9:
            raise LookupError("no modal was opened")
        box = {"type": 18, "component": {"type": 4, "custom_id": "word", "value": word}}
        data = {"custom_id": opener.answer.result()["data"]["custom_id"], "components": [box]}
        return await self._act(5, opener.user_id, data, 0, message)

    async def guess(self, who: int, board: Json, word: str) -> Interaction:
        return await self.submit(await self.click(who, board, "guess"), board, word)

    def shown(self, sent: Interaction) -> Json:
        return (
            sent.followups[-1] if sent.followups else self.discord.messages[sent.message_id or ""]
        )

    def visible_to(self, who: int, channel: int) -> list[Json]:
        messages, readers = self.discord.messages.values(), self.discord.readers
        here = [message for message in messages if message["channel_id"] == str(channel)]
        return [message for message in here if readers.get(message["id"], who) == who]

    async def solo(self, who: int) -> Json:
        return self.shown(await self.slash(who, "transwordle solo"))

    async def duel(self, host: int, guest: int, channel: int = CHANNEL_ID, **options: bool) -> Json:
        board = await self._unless_busy(
            await self.slash(host, "duel", channel, friend=guest, **options)
        )
        await self._unless_busy(await self.click(guest, board, "accept"))
        return board

    async def _unless_busy(self, sent: Interaction) -> Json:
        if sent.answer.result()["type"] in (5, 6):  # acknowledged, with the answer to follow
            before = text(self.shown(sent))
            with suppress(TimeoutError):
                await until(lambda: sent.followups or text(self.shown(sent)) != before, 3)
        if text(message := self.shown(sent)).startswith("I am busy"):
            raise TurnedAway
        return message

    async def move(self, board: Json, word: str) -> Interaction:
        """Guess as whoever's turn it is."""
        return await self.guess(to_guess(board) or 0, board, word)

    async def leave(self, who: int, board: Json) -> None:
        await self.click(who, self.shown(await self.click(who, board, "leave")), "leave!")
