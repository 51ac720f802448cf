"""The review of a finished game."""

import re

from tests.features.daily.test_puzzle import played, trail
from tests.world import MISSES, control, rows, text, told


async def test_a_review_of_a_won_game(w):
    board = await played(w, "crane", "brave")
    result = await w.click(w.bob, board, "Review")
    page = result.response
    assert "while **LIGHT** was hidden" in told(result)
    assert re.search(r"1,088 answers fitted, such as (\w{5}, ){4}\w{5}\n", text(page))
    await w.click(w.bob, page, "Next")
    assert "⬛🟩🟩⬛🟩 `C R A N E `" in text(page)
    assert "That was the word" in text(page)
    await w.click(w.bob, page, "»")
    assert "2 of 2 guesses fitted." in text(page)
    await w.click(w.bob, page, "«")
    assert "guess 1 of 2" in text(page)


async def test_a_review_of_a_lost_game(w):
    board = await played(w, "crane", "light", *MISSES[:8])
    page = (await w.click(w.alice, board, "Review")).response
    await w.click(w.alice, page, "Next")
    assert "Ruled out by 🟩 R, tile 2 of CRANE in row 1." in text(page)
    assert "Right word, wrong time: LIGHT was hidden at guess 1." in text(page)
    await w.click(w.alice, page, "Next")
    assert "`C R✧A✧N✦E `" in text(page)
    assert "while **STONE** was hidden" in text(page)
    await w.click(w.alice, page, "»")
    assert "1 of 10 guesses fitted, and 1 came at the wrong time." in text(page)


async def test_a_review_of_a_100_row_duel(w):
    board = await w.duel()
    await w.trade_misses(MISSES[:100])
    live = control(board, "tw:view").replace("view", "review")
    assert "not over" in told(await w.forge(w.carol, board, live))
    await w.leave(w.alice)
    page = (await w.click(w.carol, board, "Review")).response
    assert "never the hidden word" in text(page)
    await w.click(w.carol, page, "»")
    assert re.findall(r"(\d) of 50 guesses fitted", text(page)) == ["1", "0"]
    await w.click(w.carol, page, "Back")
    assert rows(page) == MISSES[90:99]
    assert f"Only 1 answer fitted: {trail(board)[-2].upper()}" in text(page)


async def test_a_review_coaches_and_calls_no_repeat_a_mistake(w):
    w.hide("light", "brave", "dream", "stone")
    board = await w.duel()
    await w.trade_misses(["crane", "crane", "moist", "stone"])
    review = (await w.click(w.alice, board, "Review")).response
    assert re.search(
        r"CRANE: .*opponent wins \d+%.*\n-# 💡 Best was.*\n-# Skill \d+ · luck \d+", text(review)
    )
    await w.click(w.alice, review, "Next")
    assert ("A waiting move" in text(review), "❌" in text(review)) == (True, False)
    await w.click(w.alice, review, "»")
    assert "bob: 1 of 1 guess fitted. Repeats, which are counted apart: 1.\nSkill" in text(review)


async def test_a_page_leads_with_its_verdict_and_says_why_a_ruled_out_word_can_be_good(w):
    w.hide("light", "mummy", "brave")
    board = await w.solo()
    for word in ("fuzzy", "crane", "brave"):
        await w.guess(w.alice, board, word)
    page = (await w.click(w.alice, board, "Review")).response
    await w.click(w.alice, page, "Next")
    verdict, fit, reason = text(page).splitlines()[1:4]
    assert verdict in ("**CRANE: Excellent.**", "**CRANE: Good.**")
    assert (fit[0], reason[:16]) == ("❌", "It could not win")


async def test_an_everyday_word_that_fits_is_not_blamed_for_being_off_the_list(w):
    w.hide("stone", "minor", "brave")
    board = await w.solo()
    for word in ("tutor", "vigor", "brave"):
        await w.guess(w.alice, board, word)
    page = (await w.click(w.alice, board, "Review")).response
    await w.click(w.alice, page, "Next")
    assert ("you could not know" in text(page), "Weak" in text(page)) == (True, False)


async def test_no_better_word_is_named_with_the_same_figures(w):
    board = await played(w, *MISSES[:2], "crane", "moist", "album", "ready", "about", *MISSES[2:5])
    page = (await w.click(w.alice, board, "Review")).response
    for _ in range(10):
        figures = re.findall(r"[A-Z]{5}\**: ((?:wins|no chance|a certain).*)", text(page))
        assert len(set(figures)) == len(figures) > 0, text(page)
        await w.click(w.alice, page, "Next")
