"""Pictures of the bot as simcord draws it: `make screenshots`. Needs chromium on the PATH.

Writes the README's repaint, and with --gallery every kind of message at two widths.
"""

import argparse
import asyncio
import io
import shutil
from collections.abc import Awaitable, Callable, Sequence
from functools import partialmethod
from pathlib import Path
from random import Random
from typing import Any
from unittest.mock import patch

import simcord
from discord import Permissions
from PIL import Image, ImageDraw, ImageFont
from playwright.async_api import BrowserType
from simcord.components import walk_components

from bot.engine import load_words
from bot.operator.demo import simulated, tile_assets
from bot.play.tuning import Tuning
from scripts.staging import CHROMIUM_FLAGS, Staged

README_PICTURE = Path(__file__).parents[1] / "docs" / "repaint.png"
PHONE, DESKTOP = 360, 1100


class Studio:
    def __init__(self, env: simcord.Env, dice: Staged) -> None:
        self.env, self.dice = env, dice
        guild = env.create_guild()
        self.channel = guild.create_text_channel("transwordle")
        admin = guild.create_role("Admin", permissions=Permissions(manage_guild=True))
        self.fox = guild.add_member(env.create_user("Fox"), roles=[admin])
        self.panda = guild.add_member(env.create_user("Panda"))

    async def command(self, name: str, **options: Any) -> Any:
        await self.env.advance_time(10)  # clear of the cooldown
        return (await self.fox.slash(self.channel, name, **options)).response

    async def guess(self, *words: str, duel: bool = False) -> None:
        for turn, word in enumerate(words):
            await self.env.advance_time(1)
            player = self.panda if duel and turn % 2 else self.fox
            await player.slash(self.channel, "guess", word=word)

    async def switch(self, setting: str) -> Any:
        panel = await self.command("transwordle settings")
        ids = (part.get("custom_id", "") for part in walk_components(panel.components))
        await self.fox.click(panel, custom_id=next(id_ for id_ in ids if setting in id_))
        return panel

    async def shoot(self, target: Any, width: int) -> Image.Image:
        page = self.env.preview(self.channel, viewers=[self.fox], assets=tile_assets(self.env))
        async with page as preview:
            shot = await preview.screenshot(
                target=target, viewport=(width, 1100), allow_incomplete=True
            )
        assert shot.png
        return Image.open(io.BytesIO(shot.png)).convert("RGB")


def side_by_side(pictures: Sequence[tuple[str, Image.Image]], footer: str) -> Image.Image:
    font, margin = ImageFont.load_default(14), 32
    width, height = pictures[0][1].width, max(picture.height for _, picture in pictures)
    sheet = Image.new(
        "RGB", (width * len(pictures), height + 2 * margin), pictures[0][1].getpixel((0, 0))
    )
    pen = ImageDraw.Draw(sheet)
    for n, (caption, picture) in enumerate(pictures):
        sheet.paste(picture, (n * width, margin))
        pen.text((n * width + 16, 10), caption, "#ffffff", font)
    pen.text((16, height + margin + 6), footer, "#b5bac1", font)
    return sheet


async def repaint(studio: Studio) -> Any:
    studio.dice.words = ["light", "plant", "brave", "stone"]
    board = await studio.command("transwordle solo")
    await studio.guess("share", "crane")
    before = await studio.shoot(board, PHONE)
    await studio.guess("moist")
    pictures = [
        ("Before: BRAVE is hidden", before),
        ("After MOIST misses: STONE is hidden", await studio.shoot(board, PHONE)),
    ]
    side_by_side(pictures, "Rendered by the simcord simulator, not by Discord.").save(
        README_PICTURE
    )
    return board


async def gallery(studio: Studio, board: Any, keep: Callable[[str, Any], Awaitable[None]]) -> None:
    fox, panda = studio.fox, studio.panda
    await keep("repaint", board)
    await keep("modal", await fox.click(board, label="Guess"))
    for setting in ("high_contrast", "text_style"):
        await studio.switch(setting)
        await keep(setting, board)
        panel = await studio.switch(setting)
    await keep("settings", panel)
    await studio.guess("stone")
    await keep("win", board)
    review: Any = (await fox.click(board, label="Review")).response
    for _ in range(2):
        await fox.click(review, label="Next")
    await keep("review", review)
    await keep("share", (await fox.click(board, label="Share")).response)

    board = await studio.command("transwordle solo", language="nb")
    await keep("new", board)
    await studio.guess("blåse", "søren", "ærlig")
    await keep("norwegian", board)
    await studio.guess(*["søren"] * 7)
    await keep("loss", board)

    board = await studio.command("duel", friend=panda, ranked=True)
    await keep("challenge", board)
    await panda.click(board, label="Accept")
    await keep("duel-new", board)
    words = load_words("en")
    await studio.guess(*Random(2).sample(sorted(words.guesses - set(words.answers)), 30), duel=True)
    await studio.env.advance_time(45)
    await keep("duel-30", board)
    await fox.click((await studio.command("transwordle leave")), label="Leave")
    await keep("duel-over", board)
    for name in ("help", "stats", "privacy"):
        await keep(name, await studio.command(f"transwordle {name}"))
    await keep("leaderboard", await studio.command("leaderboard"))
    await keep("admin", await studio.command("transwordle-admin"))


async def shoot_all(folder: Path | None) -> None:
    dice = Staged()
    async with simulated(Tuning(random=dice)) as env:
        studio = Studio(env, dice)
        board = await repaint(studio)
        if folder:

            async def keep(name: str, target: Any) -> None:
                for width in (PHONE, DESKTOP):
                    (await studio.shoot(target, width)).save(folder / f"{name}-{width}.png")

            await gallery(studio, board, keep)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--gallery", type=Path, metavar="FOLDER")
    folder = parser.parse_args().gallery
    if folder:
        folder.mkdir(parents=True, exist_ok=True)
    # simcord would launch a browser that Playwright downloads.
    launch = partialmethod(
        BrowserType.launch, executable_path=shutil.which("chromium"), args=CHROMIUM_FLAGS
    )
    with patch.object(BrowserType, "launch", launch):
        asyncio.run(shoot_all(folder))


if __name__ == "__main__":
    main()
