"""The daily reminder."""

from tests.habit import (
    DAY,
    PUZZLE_ZERO,
    choose,
    morning_panel,
    number,
    order,
    remind,
    sent_at,
    set_zone,
    solve,
    type_zone,
)
from tests.world import labels, text


async def test_a_reminder_follows_the_zone_of_the_server_where_one_plays(w):
    admin = w.member("admin", admin=True)
    await remind(w, w.alice, 6)
    await type_zone(w, admin, await morning_panel(w, admin), "Los Angeles")
    for day in (1, 2, 3):
        await w.wait_until(f"2026-01-0{day}T{'00:10' if day == 1 else '13:00'}")
        await solve(w, w.alice)
    assert len(w.dms(w.alice)) == 1  # on the 1st, which went unplayed


async def server_in(w, zone):
    admin = w.member("admin", admin=True)
    await type_zone(w, admin, await morning_panel(w, admin), zone)
    return admin


async def test_playing_from_the_reminder_does_not_move_it(w):
    await server_in(w, "Los Angeles")
    await w.wait_until("2026-01-01T20:00")
    await remind(w, w.alice, 18)
    await w.wait_until("2026-01-02T02:01")
    board = (await w.click(w.alice.user, w.dms(w.alice)[0], "Play")).response
    await w.guess(w.alice.user, board, order(w, PUZZLE_ZERO + 1)[0])
    assert (number(board), "Solved" in text(board)) == (1, True)
    await w.wait_until("2026-01-04T12:00")
    reminders = [sent_at(dm) for dm in w.dms(w.alice) if "not finished" in text(dm)]
    assert reminders == ["2026-01-02T02:00", "2026-01-03T02:00", "2026-01-04T02:00"]


async def test_the_reminders_play_opens_the_servers_day_in_the_servers_language(w):
    admin = await server_in(w, "Tokyo")
    await choose(admin, await w.show(admin, "transwordle-admin"), "admin-language", "nb")
    await remind(w, w.alice, 7)
    board = await w.show(w.alice, "transwordle daily")
    await w.guess(w.alice, board, order(w, PUZZLE_ZERO + 1, "nb")[0])
    await w.restart()
    await w.wait_until("2026-01-01T22:01")
    board = (await w.click(w.alice.user, w.dms(w.alice)[0], "Play")).response
    assert ("nr. 2" in text(board), "Gjett" in labels(board)) == (True, True)


async def test_a_reminder_follows_a_change_of_the_servers_zone_or_of_server(w):
    await remind(w, w.alice, 20)
    await server_in(w, "Tokyo")
    await w.wait_until("2026-01-01T21:00")
    guild, elsewhere = w.server()
    await w.slash(guild.add_member(w.alice.user), "transwordle daily", elsewhere)
    await w.wait_until("2026-01-02T21:00")
    assert list(map(sent_at, w.dms(w.alice))) == ["2026-01-01T11:00", "2026-01-02T20:00"]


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


async def test_a_change_of_zone_past_the_hour_does_not_lose_that_days_reminder(w):
    await remind(w, w.alice, 18)
    await w.wait_until("2026-01-01T17:30")
    await server_in(w, "Oslo")
    await w.wait(DAY)
    assert list(map(sent_at, w.dms(w.alice))) == ["2026-01-01T18:00", "2026-01-02T17:00"]
