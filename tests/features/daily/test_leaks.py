"""A leaked word is not worth using, and those who have left are gone."""

import re

import pytest

from tests.habit import DAY, PUZZLE_ZERO, order, posts, set_up_morning, solve
from tests.world import labels, text


@pytest.fixture
async def admin(w):
    admin = w.member("admin", admin=True)
    await set_up_morning(w, admin, w.channel)
    await w.wait_until("2026-01-01T12:00")
    return admin


async def table(w, **options):
    return text(await w.show(w.carol, "leaderboard", by="daily", **options))


async def test_one_or_two_guesses_score_as_three_and_share_the_crown(w):
    dave = w.member("dave")
    for guesses, person in enumerate((w.alice, w.bob, w.carol, dave), 1):
        await solve(w, person, guesses)
    shown = await table(w)
    assert "👑 `1/10` alice\n👑 `2/10` bob\n👑 `3/10` carol\n`4/10` dave" in shown
    assert re.findall(r"^\S+ \w+ · (\d+)", shown, re.MULTILINE) == ["13", "13", "13", "12"]


async def test_points_from_before_the_upgrade_stay(w):
    await solve(w, w.alice)
    w.sql("DELETE FROM meta WHERE key = 'quick_solves_capped_at'")
    await w.restart(downtime=DAY)
    await solve(w, w.alice)
    assert "alice · 28" in await table(w)


async def test_a_cheat_is_shown_to_the_admin_alone_and_no_longer_celebrated(w, admin):
    for _ in range(5):
        await solve(w, w.bob)
        await solve(w, w.alice, 4)
        await w.wait(DAY)
    post = text(posts(w)[-1])
    assert ("\n`1/10` bob\n👑 `4/10` alice" in post, re.search("[🍀🐓⏳] bob", post)) == (
        True,
        None,
    )
    assert "bob ·" not in text(posts(w)[-2]).partition("Daily points")[2]
    assert "`1` bob · 65" in await table(w, period="all")
    settings = await w.show(admin, "transwordle-admin")
    assert "One player's daily record is too lucky" in text(settings)
    panel = (await w.click(admin, settings, "Hide or ban players")).response
    assert re.search(r"bob may know the daily words.* 1 time in 1,000,000,000\.", text(panel))
    assert "alice may" not in text(panel)
    await w.click(admin, panel, "Hide")
    assert ("bob" in await table(w), "Hide" in labels(panel)) == (False, False)


async def test_one_lucky_day_marks_nobody(w, admin):
    await solve(w, w.bob)
    assert "too lucky" not in text(await w.show(admin, "transwordle-admin"))


async def test_a_former_member_drops_out_and_one_who_plays_by_dm_stays(w, admin):
    for person in (w.alice, w.bob):
        await solve(w, person, 4)
    await w.wait(120)
    w.guild.remove_member(w.bob)
    for day in range(2, 9):
        await w.wait(DAY)
        for person in (w.alice, w.bob):
            board = (await person.user.slash("transwordle daily")).response
            for word in ("fuzzy", "fuzzy", "fuzzy", order(w, PUZZLE_ZERO + day)[3]):
                await w.guess(person.user, board, word)
    await w.wait(DAY)
    for shown in (text(posts(w)[-1]), await table(w, period="all")):
        assert ("alice" in shown, "bob" in shown) == (True, False)


async def test_one_who_stopped_playing_and_then_left_is_on_no_podium(w, admin):
    await solve(w, w.bob, 3)
    await solve(w, w.alice, 5)
    await w.wait(12 * DAY)
    w.guild.remove_member(w.bob)
    await w.wait(7 * DAY)
    card = await w.show(w.carol, "leaderboard", by="daily", period="all")
    podiums = text((await w.click(w.carol, card, "Past podiums")).response)
    assert ("bob" in text(card) + podiums, "🥇 alice" in podiums) == (False, True)
