"""`transwordle demo` in a real browser."""

import asyncio
import os
import shutil
from contextlib import asynccontextmanager

import pytest
from playwright.async_api import async_playwright, expect

from scripts.loopback.process import COMMAND
from scripts.staging import CHROMIUM_FLAGS

CHROMIUM = next(
    filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
)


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


async def test_without_a_token_make_run_says_how_to_get_one_and_starts_the_demo(bot):
    async with demo(bot, "--unless-token") as printed:
        assert "Get a token at" in printed
        assert "Open http://127.0.0.1:" in printed


async def test_with_a_token_make_run_starts_the_bot(bot, people):
    bot.command = (*COMMAND, "demo", "--unless-token")
    async with bot.running():
        assert await people.solo(1)


@pytest.mark.skipif(not CHROMIUM and not os.environ.get("CI"), reason="needs Chromium on the PATH")
async def test_a_visitor_plays_solo_and_both_sides_of_a_duel_and_sees_a_timeout(bot):
    bot.environment["TRANSWORDLE_TURN_SECONDS"] = "15"
    async with demo(bot) as printed, async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=CHROMIUM_FLAGS)
        page = await browser.new_page()
        await page.goto(printed.split()[-1])
        channel = page.get_by_role("log")

        async def press(label):
            await channel.get_by_role("button", name=label, exact=True).last.click()

        async def guess(word):
            await press("Guess")
            await page.get_by_role("dialog").get_by_role("textbox").fill(word)
            await page.get_by_role("button", name="Submit").click()

        async def sees(text):
            await expect(channel).to_contain_text(text, timeout=30_000)

        async def become(name):
            await page.get_by_role("combobox", name="Viewing as").select_option(label=name)
            await page.wait_for_timeout(1000)  # the page gives no sign of having switched

        await guess("aahed")
        await sees("try 2 of 10")
        await expect(channel.locator("img[alt^=tw5], [role=img][aria-label^=tw5]")).to_have_count(
            50 + 26
        )

        await page.get_by_role("textbox", name="Message", exact=True).fill("/duel")
        await page.get_by_role("option", name="/duel").click()
        await page.get_by_role("button", name="Send").click()
        await sees("challenges anyone")
        await become("Panda")
        await press("Accept")
        await sees("skips 0/3")
        first, second = (
            ("Fox", "Panda") if "Fox to guess" in await channel.inner_text() else ("Panda", "Fox")
        )
        await become(first)
        await guess("aahed")
        await sees(f"{second} to guess")
        await sees(f"{second} ran out of time")
        await browser.close()
