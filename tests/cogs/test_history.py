"""`/transwordle games`."""

from tests.world import MISSES, labels, rows, text


async def games(w, person):
    return await w.show(person, "transwordle games")


async def test_a_finished_game_has_its_date_and_a_walkover_is_listed(w):
    await w.duel()
    await w.wait(20)
    await w.leave(w.bob)
    listed = await games(w, w.alice)
    assert f"Won · <t:{w.env.now().timestamp():.0f}:f>" in text(listed)
    assert "bob left" in text((await w.click(w.alice, listed, "Open the board")).response)


async def test_a_challenge_can_be_accepted_or_withdrawn_from_the_list(w):
    await w.slash(w.alice, "duel", friend=w.bob, clock="1d")
    await w.slash(w.alice, "duel", friend=w.carol, clock="1d")
    assert labels(await games(w, w.alice)) == ["Withdraw", "Withdraw"]
    his = await games(w, w.bob)
    assert "**Slow duel · alice**\nChallenges you" in text(his)
    board = (await w.click(w.bob, his, "Accept")).response
    await w.slash(w.alice, "guess", word=MISSES[0])
    assert rows(board) == MISSES[:1]


async def test_an_offer_of_a_rematch_is_listed_for_both(w):
    w.hide("stone")
    board = await w.duel(clock="1d")
    await w.guess(w.alice, board, "stone")
    await w.click(w.alice, board, "Rematch")
    assert "You want a rematch" in text(await games(w, w.alice))
    opened = (await w.click(w.bob, await games(w, w.bob), "Open the board")).response
    assert "Rematch" in labels(opened)
