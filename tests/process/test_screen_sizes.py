"""The screens that a newcomer meets fit a phone, as simcord draws them in Chromium."""

import pytest
from playwright.async_api import async_playwright

from bot.engine import load_words
from bot.operator.demo import tile_assets
from bot.operator.demo.page import DemoPage
from scripts.staging import CHROMIUM_FLAGS
from tests.habit import DAY, PUZZLE_ZERO, order, set_up_morning, set_up_weekly, solve
from tests.process.test_demo import CHROMIUM, in_chromium
from tests.ui.views.test_limits import TEXTS
from tests.world import control, text

WIDTH, HEIGHT = 360, 740
OTHER_TEXTS = [pytest.param(code, marks=pytest.mark.translations) for code in list(TEXTS)[2:]]
MEASURE = """messages => Object.fromEntries(messages.map(
    message => [message.dataset.messageId, message.getBoundingClientRect().height]
))"""


async def heights(w, viewer):
    served = DemoPage(w.env, [w.channel], [viewer], tile_assets(w.env), 0)
    async with served as preview, async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=CHROMIUM_FLAGS)
        page = await browser.new_page(viewport={"width": WIDTH, "height": HEIGHT}, bypass_csp=True)
        await page.goto(preview.url)
        await page.wait_for_function("window.simcordPreview?.ready")
        measured = await page.locator(".channel-message").evaluate_all(MEASURE)
        await browser.close()
    return {int(message_id): height for message_id, height in measured.items()}


@in_chromium
@pytest.mark.parametrize("language", ["en", "nb", *OTHER_TEXTS])
async def test_help_settings_the_admin_panel_an_ending_and_a_review_fit(w, language):
    w.tiles = True
    await w.restart()
    admin, screens = w.member("admin", admin=True), {}

    async def opened(name, command, *fragments):
        await w.wait(10)
        message = await w.show(admin, command)
        for fragment in fragments:
            message = (await w.click(admin, message, fragment=fragment)).response or message
        screens[name] = message

    await set_up_morning(w, admin, other := w.guild.create_text_channel("mornings"))
    await set_up_weekly(w, admin, other)
    for _ in range(6):  # so that the ending has a freeze to tell of
        await solve(w, admin, 4)
        await w.wait(DAY)
    await solve(w, w.bob, 4)
    await w.switch(admin, "turn_ping")
    w.overrides[admin.id] = {"locale": TEXTS[language]}
    screens["ending"] = ending = await w.show(admin, "transwordle daily", language=language)
    words, day = load_words(language), PUZZLE_ZERO + 7
    misses = sorted(words.guesses - set(words.answers))[::400][:9]
    for word in (*misses, order(w, day, language, 10)[-1]):
        await w.guess(admin, ending, word)
    assert "🧊" in text(ending)
    game_id = control(ending, "tw:review").split(":")[2]
    for page in (0, 5, 9, 10):
        review = screens[f"review {page}"] = (
            await w.click(admin, ending, fragment="tw:review")
        ).response
        await w.forge(admin, review, f"tw:review-page:{game_id}:{page}:0")
    await opened("puzzle", "transwordle puzzle", "puzzle-hint")
    await opened("rush", "transwordle rush", "rush-start")
    await opened("help", "transwordle help")
    await opened("more help", "transwordle help", "help-page:1")
    await opened("settings", "transwordle settings")
    for page in ("games", "pings"):
        await opened(f"settings of {page}", "transwordle settings", f"settings-page:{page}")
    await opened("daily settings", "transwordle settings", "daily-settings")
    await opened("admin", "transwordle-admin")
    for page in ("page:games", "page:roles", "morning", "weekly", "players"):
        await opened(f"admin {page}", "transwordle-admin", f"admin-{page}")

    measured = await heights(w, admin)
    sizes = {name: round(measured[message.id]) for name, message in screens.items()}
    assert {name: size for name, size in sizes.items() if not 100 < size <= HEIGHT} == {}, sizes
