"""A clock stops when its own players cannot reach the bot, and only then."""

import pytest

from tests.features.training.test_puzzles import answer
from tests.habit import DAY
from tests.world import BEAT, MISSES, labels, text, to_guess


@pytest.fixture
def shard_count():
    return 2


@pytest.fixture
def there(w):
    """A server on the second shard, with two members. The world's own is moved to the first."""
    w.guild, w.channel = w.server(shard_id=0)
    w.alice, w.bob = w.member("alice"), w.member("bob")
    guild, _ = server = w.server(shard_id=1)
    return guild, w.member("erik", server), w.member("frida", server)


@pytest.fixture(params=["shard", "server"])
def set_online(w, there, request):
    async def change(online):
        if request.param == "server":
            await w.set_available(there[0], online)
        else:
            shard = w.env.bot.get_shard(1)
            await w.in_the_bot(shard.connect() if online else shard.disconnect())
        await w.wait(1)

    return change


async def test_only_the_duel_that_is_cut_off_stands_still(w, there, set_online):
    _, erik, frida = there
    here, away = await w.duel(ranked=True), await w.duel(erik, frida, ranked=True)
    await set_online(False)
    await w.wait(600)
    assert ("timed out" in text(here), to_guess(away, erik)) == (True, True)
    await set_online(True)
    await w.wait(40)
    assert to_guess(away, erik)
    await w.wait(10)
    assert to_guess(away, frida)


async def test_across_two_servers_each_side_has_its_own_outages(w, there, set_online):
    erik = there[1]
    hers, his = [await w.show(person, "transwordle ranked") for person in (w.alice, erik)]
    await w.wait(5)
    if to_guess(hers, erik):
        await w.guess(erik, his, MISSES[0])
    await set_online(False)
    await w.wait(50)
    assert to_guess(hers, erik)
    await w.wait(600)
    assert w.sql("SELECT moves LIKE '%-', moves LIKE '%- -' FROM games") == [(1, 0)]


async def test_a_server_that_never_returns_holds_nobody_and_costs_no_rating(w, there):
    guild, erik, frida = there
    board = await w.duel(erik, frida, ranked=True)
    await w.guess(erik, board, MISSES[0])
    await w.guess(frida, board, MISSES[1])
    await w.set_available(guild, False)
    await w.wait(3500)
    assert w.sql("SELECT termination FROM games") == [(None,)]
    await w.wait(200)
    assert w.sql("SELECT termination FROM games") == [("aborted",)]
    assert w.sql("SELECT sum(rated_duels) FROM players") == [(0,)]


async def test_adding_the_bot_again_and_again_stretches_no_turn(w, there):
    guild, erik, frida = there
    board = await w.duel(erik, frida, ranked=True)
    await w.wait(30)
    await w.gateway_event("GUILD_DELETE", {"id": str(guild.id)})
    await w.announce_join(guild)
    await w.wait(20)
    assert to_guess(board, frida)


async def test_a_duel_that_is_carried_to_another_server_has_a_clock(w, there):
    guild, *players = there
    await w.duel(*players, ranked=True)
    await w.set_available(guild, False)
    for player, word in zip(players, MISSES, strict=False):
        await w.slash(w.guild.add_member(player.user), "guess", w.channel, word=word)
    await w.wait(50)
    assert w.sql("SELECT moves LIKE '%-' FROM games") == [(1,)]


async def test_a_slow_turn_gets_back_the_end_that_its_player_missed(w, there, set_online):
    _, erik, frida = there
    here, away = await w.duel(clock="1d"), await w.duel(erik, frida, clock="1d")
    await w.wait(DAY - 600)
    await set_online(False)
    await w.wait(1800)
    assert (to_guess(here, w.bob), to_guess(away, erik)) == (True, True)
    await set_online(True)
    await w.wait(550)
    assert to_guess(away, erik)
    await w.wait(100)
    assert to_guess(away, frida)


async def test_only_the_race_that_is_cut_off_stands_still(w, there, set_online):
    cards = []
    for host, guest in ((w.alice, w.bob), there[1:]):
        cards.append(await w.show(host, "transwordle race", rounds=1))
        await w.click(guest, cards[-1], "Join")
        await w.click(host, cards[-1], "Start")
    await set_online(False)
    await w.wait(300)
    assert ["Drop out" in labels(card) for card in cards] == [False, True]
    await set_online(True)
    await w.wait(170)
    assert "Drop out" in labels(cards[1])
    await w.wait(10 + 2 * BEAT)
    assert "Drop out" not in labels(cards[1])


async def test_only_the_rush_that_is_cut_off_stands_still(w, there, set_online):
    boards = []
    for person in (w.alice, there[1]):
        boards.append(await w.show(person, "transwordle rush"))
        await w.click(person, boards[-1], "Start")
    await set_online(False)
    await w.wait(300)
    assert ["Guess" in labels(board) for board in boards] == [False, True]
    await set_online(True)
    await w.wait(190)
    assert "Guess" not in labels(boards[1])


async def test_a_rush_that_is_carried_to_another_server_runs_on(w, there, set_online):
    erik = there[1]
    await w.click(erik, await w.show(erik, "transwordle rush"), "Start")
    await set_online(False)
    visitor = w.guild.add_member(erik.user)
    board = (await w.slash(visitor, "transwordle rush", w.channel)).response
    await answer(w, visitor, board, MISSES[0])
    await w.wait(190)
    assert "Guess" not in labels(board)
