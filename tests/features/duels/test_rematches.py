import pytest

from tests.world import MISSES, control, labels, text, to_guess, told


@pytest.fixture
async def board(w):
    """Of a friendly duel that has ended, on which Alice has offered a rematch."""
    board = await w.win(w.alice, w.bob, ranked=False)
    await w.click(w.alice, board, "Rematch")
    return board


async def test_it_starts_once_pings_whoever_waited_and_starts_alternate(w, board):
    rematch = control(board, "rematch")
    for starter in (w.bob, w.alice):
        again = (await w.click(w.bob, w.newest_board(), "Rematch")).response
        assert (to_guess(again, starter), w.pings()[-1]) == (True, [w.alice.id])
        await w.leave(w.bob)
        await w.click(w.alice, again, "Rematch")
    await w.restart()
    assert "already started" in told(await w.forge(w.bob, board, rematch))


async def test_neither_may_be_in_another_duel(w):
    board = await w.win(w.alice, w.bob)
    await w.duel(w.alice, w.carol)
    assert "in a duel already" in told(await w.click(w.alice, board, "Rematch"))
    assert "alice is busy" in told(await w.click(w.bob, board, "Rematch"))


async def test_each_plays_it_from_their_own_server(w):
    server = w.server()
    dave = w.member("dave", server)
    his, hers = [await w.show(person, "transwordle ranked") for person in (dave, w.alice)]
    await w.leave(dave)
    await w.click(dave, his, "Rematch")
    await w.click(w.alice, hers, "Rematch")
    seats = w.sql("SELECT player_id, guild_id FROM seats WHERE result IS NULL")
    assert dict(seats) == {dave.id: server[0].id, w.alice.id: w.guild.id}


async def test_the_offer_can_be_withdrawn_after_a_restart(w, board):
    await w.restart()
    assert "withdrawn your offer" in told(await w.slash(w.alice, "transwordle leave"))
    assert "rematch" not in text(board)


@pytest.mark.parametrize(
    "command", ["transwordle solo", "transwordle practice", "transwordle ranked", "duel"]
)
async def test_the_offer_leaves_the_board_when_its_maker_starts_something_else(w, board, command):
    await w.slash(w.bob, "transwordle solo")
    assert "wants a rematch" in text(board)
    await w.slash(w.alice, command)
    assert "rematch" not in text(board)


async def test_challenging_its_maker_is_a_yes(w, board):
    again = await w.show(w.bob, "duel", friend=w.alice)
    assert to_guess(again, w.bob)
    assert "Rematch" not in labels(board)


async def test_it_is_accepted_by_someone_with_a_challenge_out(w, board):
    challenge = await w.show(w.bob, "duel")
    assert to_guess((await w.click(w.bob, board, "Rematch")).response, w.bob)
    assert labels(challenge) == []


async def test_pressing_rematch_accepts_the_opponents_challenge(w):
    board = await w.win(w.alice, w.bob, ranked=False)
    await w.show(w.bob, "duel", friend=w.alice)
    again = (await w.click(w.alice, board, "Rematch")).response
    await w.guess(w.bob, again, MISSES[0])
    assert to_guess(again, w.alice)


async def test_it_respects_a_channel_limit_set_where_it_was_offered(w):
    dave, admin = w.member("dave", w.server()), w.member("admin", admin=True)
    his, hers = [await w.show(person, "transwordle ranked") for person in (dave, w.alice)]
    await w.leave(dave)
    await w.click(w.alice, hers, "Rematch")
    await w.limit_games(admin, w.guild.create_text_channel("games"))
    assert "no longer start in the channel" in told(await w.click(dave, his, "Rematch"))
