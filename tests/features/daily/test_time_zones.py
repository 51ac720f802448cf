"""Which day's puzzle a player gets."""

from datetime import datetime

import pytest

from tests.habit import (
    morning_panel,
    number,
    set_zone,
    solve,
    type_zone,
)
from tests.world import labels, text


@pytest.mark.parametrize(
    ("zone", "midnight", "puzzle"),
    [
        ("UTC+14", "2026-01-02T10:00", 3),
        ("Pago Pago", "2026-01-02T11:00", 2),
        ("utc−11", "2026-01-02T11:00", 2),
        ("oslo", "2026-03-28T23:00", 88),
        ("oslo", "2026-03-29T22:00", 89),  # after a day of 23 hours
        ("Europe/Oslo", "2026-10-24T22:00", 298),
        ("Europe/Oslo", "2026-10-25T23:00", 299),  # and one of 25
    ],
)
async def test_a_day_begins_at_the_players_midnight(w, zone, midnight, puzzle):
    await set_zone(w, w.alice, zone)
    await w.wait_until(f"{midnight}:00")
    await set_zone(w, w.bob, zone)
    assert number(await solve(w, w.alice)) == puzzle
    await w.wait(22 * 3600 + 3590)
    assert number(await solve(w, w.bob)) == puzzle


async def test_california_on_monday_afternoon_and_tuesday_evening_is_a_streak(w):
    await set_zone(w, w.alice, "Los Angeles")
    for time in ("2026-01-05T23:00", "2026-01-07T01:00"):
        await w.wait_until(time)
        await solve(w, w.alice)
    stats = await w.stats(w.alice)
    assert ("Daily streak 🔥 2" in stats, " 1 ██████████████ 2" in stats) == (True, True)


async def test_the_players_zone_comes_first_then_the_servers_then_utc(w):
    admin, stranger = w.member("admin", admin=True), w.member("stranger", w.server())
    await type_zone(w, admin, await morning_panel(w, admin), "UTC+14")
    await set_zone(w, w.alice, "UTC-11")
    await w.wait_until("2026-01-05T10:30")
    assert [number(await solve(w, person)) for person in (w.alice, stranger, w.bob)] == [4, 5, 6]


async def test_changing_zone_gives_no_second_go_and_breaks_no_streak(w):
    await w.wait_until("2026-01-05T10:30")
    await set_zone(w, w.alice, "UTC-11")
    played = [number(await solve(w, w.alice))]
    await set_zone(w, w.alice, "UTC+14")
    played += [number(await solve(w, w.alice)) for _ in range(2)]
    await w.wait(10)
    await set_zone(w, w.alice, "")
    again = await w.show(w.alice, "transwordle daily")
    assert (played, number(again), "Guess" in labels(again)) == ([4, 5, 6], 5, False)
    assert "Daily streak 🔥 3" in await w.stats(w.alice)


async def test_the_countdown_goes_by_the_zone_that_the_player_has_now(w):
    await w.wait_until("2026-01-05T12:00")
    await solve(w, w.alice)
    await w.wait_until("2026-01-06T01:00")
    await set_zone(w, w.alice, "Los Angeles")
    board = await w.show(w.alice, "transwordle daily")
    midnight = int(datetime.fromisoformat("2026-01-06T08:00Z").timestamp())
    assert (number(board), f"The next comes <t:{midnight}:R>" in text(board)) == (5, True)
    assert "Play today's puzzle" not in labels(board)


async def test_the_countdown_skips_a_day_that_was_played_further_east(w):
    await w.wait_until("2026-01-05T12:00")
    await solve(w, w.alice)
    await set_zone(w, w.alice, "UTC+14")
    await solve(w, w.alice)
    await set_zone(w, w.alice, "UTC")
    midnight = int(datetime.fromisoformat("2026-01-07T00:00Z").timestamp())
    assert f"<t:{midnight}:R>" in text(await w.show(w.alice, "transwordle daily"))


async def test_moving_west_after_a_loss_earns_no_points_for_yesterday(w):
    await w.wait_until("2026-01-07T01:00")
    await solve(w, w.alice, 0)
    await set_zone(w, w.alice, "Los Angeles")
    board = await w.show(w.alice, "transwordle daily")
    assert (number(board), "earns no points" in text(board)) == (6, True)
    await solve(w, w.alice)
    assert "🥇 alice · 5\n" in text(await w.show(w.bob, "leaderboard", by="daily"))


@pytest.mark.parametrize("zones", [["UTC-12", "UTC+14"], ["UTC+14", "UTC-12"], ["Oslo", "Tokyo"]])
async def test_travel_every_few_hours_gives_each_puzzle_once_and_keeps_the_streak(w, zones):
    solved = []
    for step in range(10):
        await set_zone(w, w.alice, zones[step % 2])
        while "Guess" in labels(await w.show(w.alice, "transwordle daily")):
            solved.append(number(await solve(w, w.alice)))
        await w.wait(11 * 3600)
    assert sorted(solved) == list(range(min(solved), max(solved) + 1))
    assert f"Daily streak 🔥 {len(solved)} " in await w.stats(w.alice)


async def test_others_see_a_streak_by_its_owners_day(w):
    admin, elsewhere = w.member("admin", admin=True), w.server()
    await type_zone(w, admin, await morning_panel(w, admin), "Honolulu")
    await w.wait_until("2026-01-05T20:00")
    await solve(w, w.alice)
    await w.wait_until("2026-01-07T05:00")  # the evening of the 6th in Honolulu
    visitor = elsewhere[0].add_member(w.alice.user)
    assert "Daily streak 🔥 1" in await w.stats(w.member("dave", elsewhere), player=visitor)


async def test_a_skipped_puzzle_that_is_left_unplayed_comes_again(w):
    await w.wait_until("2026-01-05T10:30")
    await set_zone(w, w.alice, "UTC-11")
    await solve(w, w.alice)
    await set_zone(w, w.alice, "UTC+14")
    await w.slash(w.alice, "transwordle daily")
    await w.leave(w.alice)
    assert number(await solve(w, w.alice)) == 5
