"""Private copies of a board, and the pings beside it."""

import pytest

from tests.world import MISSES, labels, rows, text, to_guess


async def test_my_view_follows_the_game_has_guess_and_is_in_the_readers_language(w):
    board = await w.duel(language="nb")
    hers, watching = [(await w.click(p, board, "Min visning")).response for p in (w.alice, w.carol)]
    assert (labels(hers), labels(watching)) == (["Guess", "Leave"], [])
    await w.guess(w.alice, hers, "årets")
    await w.restart()
    await w.guess(w.bob, board, "huset")
    assert rows(hers) == rows(watching) == rows(board) == ["årets", "huset"]
    assert (to_guess(hers, w.alice), "skal gjette" in text(board)) == (True, True)
    await w.leave(w.bob)
    assert ("**wins:**" in text(watching), labels(hers)) == (True, ["Rematch", "Review"])


async def test_a_page_of_my_view_stays_in_place_as_rows_are_added(w):
    board = await w.duel()
    await w.trade_misses(MISSES[:32])
    view = (await w.click(w.carol, board, "My view")).response
    await w.click(w.carol, view, "Back")
    await w.restart()
    await w.trade_misses(MISSES[32:36])
    assert (rows(view), "Rows 3–17 of 36" in text(view)) == (MISSES[2:17], True)
    await w.click(w.carol, view, "Next")
    assert rows(view) == MISSES[17:32]
    await w.click(w.carol, view, "Next")
    await w.trade_misses(MISSES[36:37])
    assert rows(view) == MISSES[22:37]


async def test_only_the_newest_twenty_spectators_copies_are_kept(w):
    board, crowd = await w.duel(), [w.member(f"p{n}") for n in range(22)]
    for person in (w.alice, *crowd):
        await w.click(person, board, "My view")
    kept = [bool(w.private_to(person)) for person in (w.alice, *crowd)]
    assert kept == [True, False, False] + [True] * 20


def pings(w):
    return [message.content for message in w.messages() if message.content]


@pytest.mark.parametrize("restart", [False, True])
async def test_a_ping_stays_until_its_player_has_had_their_turn(w, restart):
    w.dice.first = 1
    board = await w.duel()
    await w.guess(w.bob, board, MISSES[0])
    await (w.restart() if restart else w.wait(0))
    assert ["duel has started" in ping for ping in pings(w)] == [True]
    await w.guess(w.alice, board, MISSES[1])
    assert pings(w) == []


async def test_the_ping_for_a_match_goes_once_it_is_confirmed_or_falls_through(w):
    hers = await w.show(w.alice, "transwordle ranked")
    await w.wait(70)
    await w.show(w.bob, "transwordle ranked")
    await w.click(w.alice, hers, "Ready")
    assert [ping.split()[0] for ping in pings(w)] == [w.bob.mention]
    await w.wait(45)
    assert pings(w) == []


async def test_play_again_on_the_copy_of_a_public_game_is_public(w):
    w.hide("stone")
    await w.solo()
    copy = await w.show(w.alice, "guess", word="stone")
    assert not (await w.click(w.alice, copy, "Play again")).response.ephemeral


async def test_the_copy_of_a_solo_game_says_how_long_it_follows(w):
    await w.solo()
    assert "follows the game until" in text(await w.show(w.alice, "guess", word=MISSES[0]))
