"""`/leaderboard by:daily`, and who is listed on it."""

import json
import re

import pytest

from tests.habit import DAY, PUZZLE_ZERO, daily_settings, number, order, set_zone, solve
from tests.world import MISSES, text, told


async def table(w, person, **options):
    return text(await w.show(person, "leaderboard", by="daily", **options))


async def test_it_shows_today_and_the_points_of_each_period(w):
    await w.wait_until("2026-01-31T12:00")
    await solve(w, w.alice, 2)
    await w.wait(DAY)  # a Sunday, and the 1st
    await solve(w, w.alice, 3)
    await w.wait(DAY)
    await solve(w, w.alice, 0)
    await solve(w, w.bob, 4)
    assert "👑 `4/10` bob\n`X/10` alice" in await table(w, w.carol)
    assert "🥇 bob · 12\n🥈 alice · 5" in await table(w, w.carol)
    assert "🥇 alice · 18\n🥈 bob · 12" in await table(w, w.carol, period="month")
    card = await w.show(w.alice, "leaderboard", by="daily")
    await w.click(w.alice, card, "All time")
    assert "🥇 alice · 31 ◂" in text(card)


async def test_a_player_is_listed_only_where_they_have_opened_it(w):
    guild, elsewhere = w.server()
    visitor = guild.add_member(w.alice.user)
    assert "will be listed" in text(await w.show(w.alice, "transwordle daily"))
    await solve(w, w.alice)
    assert "alice" not in await table(w, visitor, channel=elsewhere)
    await w.slash(visitor, "transwordle daily", elsewhere)
    assert "`1/10` alice" in await table(w, visitor, channel=elsewhere)


async def test_it_works_in_a_group_dm_as_a_user_install(w):
    w.meet_in_a_group_dm(w.alice, w.bob)
    await solve(w, w.alice)
    assert "`1/10` alice" in await table(w, w.bob)
    assert "alice" not in await table(w, w.carol)


async def test_a_setting_keeps_a_player_out(w):
    await solve(w, w.alice)
    await w.click(w.alice, await daily_settings(w, w.alice), "On")
    assert "alice" not in await table(w, w.bob)
    await w.wait(DAY)
    assert "will be listed" not in text(await w.show(w.alice, "transwordle daily"))
    await solve(w, w.alice, 2)
    await w.wait(2 * DAY)
    await w.click(w.alice, await daily_settings(w, w.alice), "Off")
    assert "🥇 alice · 13\n" in await table(w, w.bob)


async def test_turning_the_listing_back_on_lists_that_days_win(w):
    await w.click(w.alice, await daily_settings(w, w.alice), "On")
    await solve(w, w.alice, 2)
    await w.restart()
    await w.click(w.alice, await daily_settings(w, w.alice), "Off")
    assert "`2/10` alice" in await table(w, w.bob)


async def test_today_is_the_same_whoever_asks(w):
    await set_zone(w, w.alice, "Honolulu")
    assert ["Today · #1" in await table(w, person) for person in (w.alice, w.bob)] == [True] * 2


async def test_a_second_language_says_that_it_earns_no_points(w):
    await solve(w, w.alice)
    board = text(await w.show(w.alice, "transwordle daily", language="nb"))
    assert ("gir ikke poeng" in board, "Resultatet ditt vises" in board) == (True, False)


async def test_a_puzzle_that_was_only_opened_gives_way_to_todays(w):
    old = await w.show(w.alice, "transwordle daily")
    await w.wait(DAY)
    assert number(await solve(w, w.alice)) == 2
    assert "**Daily** · 1 played" in await w.stats(w.alice)
    assert "That game is over" in told(await w.click(w.alice, old, "Guess"))


async def test_a_game_begun_before_boards_said_so_is_not_published(w):
    board = await w.show(w.alice, "transwordle daily")
    w.sql("UPDATE games SET zone = NULL")
    await w.restart()
    await w.guess(w.alice, board, order(w, PUZZLE_ZERO + 1)[0])
    await w.slash(w.alice, "transwordle daily")
    assert "alice" not in await table(w, w.bob)


async def test_a_puzzle_finished_when_its_words_are_common_knowledge_scores_nothing(w):
    await w.guess(w.alice, await w.show(w.alice, "transwordle daily"), MISSES[0])
    await w.wait(2 * DAY)
    board = await w.show(w.alice, "transwordle daily")
    assert "earns no points" in text(board)
    await w.guess(w.alice, board, order(w, PUZZLE_ZERO + 1)[1])
    assert "Solved" in text(board)
    assert "alice" not in await table(w, w.bob)


async def test_hiding_export_and_deletion_cover_it(w):
    for person in (w.alice, w.bob, w.carol):
        await solve(w, person)
    await w.wait(7 * DAY)
    assert "Weekly champion, daily puzzle ×1" in await w.stats(w.alice)
    await w.hide_player(w.bob)
    card = await w.show(w.carol, "leaderboard", by="daily", period="all")
    past = told(await w.click(w.carol, card, "Past podiums"))
    assert [("alice" in t, "bob" in t) for t in (text(card), past)] == [(True, False)] * 2
    exported = json.loads(await w.export(w.alice))
    assert [len(exported[k]) for k in ("daily_results", "daily_listed_in", "podiums")] == [1, 1, 1]
    await w.erase(w.alice)
    assert w.tables_that_mention(w.alice) == []


async def test_past_podiums_can_be_paged_back_through(w):
    for _ in range(6):
        await solve(w, w.alice, 4)
        await w.wait(7 * DAY)
    card = await w.show(w.bob, "leaderboard", by="daily")
    past = (await w.click(w.bob, card, "Past podiums")).response
    assert ("week 6" in text(past), "week 1," in text(past)) == (True, False)
    await w.click(w.bob, past, "Next")
    assert "week 1, 2026**\n🥇 alice · 12" in text(past)


@pytest.mark.parametrize("trick", ["unlisted", "erased"])
async def test_another_language_is_no_second_go_at_the_table(w, trick):
    await w.click(w.alice, await daily_settings(w, w.alice), "On")
    await solve(w, w.alice, 0)
    if trick == "erased":
        await w.erase(w.alice)
    else:
        await w.click(w.alice, await daily_settings(w, w.alice), "Off")
    board = await w.show(w.alice, "transwordle daily", language="nb")
    await w.guess(w.alice, board, order(w, PUZZLE_ZERO + 1, "nb")[0])
    assert "1/10" not in await table(w, w.bob)


async def test_a_deleted_runner_up_leaves_no_gap_in_a_podium(w):
    dave = w.member("dave")
    for person, guesses in ((w.alice, 3), (w.bob, 4), (w.carol, 5), (dave, 5)):
        await solve(w, person, guesses)
    await w.wait(7 * DAY)
    await w.erase(w.bob)
    past = await w.click(dave, await w.show(dave, "leaderboard", by="daily"), "Past podiums")
    assert [c for c in told(past) if c in "🥇🥈🥉"] == ["🥇", "🥈", "🥈"]


async def test_the_all_time_table_follows_results_deletions_and_a_reset(w):
    async def points():
        card = await w.show(w.carol, "leaderboard", by="daily", period="all")
        return re.findall(r"^\S+ (\w+) · (\d+)", text(card), re.MULTILINE)

    for guesses in (4, 4, 0):
        await solve(w, w.alice, guesses)
        await solve(w, w.bob, 5)
        await w.wait(DAY)
    assert await points() == [("bob", "33"), ("alice", "29")]
    await w.erase(w.bob)
    await solve(w, w.bob, 3)
    assert await points() == [("alice", "29"), ("bob", "13")]
    admin = w.member("admin", admin=True)
    question = await w.click(admin, await w.admin_page(admin, "games"), "Reset leaderboard")
    await w.click(admin, question.response, "Reset leaderboard")
    assert (await points(), w.sql("SELECT * FROM daily_totals")) == ([], [])
