"""The tutorial, and what a board says of each move."""

import re

import pytest

from tests.habit import DAY, set_up_morning, solve
from tests.world import MISSES, labels, rows, text


@pytest.mark.parametrize("locale", ["en-US", "no"])
async def test_buttons_alone_lead_to_a_found_word_and_nothing_is_counted(w, locale):
    w.overrides[w.alice.id] = {"locale": locale}
    lesson = await w.show(w.alice, "transwordle learn")
    for _ in range(2):
        await w.click(w.alice, lesson, *labels(lesson))
    await w.restart()
    assert lesson.ephemeral
    assert ("✦" in text(lesson), "✧" in text(lesson)) == (True, True)
    for word in labels(lesson):
        await w.click(w.alice, lesson, word)
        if "🎉" in text(lesson):
            break
    assert "🟩🟩🟩🟩🟩" in text(lesson)
    assert w.sql("SELECT count(*) FROM games") == [(0,)]


async def test_it_shows_a_green_tile_turning_grey_and_explains_a_wrong_answer(w):
    lesson = await w.show(w.alice, "transwordle learn")
    await w.click(w.alice, lesson, "Guess CRANE")
    assert "⬛🟩🟩⬛🟩 `C R A N E `" in text(lesson)
    await w.click(w.alice, lesson, "Guess MOIST")
    assert "R went from 🟩 to ⬛" in text(lesson)
    await w.click(w.alice, lesson, "BRAVE")
    assert "It cannot be BRAVE: look at 🟨 O in MOIST." in text(lesson)
    await w.click(w.alice, lesson, "STONE")
    assert rows(lesson) == ["crane", "moist", "stone"]


async def test_help_the_morning_post_and_a_newcomers_first_board_offer_it(w):
    await set_up_morning(w, w.member("admin", admin=True), w.channel)
    await solve(w, w.bob)
    await w.wait(DAY)
    post = w.newest_board()
    offers = [
        await w.show(w.alice, "transwordle help"),
        await w.show(w.alice, "transwordle daily"),
        post,
    ]
    for offer in offers:
        result = await w.click(w.alice, offer, "Learn to play")
        assert (result.ephemeral, "1 of 3" in text(result.response)) == (True, True)
    assert "Learn to play" not in labels(await w.solo(w.bob))


async def test_a_board_says_that_the_word_changed_and_counts_the_sparks(w):
    w.hide("light", "brave", "stone", "dream")
    board = await w.solo()
    said = []
    for word in ("crane", "moist", "crane"):
        await w.guess(w.alice, board, word)
        said += re.findall("[🔀🔁].*", text(board))
    assert said[:2] == ["🔀 The word changed.", "🔀 The word changed. ✦ 1 warmer, ✧ 2 colder."]
    assert said[2].startswith("🔁 A waiting move. The word changed.")


async def test_a_duels_board_says_so_too(w):
    board = await w.duel()
    await w.trade_misses(MISSES[:1])
    assert "The word changed." in text(board)
