"""Sending and answering challenges."""

from tests.world import control, labels, text, told


async def test_declining_and_asking_again(w):
    challenge = await w.show(w.alice, "duel", friend=w.bob)
    assert "for someone else" in told(await w.click(w.carol, challenge, "Accept"))
    assert "your own" in told(await w.click(w.alice, challenge, "Accept"))
    assert "Only alice" in told(await w.click(w.bob, challenge, "Withdraw"))
    await w.click(w.bob, challenge, "Decline")
    assert ("declined" in text(challenge), labels(challenge)) == (True, ["Block"])
    assert "again in 120 s" in told(await w.slash(w.alice, "duel", friend=w.bob))
    await w.wait(120)
    assert "Accept" in labels(await w.show(w.alice, "duel", friend=w.bob))


async def test_withdrawing_and_expiring(w):
    challenge = await w.show(w.alice, "duel", friend=w.bob)
    accept = control(challenge, "accept")
    await w.click(w.alice, challenge, "Withdraw")
    assert "withdrew" in text(challenge)
    challenge = await w.show(w.alice, "duel")
    assert "no longer open" in told(await w.forge(w.bob, challenge, accept))
    assert "withdrawn" in told(await w.slash(w.alice, "transwordle leave"))
    assert "withdrew" in text(challenge)
    challenge = await w.show(w.alice, "duel")
    await w.restart()
    await w.wait(300)
    assert "expired" in text(challenge)


async def test_who_cannot_be_challenged(w):
    async def refusal(host, friend):
        return told(await w.slash(host, "duel", friend=friend))

    assert "yourself" in await refusal(w.alice, w.alice)
    assert "another bot" in await refusal(w.alice, w.member("robot", bot=True))
    assert "cannot see this channel" in await refusal(w.alice, w.env.create_user("stranger"))
    await w.switch(w.carol, "challenges")
    assert "turned challenges off" in await refusal(w.alice, w.carol)
    await w.show(w.alice, "duel", friend=w.bob)
    assert "open challenge already" in await refusal(w.alice, w.bob)
    assert "alice is busy" in await refusal(w.carol, w.alice)
    # Being challenged does not make anyone busy.
    await w.duel(w.carol, w.bob)
    assert "bob is busy" in await refusal(w.member("dave"), w.bob)


async def test_two_simultaneous_accepts_make_one_duel(w):
    challenge = await w.show(w.alice, "duel")
    results = await w.together(*(p.click(challenge, label="Accept") for p in (w.bob, w.carol)))
    assert w.sql("SELECT count(*) FROM games") == [(1,)]
    assert sorted(result.ephemeral for result in results) == [False, True]


async def test_accepting_two_challenges_at_once_makes_one_duel(w):
    offers = [await w.show(host, "duel", friend=w.bob) for host in (w.alice, w.carol)]
    _, second = await w.together(*(w.bob.click(offer, label="Accept") for offer in offers))
    assert w.sql("SELECT count(*) FROM games") == [(1,)]
    assert "in a duel already" in told(second)


async def test_crossed_challenges_make_one_duel_on_one_board(w):
    await w.together(
        w.alice.slash(w.channel, "duel", friend=w.bob),
        w.bob.slash(w.channel, "duel", friend=w.alice),
    )
    assert w.sql("SELECT count(*) FROM games") == [(1,)]
    assert [labels(m) for m in w.messages() if m.components] == [["Guess", "My view", "Leave"]]


async def test_a_crossed_challenge_never_makes_a_duel_ranked_unasked(w):
    await w.show(w.alice, "duel", friend=w.bob, ranked=True)
    assert "other terms" in told(await w.slash(w.bob, "duel", friend=w.alice))


async def test_the_context_menu_challenges(w):
    result = await w.alice.context_menu(w.channel, "Challenge to Transwordle", w.bob)
    assert f"{w.alice.mention} challenges {w.bob.mention}" in text(result.response)


async def test_challenging_and_withdrawing_cannot_go_on_pinging_a_friend(w):
    for _ in range(3):
        await w.click(w.alice, await w.show(w.alice, "duel", friend=w.bob), "Withdraw")
    assert "unanswered" in told(await w.slash(w.alice, "duel", friend=w.bob))
    assert "Accept" in labels(await w.show(w.alice, "duel", friend=w.carol))
