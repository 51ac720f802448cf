"""The bot keeps little of a server, and asks Discord for the rest."""

import discord
import pytest

from tests.habit import choose, morning_panel, set_up_morning
from tests.world import Fault, text, told


@pytest.fixture
def admin(w):
    return w.member("admin", admin=True)


async def test_discord_py_holds_no_server(w):
    await w.duel()
    assert list(w.env.bot.guilds) == []


async def test_channels_with_blanked_fields_do_not_stop_the_welcome(w):
    guild, channel = w.server()
    blanked = {"name": "___hidden___", "flags": 1 << 17, "permission_overwrites": None}
    await w.announce_join(guild, blanked | {"id": "7", "type": 2}, blanked | {"id": "8", "type": 0})
    assert ["Transwordle is here" in text(message) for message in w.messages(channel)] == [True]


async def test_a_game_channel_that_is_only_hidden_is_not_taken_for_deleted(w, admin):
    gone, hidden = w.guild.create_text_channel("gone"), w.guild.create_text_channel("hidden")
    await w.limit_games(admin, gone, hidden)
    blanked = {"id": str(hidden.id), "type": 0, "flags": 1 << 17}
    guild = {"id": str(w.guild.id), "unavailable": False, "channels": [blanked]}
    await w.gateway_event("GUILD_CREATE", guild)
    assert f"start in: <#{hidden.id}>." in told(await w.slash(w.alice, "transwordle solo"))


@pytest.mark.parametrize(
    ("fault", "reason"),
    [(Fault(403, 50001), "not allowed"), (Fault(404, 10003), "was gone"), (Fault(503), None)],
)
async def test_a_panel_says_only_what_discord_says_of_its_channel(w, admin, fault, reason):
    await set_up_morning(w, admin, w.channel)
    await w.wait(61)
    w.fail("GET", f"/channels/{w.channel.id}", fault)
    shown = text(await morning_panel(w, admin))
    assert (reason in shown) if reason else ("✅" in shown)


async def test_a_champion_role_that_cannot_be_checked_is_not_chosen(w, admin):
    role = w.guild.create_role("mods", permissions=discord.Permissions(ban_members=True))
    panel = await w.admin_page(admin, "roles")
    w.fail("GET", "/guilds/*/channels", Fault(503))
    assert "could not check that role" in told(await choose(admin, panel, "champion-role", role))
    assert w.sql("SELECT * FROM jobs") == []


async def test_clicking_costs_no_more_calls_until_the_server_changes(w, admin):
    await set_up_morning(w, admin, w.channel)
    await w.wait(61)
    w.fail("GET", f"/channels/{w.channel.id}", Fault(403, 50001))
    for _ in range(3):
        assert "not allowed" in text(await morning_panel(w, admin))
    await w.gateway_event("CHANNEL_UPDATE", {"id": str(w.channel.id), "guild_id": str(w.guild.id)})
    assert "✅" in text(await morning_panel(w, admin))


async def test_an_event_that_cannot_be_read_stops_nothing(w, expected_errors):
    expected_errors.append("could not be read")
    await w.gateway_event("GUILD_ROLE_CREATE", {"guild_id": str(w.guild.id)})
    assert "try 1" in text(await w.solo())
