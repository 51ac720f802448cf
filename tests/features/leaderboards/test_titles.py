"""A title takes a win, and three people who really played."""

import pytest

from tests.habit import DAY, choose, solve
from tests.world import BEAT, MISSES, control, text, told


async def past(w):
    card = await w.show(w.carol, "leaderboard", by="daily")
    return told(await w.click(w.carol, card, "Past podiums")).split("**")[-1].strip().split("\n")


@pytest.mark.parametrize(
    ("guesses", "titled"), [([0], False), ([3, 4], False), ([3, 0, 0], False), ([3, 4, 4], True)]
)
async def test_the_daily(w, guesses, titled):
    for person, count in zip((w.alice, w.bob, w.carol), guesses, strict=False):
        await solve(w, person, count)
    await w.wait(7 * DAY)
    assert ("champion, daily" in await w.stats(w.alice)) == titled


@pytest.mark.parametrize("losers", [1, 2])
async def test_ranked_wins(w, losers):
    for loser in (w.bob, w.carol)[:losers]:
        await w.win(w.alice, loser)
    await w.wait(7 * DAY)
    assert ("champion, ranked" in await w.stats(w.alice)) == (losers == 2)


@pytest.mark.parametrize("guessers", [1, 2])
async def test_a_race(w, guessers):
    card = await w.show(w.alice, "transwordle race", rounds=1)
    for person in (w.bob, w.carol):
        await w.click(person, card, "Join")
    await w.click(w.alice, card, "Start")
    for person in (w.bob, w.carol)[:guessers]:
        await w.slash(person, "guess", word=MISSES[0])
    game_id = control(w.private_to(w.alice)[-1], "tw:guess").split(":")[2]
    await w.slash(
        w.alice, "guess", word=w.sql("SELECT trail FROM games WHERE id = ?", game_id)[0][0]
    )
    await w.wait(180 + BEAT)
    assert ("🥇 alice" in text(card), "Winner of" in await w.stats(w.alice)) == (
        True,
        guessers == 2,
    )


@pytest.mark.parametrize("hidden_at_the_end", [False, True])
async def test_those_below_a_hidden_winner_move_up_and_down_again(w, hidden_at_the_end):
    admin, dave = w.member("admin", admin=True), w.member("dave")
    for person, guesses in ((w.alice, 3), (w.bob, 4), (w.carol, 5), (dave, 6)):
        await solve(w, person, guesses)
    await w.wait(7 * DAY * (not hidden_at_the_end))
    await w.hide_player(w.alice)
    await w.wait(7 * DAY)
    assert await past(w) == ["🥇 bob · 12", "🥈 carol · 11", "🥉 dave · 10"]
    assert ["champion" in await w.stats(person) for person in (w.alice, w.bob)] == [False, True]
    settings = await w.show(admin, "transwordle-admin")
    panel = (await w.click(admin, settings, "Hide or ban players")).response
    await choose(admin, panel, "admin-lift", "1")
    assert await past(w) == ["🥇 alice · 13", "🥈 bob · 12", "🥉 carol · 11"]
    assert ["champion" in await w.stats(person) for person in (w.alice, w.bob)] == [True, False]
