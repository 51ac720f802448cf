"""Invites do what people mean."""

import pytest

from tests.world import labels, text, to_guess, told


def duels(w):
    return w.sql("SELECT count(*) FROM games WHERE termination IS NULL")[0][0]


@pytest.mark.parametrize("his", [None, "duel", "transwordle ranked"])
@pytest.mark.parametrize("how", ["the command", "the button"])
async def test_an_open_challenge_is_accepted_whatever_the_taker_had_out(w, his, how):
    hers = await w.show(w.alice, "duel")
    card = his and await w.show(w.bob, his)
    if how == "the button":
        await w.click(w.bob, hers, "Accept")
    else:
        await w.slash(w.bob, "duel", friend=w.alice)
    (board,) = [message for message in w.messages() if message.components and labels(message)]
    assert to_guess(board, w.alice)
    assert (duels(w), w.sql("SELECT * FROM invites")) == (1, [])
    assert not card or "found an opponent" in text(card)


async def test_an_open_ranked_challenge_is_never_accepted_unawares(w):
    await w.show(w.alice, "duel", ranked=True)
    assert "other terms" in told(await w.slash(w.bob, "duel", friend=w.alice))


async def test_a_ranked_challenge_to_someone_in_the_queue_takes_their_card(w):
    await w.show(w.alice, "transwordle ranked")
    assert "alice is busy" in told(await w.slash(w.bob, "duel", friend=w.alice))
    assert "Ranked duel" in text(await w.show(w.bob, "duel", friend=w.alice, ranked=True))
    assert duels(w) == 1


@pytest.mark.parametrize("waited", [0, 70])
async def test_two_who_are_queued_get_a_duel_when_one_takes_the_others_card(w, waited):
    hers = await w.show(w.alice, "transwordle ranked", language="nb")
    await w.wait(waited)
    await w.show(w.bob, "transwordle ranked")
    await w.click(w.bob, hers, "Godta")
    if waited:
        await w.click(w.alice, hers, "Klar")
    assert (duels(w), w.sql("SELECT * FROM invites")) == (1, [])


@pytest.mark.parametrize("then", ["she does not confirm", "she cancels", "a restart"])
async def test_taking_a_card_never_leaves_the_taker_queued_for_a_stranger(w, then):
    hers = await w.show(w.alice, "transwordle ranked")
    await w.wait(70)
    his = (await w.click(w.bob, hers, "Accept")).response
    if then == "she cancels":
        await w.click(w.alice, hers, "Cancel")
    else:
        await (w.restart() if then == "a restart" else w.wait(45))
    assert "is not in the queue" in text(his)
    assert w.sql("SELECT * FROM invites WHERE host_id = ?", w.bob.id) == []


async def test_three_challenges_that_expire_bring_a_wait(w):
    for _ in range(3):
        assert "Accept" in labels(await w.show(w.alice, "duel", friend=w.bob))
        await w.wait(300)
    assert "again in 120 s" in told(await w.slash(w.alice, "duel", friend=w.bob))
    await w.wait(120)
    await w.click(w.alice, await w.show(w.alice, "duel", friend=w.bob), "Withdraw")
    assert "Accept" in labels(await w.show(w.alice, "duel", friend=w.bob))


async def test_challenges_that_were_played_bring_none(w):
    for _ in range(4):
        assert "Accept" in labels(await w.show(w.alice, "duel", friend=w.bob))
        await w.slash(w.bob, "duel", friend=w.alice)
        await w.leave(w.bob)


@pytest.mark.parametrize("command", ["duel", "transwordle ranked"])
async def test_accept_respects_a_channel_limit_set_since(w, command):
    card, games = await w.show(w.alice, command), w.guild.create_text_channel("games")
    await w.limit_games(w.member("admin", admin=True), games)
    assert games.mention in told(await w.click(w.bob, card, "Accept"))


@pytest.mark.parametrize("seen", ["as it happens", "at the next start"])
async def test_deleting_the_only_game_channel_does_not_stop_all_play(w, seen):
    games = w.guild.create_text_channel("games")
    await w.limit_games(w.member("admin", admin=True), games)
    if seen == "at the next start":
        await w.env.bot.remove_cog("ServersCog")
    w.env.backend.delete_channel(games.id)
    await (w.restart() if seen == "at the next start" else w.wait(0))
    assert "Guess" in labels(await w.solo())


async def test_a_pairs_limit_ends_at_midnight_for_those_already_queued(w):
    await w.wait_until("2026-01-05T23:50")
    for players in ((w.alice, w.bob), (w.bob, w.alice), (w.alice, w.bob)):
        await w.win(*players)
    await w.wait_until("2026-01-05T23:59:30")
    for person in (w.alice, w.bob):
        await w.slash(person, "transwordle ranked")
    await w.wait(20)
    assert duels(w) == 0
    await w.wait(20)
    assert duels(w) == 1


@pytest.mark.parametrize("command", ["duel", "transwordle ranked"])
async def test_a_card_in_a_channel_that_is_no_longer_allowed_becomes_no_board(w, command):
    card, games = await w.show(w.alice, command), w.guild.create_text_channel("games")
    await w.limit_games(w.member("admin", admin=True), games)
    await w.restart()
    await w.slash(w.bob, "duel", games, friend=w.alice, ranked=command != "duel")
    await w.slash(w.bob, "transwordle ranked", games)
    await w.wait(20)
    assert (duels(w), "Accept" in labels(card)) == (0, True)


async def test_a_pair_over_its_limit_is_not_told_to_accept_what_it_cannot(w):
    for _ in range(3):
        await w.win(w.alice, w.bob)
    await w.show(w.alice, "duel", ranked=True)
    assert "alice is busy" in told(await w.slash(w.bob, "duel", friend=w.alice))
