"""Streaks, freezes and milestones, and how the daily's ending tells of them."""

import re

import pytest

from bot.features.daily.streaks import daily_streak
from bot.store.records import Result
from tests.habit import DAY, posts, remind, set_up_morning, solve
from tests.world import labels, text, told

RESULTS = {"w": Result.WIN, "l": Result.LOSS}


@pytest.mark.parametrize(
    ("days", "current", "best", "freezes"),
    [
        ("wwwwww-w", 1, 6, 0),
        ("wwwwwww", 7, 7, 1),
        ("wwwwwww-w", 8, 8, 0),
        ("wwwwwwwlw", 8, 8, 0),
        ("wwwwwww--w", 1, 7, 0),
        ("w" * 21, 21, 21, 2),
        ("w" * 21 + "-lw", 22, 22, 0),
        ("w" * 21 + "---w", 1, 21, 0),
        ("wwwwwww-", 7, 7, 1),  # today can still be won
    ],
)
def test_seven_days_earn_a_freeze_and_two_can_be_held(days, current, best, freezes):
    results = {day: {RESULTS[mark]} for day, mark in enumerate(days) if mark != "-"}
    assert daily_streak(results, len(days) - 1)[:3] == (current, best, freezes)


def test_a_freeze_that_did_not_save_the_streak_is_not_told_of():
    results = {day: {Result.WIN} for day in (*range(7), 27)}
    assert daily_streak(results, 27).just_spent == 0


async def test_the_ending_and_the_morning_post_tell_of_a_streak_and_its_freeze(w):
    await set_up_morning(w, w.member("admin", admin=True), w.channel)
    await w.wait_until("2026-01-01T12:00")
    for day in range(1, 8):
        board = await solve(w, w.alice, 4)
        assert ("earned a streak freeze" in text(board)) == (day == 7)
        await w.wait(DAY)
    assert text(board).splitlines()[1] == "**🔥 7** in a row · **+12** points · **#1** this week"
    assert "**Yesterday** · 1 played" in text(posts(w)[-1])
    assert "🎉 7 days in a row: alice" in text(posts(w)[-1])
    await w.wait(DAY)
    board = await solve(w, w.alice, 4)
    assert ("**🔥 8**" in text(board), "A streak freeze was used" in text(board)) == (True, True)
    assert "🔥 8" in text((await w.click(w.alice, board, "Share")).response)
    await w.erase(w.alice)
    assert w.tables_that_mention(w.alice) == []


async def test_the_ending_leads_to_the_table_and_until_one_is_set_a_reminder(w):
    board = await solve(w, w.alice, 3)
    assert "alice · 13" in told(await w.click(w.alice, board, "Table"))
    assert "reminder" in told(await w.click(w.alice, board, "Reminder")).lower()
    assert "wiktionary.org/wiki/" in text(board)
    await remind(w, w.alice, 9)
    assert "Reminder" not in labels(await w.show(w.alice, "transwordle daily"))


async def test_a_crowded_morning_post_does_not_always_name_the_earliest(w):
    await set_up_morning(w, w.member("admin", admin=True), w.channel)
    await w.wait_until("2026-01-01T12:00")
    for number in range(40):
        await solve(w, w.member(f"p{number}"))
    await w.wait(DAY)
    (line,) = re.findall("`1/10`.*", text(posts(w)[-1]))
    named = set(map(int, re.findall(r"p(\d+)", line)))
    assert (len(named), max(named) >= 30) == (30, True)


async def test_the_plain_leaderboard_shows_the_dailys_leaders_until_someone_plays_ranked(w):
    await solve(w, w.alice, 3)
    card = await w.show(w.bob, "leaderboard")
    assert "🥇 alice · 13" in text(card)
    await w.wait(7 * DAY)
    assert "🥇 alice · 13" in text(await w.show(w.bob, "leaderboard"))
    await solve(w, w.alice, 3)
    await w.win(w.bob, w.carol)
    card = await w.show(w.bob, "leaderboard")
    assert "alice" not in text(card)
    await w.click(w.bob, card, "Daily results")
    assert "alice · 13" in text(card)
