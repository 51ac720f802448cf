"""Which day's puzzle a player gets."""

import pytest

from tests.habit import (
    daily_settings,
    morning_panel,
    number,
    set_zone,
    solve,
    type_zone,
)
from tests.world import labels, text, told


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
    await set_zone(w, w.alice, "California")
    for time in ("2026-01-05T23:00", "2026-01-07T01:00"):
        await w.wait_until(time)
        await solve(w, w.alice)
    stats = await w.stats(w.alice)
    assert ("Daily streak 2" in stats, " 1 ██████████████ 2" in stats) == (True, True)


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
    assert "Daily streak 3" in await w.stats(w.alice)


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("Olso", "do not know"),
        ("Stokholm", "Europe/Stockholm"),
        ("../x", "not know"),
        ("UTC+1.0", "not know"),
        ("?", "not know"),
        ("UTC-13", "Try a"),
    ],
)
async def test_an_unknown_zone_is_refused(w, typed, answer):
    assert answer in told(await set_zone(w, w.alice, typed))
    assert "Automatic" in text(await daily_settings(w, w.alice))


async def test_a_skipped_puzzle_that_is_left_unplayed_comes_again(w):
    await w.wait_until("2026-01-05T10:30")
    await set_zone(w, w.alice, "UTC-11")
    await solve(w, w.alice)
    await set_zone(w, w.alice, "UTC+14")
    await w.slash(w.alice, "transwordle daily")
    await w.leave(w.alice)
    assert number(await solve(w, w.alice)) == 5
