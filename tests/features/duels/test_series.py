"""Series, and the running score of rematches."""

import re

import pytest

from tests.habit import DAY
from tests.world import MISSES, labels, text, to_guess, told

PAUSE = 15


async def finish(w, board, winner):
    """None for a draw. The word must be STONE until someone guesses."""
    first, second = (w.alice, w.bob) if to_guess(board, w.alice) else (w.bob, w.alice)
    if winner is None:
        for person, word in zip((first, second) * 2, MISSES, strict=False):
            await w.guess(person, board, word)
        for person in (first, second):
            await w.click(person, board, "Draw")
        return
    if winner is second:
        w.hide("light")
        await w.guess(first, board, MISSES[0])
    await w.guess(winner, board, "light" if winner is second else "stone")


async def test_a_ranked_best_of_five_with_a_draw_and_a_restart(w):
    w.hide("stone")
    board, seen = await w.duel(ranked=True, best_of=5), []
    for game, winner in enumerate((w.alice, None, w.bob, w.bob, w.alice, w.bob)):
        first = "alice" if to_guess(board, w.alice) else "bob"
        await finish(w, board, winner)
        seen.append((first, "Ranked" in text(board), re.search("🦊 (.–.) 🐼", text(board))[1]))
        if game < 5:
            assert ("next game starts" in text(board), "Rematch" in labels(board)) == (True, False)
            assert "series" in told(await w.slash(w.alice, "duel", friend=w.carol))
            w.hide("stone")
            await w.wait(PAUSE - 1)
            assert w.newest_board().id == board.id
            await (w.restart(downtime=300) if game == 2 else w.wait(1))
            await w.wait(0)
            assert "next game starts" not in text(board)
            board = w.newest_board()
    assert seen == [
        ("alice", True, "1–0"),
        ("bob", True, "1–0"),
        ("alice", True, "1–1"),
        ("bob", False, "1–2"),
        ("alice", False, "2–2"),
        ("bob", False, "2–3"),
    ]
    assert ("bob **wins the series!**" in text(board), "1 drawn" in text(board)) == (True, True)
    await w.wait(60)
    for person in (w.alice, w.bob):
        await w.click(person, board, "Rematch")
    assert "Best of 5 · 🦊 0–0 🐼\n" in text(w.newest_board())


@pytest.mark.parametrize("how", ["in a game", "in the pause", "by deleting her data"])
async def test_leaving_loses_the_series(w, how):
    w.hide("stone")
    board = await w.duel(best_of=3)
    await finish(w, board, w.alice)
    if how == "in a game":
        await w.wait(PAUSE)
        board = w.newest_board()
        await w.leave(w.alice)
    elif how == "in the pause":
        await w.click(w.alice, await w.show(w.alice, "transwordle leave"), "Leave")
    else:
        await w.erase(w.alice)
    await w.wait(60)
    assert ("bob **wins the series" in text(board), w.newest_board().id) == (True, board.id)
    assert "Accept" in labels(await w.show(w.bob, "duel"))


async def test_a_slow_series_plays_on(w):
    w.hide("stone")
    board = await w.duel(clock="1d", best_of=3)
    await w.wait(DAY / 2)
    await finish(w, board, w.alice)
    await w.wait(PAUSE + 1)
    following, notice = w.messages()[-2:]
    assert (to_guess(following, w.bob), w.bob.mention in text(notice)) == (True, True)


async def test_rematches_keep_score_and_the_opponent_is_told_once(w):
    board = await w.win(w.alice, w.bob, ranked=False)
    before = len(w.pings())
    for _ in range(2):
        await w.click(w.alice, board, "Rematch")
        await w.slash(w.alice, "transwordle leave")
    assert (w.pings()[before:], len(w.messages())) == ([[w.bob.id]], 1)
    await w.click(w.alice, board, "Rematch")
    assert "Score · 🦊 1–0 🐼" in text((await w.click(w.bob, board, "Rematch")).response)


async def test_a_game_past_the_pairs_limit_says_that_it_is_unranked(w):
    w.hide("stone")
    board, unranked = await w.duel(ranked=True, best_of=5), []
    for winner in (w.alice, w.bob, w.alice, w.bob, w.alice):
        await w.restart()
        await finish(w, board, winner)
        unranked.append("**unranked**" in text(board))
        w.hide("stone")
        await w.wait(PAUSE)
        board = w.newest_board()
    assert unranked == [False, False, False, True, True]
