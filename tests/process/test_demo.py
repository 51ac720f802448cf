"""`transwordle demo` in a real browser."""

import asyncio
import os
import re
import shutil
from contextlib import asynccontextmanager

import pytest
from playwright.async_api import async_playwright, expect

from scripts.loopback.process import COMMAND
from scripts.staging import CHROMIUM_FLAGS

CHROMIUM = next(
    filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
)
PHONE, DESKTOP = {"width": 360, "height": 640}, {"width": 1280, "height": 800}
PATIENCE = 30_000  # milliseconds, for a busy machine
# The page keeps the note, so that a slow test cannot miss the moment.
NOTE_THINKING = """() => {
    const log = document.querySelector("[role=log]");
    new MutationObserver(() => {
        if (log.textContent.includes("thinking")) log.dataset.thought = true;
    }).observe(log, { childList: true, subtree: true });
}"""

in_chromium = pytest.mark.skipif(
    not CHROMIUM and not os.environ.get("CI"), reason="needs Chromium on the PATH"
)
expect.set_options(timeout=PATIENCE)


@asynccontextmanager
async def demo(bot, *arguments):
    """Yields what it printed, up to its address."""
    del bot.environment["DISCORD_TOKEN"]
    child = await asyncio.create_subprocess_exec(
        *COMMAND,
        "demo",
        *arguments,
        cwd=bot.folder,
        env=bot.environment,
        stdout=asyncio.subprocess.PIPE,
    )
    try:
        printed = await asyncio.wait_for(child.stdout.readuntil(b"\nYou are"), 60)
        yield printed.decode().removesuffix("\nYou are")
        child.terminate()
        assert await asyncio.wait_for(child.wait(), 10) == 0
    finally:
        if child.returncode is None:
            child.kill()
            await child.wait()
    assert not bot.database.exists()


def turn_of(name):
    return re.compile(rf"({name})\W+to guess")


async def sent_before_the_last_update(route):
    action = route.request.post_data_json
    action["published_revision"] -= 1
    await route.continue_(post_data=action)


class Visitor:
    def __init__(self, page):
        self.page = page
        self.channel = page.get_by_role("log")
        self.field = page.get_by_role("dialog").get_by_role("textbox")
        self.composer = page.get_by_role("textbox", name="Message", exact=True)
        self.send = page.get_by_role("button", name="Send")

    async def idle(self):
        """The page ignores what is done while it is busy."""
        for _ in range(PATIENCE // 50):
            if await self.page.evaluate("window.simcordPreview?.ready"):
                return
            await asyncio.sleep(0.05)
        pytest.fail("the page stayed busy")

    async def choose(self, picker, label):
        await self.idle()
        await self.page.get_by_role("combobox", name=picker, exact=True).select_option(label=label)
        await self.idle()

    async def press(self, label):
        await self.idle()
        await self.channel.get_by_role("button", name=label, exact=True).last.click()

    async def guess(self, word):
        """With the keyboard alone, once the box is open."""
        await self.press("Guess")
        await expect(self.field).to_be_focused()
        await self.idle()
        await self.page.keyboard.type(word)
        await self.page.keyboard.press("Enter")
        await expect(self.field).to_be_hidden()

    def offered(self, name):
        return self.page.get_by_role("option", name=re.compile(rf"\{name}(?![\w-])"))

    async def command(self, name):
        await self.idle()
        await self.composer.fill(name)
        await self.offered(name).first.click()
        await expect(self.send).to_be_in_viewport(ratio=1)
        await self.idle()
        await self.send.click()
        await self.idle()

    async def sees(self, text):
        await expect(self.channel).to_contain_text(text)


@asynccontextmanager
async def visit(bot, screen):
    async with demo(bot) as printed, async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=CHROMIUM_FLAGS)
        page = await browser.new_page(viewport=screen)
        await page.goto(printed.split()[-1])
        yield Visitor(page)
        assert not await page.page_errors()
        await browser.close()


async def test_without_a_token_make_run_says_how_to_get_one_and_starts_the_demo(bot):
    async with demo(bot, "--unless-token") as printed:
        assert "Get a token at" in printed
        assert "Open http://127.0.0.1:" in printed


async def test_with_a_token_make_run_starts_the_bot(bot, people):
    bot.command = (*COMMAND, "demo", "--unless-token")
    async with bot.running():
        assert await people.solo(1)


@in_chromium
async def test_on_a_phone_a_visitor_plays_solo_and_then_the_computer_in_another_channel(bot):
    async with visit(bot, PHONE) as visitor:
        page, channel = visitor.page, visitor.channel
        await visitor.guess("aahed")
        await visitor.sees("try 2 of 10")
        await expect(channel.locator("img[alt^=tw]").first).to_be_visible()

        await channel.evaluate("log => log.scrollTop = 0")
        await visitor.command("/duel")
        await visitor.sees("challenges anyone")
        await expect(channel.get_by_role("button", name="Accept")).to_be_in_viewport()

        await visitor.choose("Channel", "#general")
        await expect(page.get_by_role("heading", name="general")).to_be_visible()
        await expect(channel).not_to_contain_text("challenges anyone")
        await visitor.composer.fill("/transwordle")
        await expect(visitor.offered("/transwordle practice")).to_be_attached()
        await expect(visitor.offered("/transwordle-admin")).to_have_count(0)
        await visitor.choose("Viewing as", "Admin")
        await visitor.composer.fill("/transwordle")
        await expect(visitor.offered("/transwordle-admin")).to_be_attached()

        # The computer may begin, and may win at once.
        while not turn_of("Admin").search(await channel.inner_text()):
            await visitor.command("/transwordle practice")
            await expect(channel).not_to_contain_text("thinking")
        await page.evaluate(NOTE_THINKING)
        await visitor.guess("aahed")
        await expect(channel).to_have_attribute("data-thought", "true")
        await expect(channel).not_to_contain_text("thinking")


@in_chromium
async def test_a_visitor_plays_both_sides_of_a_duel_and_watches_the_time_run_out(bot):
    bot.environment["TRANSWORDLE_TURN_SECONDS"] = "15"
    async with visit(bot, DESKTOP) as visitor:
        page, channel = visitor.page, visitor.channel
        await visitor.command("/duel")
        await visitor.sees("challenges anyone")
        await visitor.choose("Viewing as", "Meteor")

        # A click counts although another message has just arrived.
        await visitor.composer.fill("Count me in")
        await visitor.send.click()
        await visitor.sees("Count me in")
        await visitor.idle()
        await page.route("**/api/action", sent_before_the_last_update, times=1)
        await visitor.press("Accept")
        await visitor.sees(turn_of("Comet|Meteor"))

        first, second = "Comet", "Meteor"
        if turn_of(second).search(await channel.inner_text()):
            first, second = second, first
        await visitor.choose("Viewing as", first)
        await visitor.guess("aahed")
        await visitor.sees(turn_of(second))
        countdown = channel.locator("time.discord-timestamp")
        await expect(countdown.filter(has_text=re.compile(r"in \d seconds")).first).to_be_visible()
        await visitor.sees("ran out of time")
