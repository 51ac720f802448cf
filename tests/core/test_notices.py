"""What the bot says unasked is tried until it arrives or is of no use, and arrives once."""

import discord
import pytest

from tests.habit import DAY, morning_panel, posts, remind, sent_at, set_up_morning, solve
from tests.world import MISSES, Fault, text

SEND, OPEN_DM = "/channels/*/messages", "/users/@me/channels"
PASSING = [Fault(400, 40004), Fault(403, 40333), Fault(403), Fault(503), Fault(400, 123456)]


@pytest.fixture
async def admin(w):
    admin = w.member("admin", admin=True)
    await set_up_morning(w, admin, w.channel)
    return admin


def opened_dms(w):
    return sum(request.path == OPEN_DM for request in w.env.http_requests)


@pytest.mark.parametrize("fault", PASSING, ids=str)
async def test_a_passing_fault_neither_loses_a_post_nor_turns_it_off(w, admin, fault):
    w.fail("POST", SEND, fault, times=3)
    await w.wait(2 * DAY)
    assert list(map(sent_at, posts(w))) == ["2026-01-01T08:01", "2026-01-02T08:00"]


@pytest.mark.parametrize("downtime", [0, 3600])
async def test_a_post_whose_answer_was_lost_is_not_sent_again(w, admin, downtime):
    w.fail("POST", SEND, Fault(503, arrives=True))
    await w.wait_until("2026-01-01T08:00:01")
    await w.restart(downtime)
    await solve(w, w.alice)
    await w.wait(300)
    (post,) = posts(w)
    assert "Finished today: alice" in text(post)


@pytest.mark.parametrize(("killed", "count"), [(False, 1), (True, 0)])
async def test_where_it_cannot_look_only_a_try_that_failed_is_repeated(w, killed, count):
    blind = {w.guild.default_role: discord.PermissionOverwrite(read_message_history=False)}
    channel = w.guild.create_text_channel("blind", overwrites=blind)
    await set_up_morning(w, w.member("admin", admin=True), channel)
    w.fail("POST", SEND, Fault(503))
    await w.wait_until("2026-01-01T08:00:01")
    w.sql("UPDATE notices SET interrupted = ?", killed)
    await w.restart(downtime=600)
    await w.wait(600)
    assert len(posts(w, channel)) == count


async def test_a_post_that_cannot_get_through_is_admitted_and_given_up_at_midnight(w, admin):
    w.fail("POST", SEND, Fault(503), times=1000)
    await w.wait_until("2026-01-02T00:30")
    assert "has not got through" in text(await morning_panel(w, admin))
    w.fail("POST", SEND, None, times=0)
    await w.wait_until("2026-01-02T09:00")
    assert [text(post).splitlines()[0] for post in posts(w)] == ["### Daily #2 is out"]
    assert "⚠️" not in text(await morning_panel(w, admin))
    assert w.sql("SELECT * FROM notices") == []


async def test_being_told_to_open_dms_more_slowly_costs_no_reminder(w):
    await remind(w, w.alice, 20)
    w.fail("POST", OPEN_DM, Fault(400, 40003))
    await w.wait(DAY)
    await w.restart()
    await w.wait(DAY)
    assert (len(w.dms(w.alice)), opened_dms(w)) == (2, 1)


async def test_a_dm_channel_that_is_gone_is_opened_again(w):
    await remind(w, w.alice, 20)
    w.sql("UPDATE players SET dm_channel_id = 1")
    await w.wait(2 * DAY)
    assert len(w.dms(w.alice)) == 2


async def test_a_late_reminder_is_dropped_once_the_puzzle_is_finished(w):
    await remind(w, w.alice, 20)
    w.fail("POST", SEND, Fault(503), times=3)
    await w.wait_until("2026-01-01T20:00:20")
    await solve(w, w.alice)
    await w.wait(3600)
    assert w.dms(w.alice) == []


async def test_deleting_ones_data_takes_a_waiting_reminder_along(w):
    await remind(w, w.alice, 20)
    w.fail("POST", SEND, Fault(503))
    await w.wait_until("2026-01-01T20:00:01")
    await w.erase(w.alice)
    assert w.tables_that_mention(w.alice) == []


@pytest.mark.parametrize("arrives", [False, True])
async def test_a_slow_duels_warning_survives_a_fault_and_a_restart(w, arrives):
    await w.duel(clock="1d")
    await w.wait(23 * 3600 - 1)
    w.fail("POST", SEND, Fault(503, arrives=arrives))
    await w.wait(2)
    await w.restart(downtime=600)
    await w.wait(600)
    assert sum("⏰" in text(message) for message in w.messages()) == 1


async def test_a_welcome_survives_a_fault(w):
    w.fail("POST", SEND, Fault(503))
    guild, channel = w.server()
    await w.announce_join(guild)
    assert w.messages(channel) == []
    await w.wait(60)
    assert ["Transwordle is here" in text(message) for message in w.messages(channel)] == [True]


async def test_a_ping_survives_a_fault(w):
    await w.switch(w.bob, "turn_ping")
    board = await w.duel()
    w.fail("POST", "/webhooks/*", Fault(503))
    await w.guess(w.alice, board, MISSES[0])
    await w.wait(10)
    assert sum("Your turn:" in text(message) for message in w.messages()) == 1
