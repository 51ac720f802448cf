"""The review of a finished game."""

import re

from tests.features.daily.test_puzzle import played, trail
from tests.world import MISSES, control, rows, text, told


async def test_a_review_of_a_won_game(w):
    board = await played(w, "crane", "brave")
    result = await w.click(w.bob, board, "Review")
    page = result.response
    assert "Hidden then: **LIGHT**" in told(result)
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
    assert "Hidden then: **STONE**" in text(page)
    await w.click(w.alice, page, "»")
    assert "1 of 10 guesses fitted, and 1 came at the wrong time." in text(page)


async def test_a_review_of_a_100_row_duel(w):
    board = await w.duel()
    await w.trade_misses(MISSES[:100])
    live = control(board, "tw:view").replace("view", "review")
    assert "not over" in told(await w.forge(w.carol, board, live))
    await w.leave(w.alice)
    page = (await w.click(w.carol, board, "Review")).response
    assert "not one of the possible answers" in text(page)
    await w.click(w.carol, page, "»")
    assert re.findall(r"(\d) of 50 guesses fitted", text(page)) == ["1", "0"]
    await w.click(w.carol, page, "Back")
    assert rows(page) == MISSES[84:99]
    assert f"Only 1 answer fitted: {trail(board)[-2].upper()}" in text(page)


async def test_a_review_coaches_and_calls_no_repeat_a_mistake(w):
    w.hide("light", "brave", "dream", "stone")
    board = await w.duel()
    await w.trade_misses(["crane", "crane", "moist", "stone"])
    review = (await w.click(w.alice, board, "Review")).response
    assert re.search(
        r"Skill \d+ · luck \d+\nCRANE: .*opponent has \d+%.\n💡 Best was", text(review)
    )
    await w.click(w.alice, review, "Next")
    assert ("A waiting move" in text(review), "❌" in text(review)) == (True, False)
    await w.click(w.alice, review, "»")
    assert "bob: 1 of 1 guess fitted. Repeats, which are counted apart: 1.\nSkill" in text(review)
