"""Time zones, reminders and hard mode."""

import pytest

from tests.habit import (
    DAY,
    choose,
    daily_settings,
    morning_panel,
    number,
    set_zone,
    solve,
    type_zone,
)
from tests.world import labels, rows, text, told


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


async def test_a_reminder_follows_the_zone_of_the_server_where_one_plays(w):
    admin = w.member("admin", admin=True)
    await remind(w, w.alice, 6)
    await type_zone(w, admin, await morning_panel(w, admin), "Los Angeles")
    for day in (1, 2, 3):
        await w.wait_until(f"2026-01-0{day}T{'00:10' if day == 1 else '13:00'}")
        await solve(w, w.alice)
    assert len(w.dms(w.alice)) == 1  # on the 1st, which went unplayed


async def remind(w, person, hour):
    await choose(person, await daily_settings(w, person), "set-reminder", str(hour))


async def test_a_reminder_comes_at_the_own_hour_unless_played_and_can_be_stopped(w):
    await set_zone(w, w.alice, "Tokyo")
    await remind(w, w.alice, 20)
    await solve(w, w.alice)
    await w.restart()
    await w.wait_until("2026-01-02T10:59")
    assert w.dms(w.alice) == []
    await w.wait(61)
    (reminder,) = w.dms(w.alice)
    await w.click(w.alice.user, reminder, "Stop reminders")
    await w.wait(3 * DAY)
    assert len(w.dms(w.alice)) == 1


async def test_reminders_stop_when_long_ignored(w):
    await remind(w, w.alice, 20)
    await w.wait(3 * DAY)
    await solve(w, w.alice)
    await w.wait(20 * DAY)
    assert (len(w.dms(w.alice)), "I will stop" in text(w.dms(w.alice)[-1])) == (3 + 7, True)


async def test_reminders_stop_when_refused(w):
    await remind(w, w.alice, 20)
    w.env.inject_error("POST", "/channels/*/messages", status=403, code=50007)
    await w.wait(3 * DAY)
    assert w.dms(w.alice) == []


async def test_hard_mode_follows_the_board_as_it_is_now(w):
    await w.switch(w.alice, "hard_mode")
    w.hide("light", "brave", "stone", "house")
    board = await w.solo()
    await w.guess(w.alice, board, "crane")  # against BRAVE: -GG-G
    assert "letter 2 must be **R**" in told(await w.guess(w.alice, board, "moist"))
    await w.switch(w.alice, "hard_mode")  # too late for this game
    await w.restart()
    await w.guess(w.alice, board, "trade")  # against STONE: ---GG and Y---G
    assert "must have **T**" in told(await w.guess(w.alice, board, "phone"))
    await w.guess(w.alice, board, "stone")
    assert rows(board) == ["crane", "trade", "stone"]
    assert "Hard mode" in text((await w.click(w.alice, board, "Share")).response)


async def test_hard_mode_cannot_be_taken_up_after_the_first_guess(w):
    w.hide("light", "brave", "stone")
    board = await w.solo()
    await w.guess(w.alice, board, "crane")
    await w.switch(w.alice, "hard_mode")
    await w.guess(w.alice, board, "moist")
    assert (rows(board), "Hard mode" in text(board)) == (["crane", "moist"], False)
