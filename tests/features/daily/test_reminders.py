"""The daily reminder."""

from tests.habit import (
    DAY,
    choose,
    daily_settings,
    morning_panel,
    set_zone,
    solve,
    type_zone,
)
from tests.world import text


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
