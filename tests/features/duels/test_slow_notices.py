"""A slow duel's players are away, so they are told of its end and of offers."""

import pytest

from tests.habit import DAY
from tests.world import MISSES, labels, text, told

HOUR = 3600


def beside(w):
    """The mentions in the channel."""
    return [text(m).split("\n")[0] for m in w.messages() if not text(m).startswith("###")]


async def finished(w):
    w.hide("stone")
    board = await w.duel(clock="1d")
    await w.guess(w.alice, board, "stone")
    return board


async def test_the_loser_is_told_of_a_win(w):
    await finished(w)
    assert beside(w) == [f"{w.bob.mention} alice has won your slow duel."]


async def test_the_one_who_stays_is_told_of_leaving(w):
    await w.duel(clock="1d")
    await w.leave(w.bob)
    assert beside(w) == [f"🏆 {w.alice.mention} You have won the slow duel with bob."]


async def test_a_draw_is_told_as_an_offer_and_as_an_ending(w):
    board = await w.duel(clock="1d")
    await w.trade_misses(MISSES[:4])
    await w.click(w.alice, board, "Draw")
    assert f"🤝 {w.bob.mention} alice offers a draw in your slow duel." in beside(w)
    await w.click(w.bob, board, "Draw")
    assert beside(w) == [f"🤝 {w.alice.mention} Your slow duel with bob has ended in a draw."]


async def test_the_setting_turns_the_ending_off_too(w):
    await w.switch(w.bob, "slow_notices")
    await finished(w)
    assert beside(w) == []


async def test_leaving_a_series_in_its_pause_is_told(w):
    w.hide("stone")
    await w.guess(w.alice, await w.duel(clock="1d", best_of=3), "stone")
    assert beside(w) == [f"{w.bob.mention} A game in your slow series with alice has ended."]
    await w.click(w.bob, await w.show(w.bob, "transwordle leave"), "Leave")
    assert beside(w)[-1] == f"🏅 {w.alice.mention} bob has left, so you win the series."


@pytest.fixture
async def offered(w):
    """A board on which Alice offers a rematch, long after the bot has forgotten it."""
    board = await finished(w)
    await w.wait(2 * HOUR)
    await w.restart()
    await w.click(w.alice, board, "Rematch")
    await w.wait(5 * HOUR)
    await w.restart()
    assert beside(w)[-1] == f"🔁 {w.bob.mention} alice wants a rematch of your slow duel."
    return board


async def test_a_late_offer_leaves_no_trace_when_it_lapses(w, offered):
    await w.wait(DAY)
    assert not any("wants a rematch" in text(message) for message in w.messages())
    for _ in range(2):
        await w.click(w.alice, offered, "Rematch")
        assert "wants a rematch" in beside(w)[-1]
        await w.wait(DAY + 1)


async def test_an_opponent_who_deletes_their_data_is_still_called_something(w):
    await w.duel(clock="1d")
    await w.erase(w.bob)
    assert beside(w)[-1].endswith("the slow duel with Deleted player.")


async def test_after_a_late_acceptance_both_are_mentioned_beside_the_board(w, offered):
    board = (await w.click(w.bob, offered, "Rematch")).response
    assert not any("wants a rematch" in text(message) for message in w.messages())
    await w.wait(HOUR)
    await w.restart()
    await w.guess(w.bob, board, MISSES[0])
    assert beside(w)[-1].startswith(f"{w.alice.mention} Your turn")
    assert w.dms(w.alice) == []


async def test_two_with_one_friend_can_be_told_apart_everywhere(w):
    boards = [await w.duel(clock="1d") for _ in range(2)]
    await w.restart()
    assert [text(board).split("\n")[0] for board in boards] == ["### Slow duel", "### Slow duel #2"]
    for asked in (
        await w.show(w.alice, "guess", word=MISSES[0]),
        await w.show(w.alice, "transwordle leave"),
    ):
        assert labels(asked)[:2] == ["Slow duel · bob · English", "Slow duel #2 · bob · English"]
    await w.guess(w.alice, boards[1], "fuzzy")
    assert "Slow duel #2 · alice · FUZZY" in labels(await w.show(w.bob, "transwordle leave"))
    assert "**Slow duel #2 · alice**" in told(await w.slash(w.bob, "transwordle games"))
