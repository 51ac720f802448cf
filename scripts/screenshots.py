"""Pictures of the bot as simcord draws it: `make screenshots`. Needs chromium on the PATH.

Writes the manual's pictures, and with --gallery every kind of message at two widths, and a whole
channel at phone width.
"""

import argparse
import asyncio
import io
import shutil
from collections.abc import Awaitable, Callable, Sequence
from functools import partialmethod
from itertools import cycle, islice
from pathlib import Path
from random import Random
from typing import Any
from unittest.mock import patch

import simcord
from discord import Permissions
from PIL import Image, ImageDraw, ImageFont
from playwright.async_api import BrowserType, ViewportSize, async_playwright
from simcord.components import walk_components
from simcord.results import ResponseMessage

from bot.engine import load_words
from bot.operator.demo import simulated, tile_assets
from bot.operator.demo.page import DemoPage
from bot.tuning import Tuning
from scripts.loopback.people import button, clues
from scripts.simulation import careful
from scripts.staging import CHROMIUM_FLAGS, Staged

DOCS = Path(__file__).parents[1] / "docs"
CREDIT = "Rendered by the simcord simulator, not by Discord."
PHONE, DESKTOP = 360, 1100
# simcord has only a dark theme. These colours are close to Discord's light one.
LIGHT_THEME = """:root {
    --discord-bg: #fff; --component-surface: #fbfbfb; --component-border: #ddd;
    --discord-text: #2e2f35; --discord-muted: #666; --discord-subtle: #555;
    --code-surface: #eeeff9; --code-border: #ddd; --code-text: #2e2f35; --button-alt: #80828c;
}
.channel-message * { color: #2e2f35; }
.channel-message button * { color: #fff; }"""


class Studio:
    def __init__(self, env: simcord.Env, dice: Staged) -> None:
        self.env, self.dice = env, dice
        guild = env.create_guild()
        self.channel = guild.create_text_channel("transwordle")
        role = guild.create_role("Admin", permissions=Permissions(manage_guild=True))
        self.admin = guild.add_member(env.create_user("Comet"), roles=[role])
        self.friend = guild.add_member(env.create_user("Meteor"))

    async def command(self, name: str, **options: Any) -> Any:
        await self.env.advance_time(10)  # clear of the cooldown
        return (await self.admin.slash(self.channel, name, **options)).response

    async def guess(self, *words: str, duel: bool = False) -> None:
        for turn, word in enumerate(words):
            await self.env.advance_time(1)
            player = self.friend if duel and turn % 2 else self.admin
            await player.slash(self.channel, "guess", word=word)

    async def switch(self, setting: str) -> Any:
        panel = await self.command("transwordle settings")  # which opens on the board's switches
        await self.press(panel, setting)
        return panel

    async def press(self, message: Any, fragment: str, person: Any = None) -> Any:
        ids = (part.get("custom_id", "") for part in walk_components(message.components))
        custom_id = next(id_ for id_ in ids if fragment in id_)
        return await (person or self.admin).click(message, custom_id=custom_id)

    def seen_by(self, person: Any) -> list[ResponseMessage]:
        stored = self.env.backend.messages.get(self.channel.id, {}).values()
        return [ResponseMessage(self.env, m) for m in stored if m.visible_to(person.id)]

    async def answer_box(self, person: Any, board: Any, word: str) -> None:
        await person.submit_modal(await self.press(board, "tw:guess:", person), {"word": word})

    async def shoot(self, target: Any, width: int) -> Image.Image:
        page = self.env.preview(self.channel, viewers=[self.admin], assets=tile_assets(self.env))
        async with page as preview:
            shot = await preview.screenshot(
                target=target, viewport=(width, 1100), allow_incomplete=True
            )
        assert shot.png
        return Image.open(io.BytesIO(shot.png)).convert("RGB")

    async def shoot_channel(self, height: int) -> list[tuple[str, Image.Image]]:
        """Its newest messages, chat included, in both themes."""
        served = DemoPage(self.env, [self.channel], [self.admin], tile_assets(self.env), 0)
        async with served as preview, async_playwright() as playwright:
            browser = await playwright.chromium.launch()
            size: ViewportSize = {"width": PHONE, "height": height}
            page = await browser.new_page(viewport=size, bypass_csp=True)
            await page.goto(preview.url)
            await page.wait_for_timeout(4000)  # the page gives no sign that its tiles are in
            dark = await page.screenshot()
            await page.add_style_tag(content=LIGHT_THEME)
            shots = {"dark": dark, "light": await page.screenshot()}
            await browser.close()
        return [(theme, Image.open(io.BytesIO(png)).convert("RGB")) for theme, png in shots.items()]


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
    frames = []
    for word, caption in (
        ("share", "SHARE misses, and PLANT is hidden"),
        ("crane", "CRANE misses, and BRAVE is hidden"),
        ("moist", "MOIST misses, and STONE is hidden"),
    ):
        await studio.guess(word)
        frames.append((caption, await studio.shoot(board, PHONE)))
    side_by_side(frames[1:], CREDIT).save(DOCS / "repaint.png")
    tallest = max((picture for _, picture in frames), key=lambda picture: picture.height)
    first, *rest = (side_by_side([(caption, padded(p, tallest))], CREDIT) for caption, p in frames)
    first.save(DOCS / "repaint.gif", save_all=True, append_images=rest, duration=2500, loop=0)
    return board


def padded(picture: Image.Image, model: Image.Image) -> Image.Image:
    """Return a picture at the size of a larger one."""
    sheet = Image.new("RGB", model.size, picture.getpixel((0, 0)))
    sheet.paste(picture)
    return sheet


async def morning(studio: Studio) -> Any:
    """A Monday's post, after a few days of play. Returns the admin's panel."""
    env, admin, guild = studio.env, studio.admin, studio.admin.guild
    others = [guild.add_member(env.create_user(name)) for name in ("Nebula", "Orbit", "Quasar")]
    settings = await studio.command("transwordle-admin")
    panel = (await studio.press(settings, "admin-morning")).response
    await admin.select(panel, [studio.channel], custom_id="tw:admin-morning-channel")
    await studio.press(panel, "admin-morning-switch")
    await env.advance_time(9 * 3600)
    random, words = Random(4), load_words("en")
    for players in (5, 4, 5, 5, 2):  # from Thursday
        for person in [admin, studio.friend, *others][:players]:
            board: Any = (await person.slash(studio.channel, "transwordle daily")).response
            while (shown := {"components": board.components}) and button(shown, "guess"):
                await env.advance_time(5)
                word = careful(0.7)(words, clues(shown), random)
                await studio.answer_box(person, board, word)
        await env.advance_time(86_400 if players > 2 else 61)
    ending = await studio.command("transwordle daily")
    side_by_side([("A finished daily puzzle", await studio.shoot(ending, PHONE))], CREDIT).save(
        DOCS / "daily.png"
    )
    post = studio.channel.history()[-1]
    side_by_side([("Monday morning", await studio.shoot(post, PHONE))], CREDIT).save(
        DOCS / "morning.png"
    )
    return panel


async def gallery(studio: Studio, board: Any, keep: Callable[[str, Any], Awaitable[None]]) -> None:
    admin, friend = studio.admin, studio.friend
    lesson = await studio.command("transwordle learn")
    for step in range(3):
        await keep(f"learn-{step}", lesson)
        await studio.press(lesson, "tw:lesson")
    await keep("repaint", board)
    await keep("modal", await admin.click(board, label="Guess"))
    for setting in ("high_contrast", "large_tiles", "text_style"):
        await studio.switch(setting)
        await keep(setting, board)
        panel = await studio.switch(setting)
    await keep("settings", panel)
    await keep("daily-settings", (await studio.press(panel, "daily-settings")).response)
    await studio.guess("stone")
    await keep("win", board)
    review: Any = (await admin.click(board, label="Review")).response
    for _ in range(2):
        await admin.click(review, label="Next")
    await keep("review", review)
    await keep("share", (await admin.click(board, label="Share")).response)

    board = await studio.command("transwordle solo", language="nb")
    await keep("new", board)
    await studio.guess("blåse", "søren", "ærlig")
    await keep("norwegian", board)
    await studio.guess(*["søren"] * 7)
    await keep("loss", board)

    board = await studio.command("duel", friend=friend, ranked=True)
    await keep("challenge", board)
    await friend.click(board, label="Accept")
    await keep("duel-new", board)
    words = load_words("en")
    await studio.guess(*Random(2).sample(sorted(words.guesses - set(words.answers)), 30), duel=True)
    await studio.env.advance_time(45)
    await keep("duel-30", board)
    await admin.click((await studio.command("transwordle leave")), label="Leave")
    await keep("duel-over", board)
    board = await studio.command("duel", friend=friend, clock="1d", best_of=3)
    await keep("slow-challenge", board)
    await friend.click(board, label="Accept")
    await keep("slow", board)
    await keep("games", await studio.command("transwordle games"))
    await admin.click((await studio.command("transwordle leave")), label="Leave")
    await keep("queue", await studio.command("transwordle ranked"))
    await studio.command("transwordle leave")
    for name in ("help", "stats", "privacy"):
        await keep(name, await studio.command(f"transwordle {name}"))
    await keep("leaderboard", await studio.command("leaderboard"))
    await keep("admin", panel := await studio.command("transwordle-admin"))
    for number, sample in enumerate((await studio.press(panel, "admin-check")).followups):
        await keep(f"check-{number}", sample)


async def evening(studio: Studio, folder: Path) -> None:
    """A solo game and a duel, with chat between the moves."""
    friend, guild = studio.friend, studio.admin.guild
    studio.env.backend.users[friend.id].global_name = "שרה"
    for style in ("tiles", "text"):
        studio.channel = guild.create_text_channel(style)
        studio.dice.words = ["light", "plant", "brave", "stone"]
        await studio.command("transwordle solo")
        for word in ("share", "crane", "moist", "stonr"):
            await friend.send(studio.channel, f"try {word}?")
            await studio.guess(word)
        pictures = await studio.shoot_channel(1500)
        await studio.guess("stone")

        studio.channel = guild.create_text_channel(f"{style}-duel")
        studio.dice.words = ["light", "plant", "mummy", "house"]
        board = await studio.command("duel", friend=friend, ranked=True)
        await friend.click(board, label="Accept")
        await studio.guess("shout", "crane", duel=True)
        await friend.send(studio.channel, "nearly")
        await studio.guess("moist")
        await studio.env.advance_time(45)
        pictures += await studio.shoot_channel(1500)
        await studio.guess("house")
        side_by_side(pictures, style).save(folder / f"channel-{style}.png")
        await studio.switch("text_style")


async def together(studio: Studio, folder: Path) -> None:
    """Co-op, a race and an arena, as the admin sees the channel."""
    env, admin, guild = studio.env, studio.admin, studio.admin.guild
    others = [studio.friend, *(guild.add_member(env.create_user(n)) for n in ("Nova", "Pulsar"))]
    people, words, random = [admin, *others], load_words("en"), Random(1)

    async def guess_once(person: Any) -> None:
        await env.advance_time(6)
        boards = [{"components": m.components, "id": m} for m in studio.seen_by(person)]
        if playable := [board for board in boards if button(board, "guess")]:
            word = careful(1)(words, clues(playable[-1]), random)
            if not (box := await studio.press(playable[-1]["id"], "tw:guess:", person)).response:
                await person.submit_modal(box, {"word": word})

    for kind in ("coop", "race", "arena"):
        studio.channel, pictures = guild.create_text_channel(kind), []
        card = await studio.command(f"transwordle {kind}")
        if kind != "coop":
            for person in others:
                await studio.press(card, "tw:join", person)
            await env.advance_time(6)
            pictures += (await studio.shoot_channel(1100))[:1]
            await studio.press(card, "tw:start")
            await env.advance_time(6)
        for person in people if kind == "arena" else ():
            await studio.press(card, "tw:play", person)
        for guesses in (2, 14) if kind == "coop" else (8, 12, 0):
            for person in islice(cycle(people), guesses):
                await guess_once(person)
            await env.advance_time(6 if guesses else 1200)
            pictures += (await studio.shoot_channel(1100 if guesses else 1900))[:1]
        side_by_side(pictures, kind).save(folder / f"channel-{kind}.png")


async def shoot_all(folder: Path | None) -> None:
    dice = Staged()
    async with simulated(Tuning(beat_seconds=3, random=dice)) as env:
        studio = Studio(env, dice)
        panel = await morning(studio)
        board = await repaint(studio)
        if folder:

            async def keep(name: str, target: Any) -> None:
                for width in (PHONE, DESKTOP):
                    (await studio.shoot(target, width)).save(folder / f"{name}-{width}.png")

            await keep("morning-panel", panel)
            await keep("daily-table", await studio.command("leaderboard", by="daily"))
            await gallery(studio, board, keep)
            await evening(studio, folder)
            await together(studio, folder)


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
