"""`/transwordle leave` does what was meant."""

import pytest

from tests.world import labels, text, told


async def test_with_a_game_and_a_lobby_it_asks(w):
    card = await w.show(w.alice, "transwordle arena", starts_in=1440)
    await w.solo()
    asked = await w.show(w.alice, "transwordle leave")
    assert labels(asked) == ["Arena · #general", "Transwordle · English", "Cancel"]
    assert "1 of 200 joined" in text(card)
    assert "left the lobby" in told(await w.click(w.alice, asked, "Arena · #general"))


async def test_with_a_game_and_an_offer_it_asks(w):
    w.hide("stone")
    board = await w.duel(clock="1d")
    await w.guess(w.alice, board, "stone")
    await w.click(w.alice, board, "Rematch")
    await w.solo()
    asked = await w.show(w.alice, "transwordle leave")
    assert "wants a rematch" in text(board)
    await w.click(w.alice, asked, "Rematch · Slow duel · bob")
    assert "wants a rematch" not in text(board)
    assert "no longer open" in told(await w.click(w.alice, asked, "Rematch · Slow duel · bob"))


async def test_with_a_game_and_a_place_in_the_queue_it_asks(w):
    await w.slash(w.alice, "transwordle ranked")
    await w.solo()
    assert labels(await w.show(w.alice, "transwordle leave"))[0] == "Ranked queue"


async def test_a_live_duel_is_asked_about_first_with_the_rest_below(w):
    await w.solo()
    await w.duel()
    asked = await w.show(w.alice, "transwordle leave")
    assert labels(asked) == ["Leave", "Cancel", "Transwordle · English"]


async def test_confirming_just_after_the_game_is_lost_leaves_the_series(w):
    w.hide("stone")
    board = await w.duel(best_of=3)
    question = (await w.click(w.bob, board, "Leave")).response
    await w.guess(w.alice, board, "stone")
    await w.click(w.bob, question, "Leave")
    await w.wait(30)
    assert ("left the series" in text(question), "wins the series" in text(board)) == (True, True)
    assert w.sql("SELECT count(*) FROM games") == [(1,)]


@pytest.mark.parametrize("clock", ["standard", "1d"])
async def test_in_a_pause_both_commands_know_of_the_series(w, clock):
    w.hide("stone")
    await w.guess(w.alice, await w.duel(best_of=3, clock=clock), "stone")
    assert "between two games" in told(await w.slash(w.bob, "guess", word="crane"))
    assert "Leave the series" in told(await w.slash(w.bob, "transwordle leave"))
