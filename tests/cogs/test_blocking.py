"""A player can block one person."""

import json

import pytest

from tests.habit import choose
from tests.world import labels, text, told


@pytest.fixture
async def finished(w):
    """A duel that the two played before Bob blocked Alice, from a challenge that she withdrew."""
    board = await w.win(w.alice, w.bob, ranked=False)
    card = await w.show(w.alice, "duel", friend=w.bob)
    await w.click(w.alice, card, "Withdraw")
    assert "Only the player who was challenged" in told(await w.click(w.carol, card, "Block"))
    assert "alice can no longer" in told(await w.click(w.bob, card, "Block"))
    await w.restart()
    return board


async def test_nothing_of_theirs_reaches_the_player(w, finished):
    ticket = await w.show(w.bob, "transwordle ranked")
    await w.click(w.bob, ticket, "Notify me")
    pings = w.pings()
    assert {
        told(await w.slash(w.alice, "duel", friend=w.bob, clock="1d")),
        told(await w.click(w.alice, finished, "Rematch")),
        told(await w.click(w.alice, ticket, "Accept")),
    } == {"You cannot play against bob here."}
    await w.slash(w.alice, "transwordle ranked")
    await w.wait(100)
    assert "looking for" in text(ticket)
    for person in (w.alice, w.bob):
        await w.slash(person, "transwordle leave")
    await w.slash(w.alice, "duel")
    assert w.pings() == pings
    assert "Guess" in labels(await w.duel(w.carol, w.bob))


async def test_blocking_declines_the_open_challenge(w):
    card = await w.show(w.alice, "duel", friend=w.bob)
    await w.click(w.bob, card, "Block")
    assert "declined" in text(card)


async def test_it_outlasts_the_others_deletion_and_can_be_undone(w, finished):
    assert json.loads(await w.export(w.bob))["blocks"] == [{"blocked_id": str(w.alice.id)}]
    assert json.loads(await w.export(w.alice))["blocks"] == []
    await w.erase(w.alice)
    assert w.tables_that_mention(w.alice) == []
    assert "cannot play" in told(await w.slash(w.alice, "duel", friend=w.bob))
    await choose(w.bob, await w.settings(w.bob, "pings"), "unblock", "1")
    assert "Guess" in labels(await w.duel())


async def test_it_goes_with_the_players_own_data(w, finished):
    await w.erase(w.bob)
    assert w.tables_that_mention(w.bob) == []
    assert "Guess" in labels(await w.duel())
