"""Agreeing to a draw."""

import re

from tests.world import MISSES, THINKING, labels, text, to_guess, told


async def test_a_draw_is_offered_after_two_guesses_each_and_rated_as_one(w):
    await w.win(w.alice, w.carol)
    board = await w.duel(ranked=True)
    await w.trade_misses(MISSES[:3])
    assert "Draw" not in labels(board)
    await w.slash(w.bob, "guess", word=MISSES[3])
    await w.click(w.alice, board, "Draw")
    assert "You have offered" in told(await w.click(w.alice, board, "Draw"))
    assert "watching" in told(await w.click(w.carol, board, "Draw"))
    await w.restart()
    await w.guess(w.alice, board, MISSES[4])
    await w.click(w.bob, board, "Draw")
    assert "by agreement" in text(board)
    assert re.findall(r"rating \d+\? \(([+-])[1-9]", text(board)) == ["-", "+"]
    assert "1 won, 0 lost, 1 drawn" in await w.stats(w.alice)


async def test_an_offer_touches_no_clock_lapses_and_cannot_pester(w):
    board = await w.duel()
    await w.trade_misses(MISSES[:4])
    await w.wait(40)
    pings = w.pings()
    await w.click(w.bob, board, "Draw")
    await w.wait(5)
    assert (to_guess(board, w.bob), "bob offers a draw" in text(board)) == (True, True)
    await w.guess(w.bob, board, MISSES[4])
    await w.guess(w.alice, board, MISSES[5])
    assert "offers a draw" not in text(board)
    assert "after 4 more rows" in told(await w.click(w.bob, board, "Draw"))
    assert w.pings() == pings


async def test_the_computer_accepts_only_in_a_long_duel(w):
    w.hide(
        *[
            "light",
            "brave",
            "stone",
            "house",
            "dream",
            "plant",
            "mummy",
            "pizza",
            "fuzzy",
            "jolly",
            "civic",
            "vivid",
            "queen",
        ]
    )
    w.monkeypatch.setattr("bot.features.duels.practice.choose", lambda *_: MISSES[0])
    board = await w.show(w.alice, "transwordle practice")
    for rows in range(2, 14, 2):
        await w.guess(w.alice, board, MISSES[0])
        await w.wait(THINKING)
        if rows in (4, 10):
            assert "from row 12" in told(await w.click(w.alice, board, "Draw"))
    await w.click(w.alice, board, "Draw")
    assert "by agreement" in text(board)
