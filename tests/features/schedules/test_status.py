"""A schedule says honestly whether it is on."""

import discord
import pytest
from simcord.components import walk_components

from tests.habit import (
    DAY,
    choose,
    morning_panel,
    posts,
    set_up_morning,
    set_up_weekly,
    weekly_panel,
)
from tests.world import Fault, labels, text, told

KINDS = [(set_up_morning, morning_panel), (set_up_weekly, weekly_panel)]
FRIDAY_AT_20 = "<t:1767384000:f>"


@pytest.fixture
def admin(w):
    return w.member("admin", admin=True)


@pytest.fixture
def events(w):
    return w.guild.create_text_channel("events")


def defaults(panel):
    menus = walk_components(panel.components)
    return [int(value["id"]) for menu in menus for value in menu.get("default_values") or []]


async def delete(w, admin, channel):
    await w.in_the_bot(w.env.bot.http.delete_channel(channel.id))


async def close(w, admin, channel):
    denied = str(discord.Permissions(send_messages=True).value)
    change = w.env.bot.http.edit_channel_permissions(channel.id, w.guild.id, "0", denied, 0)
    await w.in_the_bot(change)


async def limit_games(w, admin, channel):
    await w.limit_games(admin, w.channel)


@pytest.mark.parametrize(
    ("mishap", "reason"),
    [(delete, "was gone"), (close, "not allowed"), (limit_games, "games could not start")],
)
async def test_a_weekly_event_stops_and_says_why(w, admin, events, mishap, reason):
    await set_up_weekly(w, admin, events)
    await mishap(w, admin, events)
    assert reason in text(await weekly_panel(w, admin))
    await w.wait(21 * DAY)
    panel = await weekly_panel(w, admin)
    assert (reason in text(panel), "✅" in text(panel)) == (True, False)
    assert w.sql("SELECT * FROM tournaments WHERE phase != 'cancelled'") == []
    await choose(admin, panel, "channel_id", w.channel)
    assert "Stopped" not in text(panel)
    await w.click(admin, panel, "Turn on")
    await w.wait(7 * DAY)
    assert len(w.messages()) == 1


async def test_while_the_lobby_is_open_the_panel_names_this_week(w, admin):
    await set_up_weekly(w, admin, w.channel)
    await w.wait_until("2026-01-02T19:50")
    assert f"The one for {FRIDAY_AT_20} is open now" in text(await weekly_panel(w, admin))
    await w.wait(3600)
    assert "<t:1767988800:f>" in text(await weekly_panel(w, admin))


async def test_a_week_that_was_lost_to_an_outage_is_admitted(w, admin):
    await set_up_weekly(w, admin, w.channel)
    await w.wait_until("2026-01-02T19:40")
    await w.restart(downtime=1500)
    assert f"{FRIDAY_AT_20} has not got through" in text(await weekly_panel(w, admin))


async def test_turning_it_off_stops_a_lobby_that_has_not_got_through(w, admin):
    await set_up_weekly(w, admin, w.channel)
    w.fail("POST", "/channels/*/messages", Fault(503))
    await w.wait_until("2026-01-02T19:45:01")
    await w.click(admin, await weekly_panel(w, admin), "Turn off")
    await w.wait(3600)
    assert w.messages() == []


async def test_a_new_hour_brings_no_second_event_that_day(w, admin):
    panel = await set_up_weekly(w, admin, w.channel)
    await w.wait_until("2026-01-02T21:00")
    panel = await weekly_panel(w, admin)
    await choose(admin, panel, "hour", "23")
    await w.wait(DAY)
    assert len(w.messages()) == 1


async def test_the_weekly_event_can_be_a_race(w, admin):
    await set_up_weekly(w, admin, w.channel, format="race")
    await w.wait_until("2026-01-02T19:55")
    card = w.newest_board()
    for person in (w.alice, w.bob):
        await w.click(person, card, "Join")
    await w.wait_until("2026-01-02T20:00:10")
    assert w.pings()[-1] == sorted([w.alice.id, w.bob.id])
    await w.click(w.alice, card, "Play")
    assert "Race · round 1 of 3" in told(await w.click(w.bob, card, "Play"))


@pytest.mark.parametrize(("set_up", "open_panel"), KINDS)
async def test_a_deleted_role_or_channel_is_forgotten(w, admin, events, set_up, open_panel):
    role, panel = w.guild.create_role("fans", mentionable=True), await set_up(w, admin, events)
    await choose(admin, panel, "role", role)
    await choose(admin, await w.admin_page(admin, "roles"), "looking-role", role)
    assert defaults(panel) == [events.id, role.id]
    await w.in_the_bot(w.env.bot.http.delete_role(w.guild.id, role.id))
    await w.wait_until("2026-01-02T19:50")
    await w.slash(w.alice, "duel")
    assert w.messages(events)
    assert not any("<@&" in text(message) for message in w.messages(events) + w.messages())
    await delete(w, admin, events)
    panel = await open_panel(w, admin)
    assert (defaults(panel), "No role" in labels(panel)) == ([], False)
    assert defaults(await w.show(admin, "transwordle-admin")) == []


async def test_a_morning_post_outside_the_game_channels_goes_on_with_a_warning(w, admin, events):
    await set_up_morning(w, admin, events)
    await limit_games(w, admin, events)
    await w.wait(DAY)
    shown = text(await morning_panel(w, admin))
    assert ("✅" in shown, "⚠️ Games cannot start" in shown, len(posts(w, events))) == (
        True,
        True,
        1,
    )


async def test_the_channel_check_says_where_games_are_forbidden(w, admin, events):
    await w.limit_games(admin, events)
    await w.click(admin, await w.show(admin, "transwordle-admin"), "Check this channel")
    report = text(w.private_to(admin)[-1])
    assert ("Games cannot start here" in report, "✅" in report) == (True, False)
