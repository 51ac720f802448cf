"""The champion role moves to each week's winners."""

import discord
import pytest

from tests.habit import DAY, choose, solve
from tests.world import Fault, text, told


@pytest.fixture
def admin(w):
    powers = discord.Permissions(manage_guild=True, manage_roles=True)
    admin, own = w.member("admin"), w.guild.create_role("admins", permissions=powers)
    w.env.backend.add_member_role(w.guild.id, admin.id, own.id)
    return admin


@pytest.fixture
def role(w, admin):
    """A new role goes below all others."""
    return w.guild.create_role("champion")


def holders(w, role):
    members = w.env.backend.guilds[w.guild.id].members
    return sorted(
        w.env.backend.users[id_].name for id_, m in members.items() if role.id in m.role_ids
    )


async def pick(w, admin, role):
    return await choose(admin, await w.admin_page(admin, "roles"), "champion-role", role)


async def test_it_moves_each_week_and_stays_with_one_who_had_it_already(w, admin, role):
    w.env.backend.add_member_role(w.guild.id, w.carol.id, role.id)
    await pick(w, admin, role)
    await solve(w, w.alice, 3)
    await solve(w, w.bob, 5)
    await w.win(w.carol, w.bob)
    await w.wait(5 * DAY)
    assert holders(w, role) == ["alice", "carol"]
    await solve(w, w.bob, 5)
    await w.restart(downtime=7 * DAY)
    await w.wait(60)
    assert holders(w, role) == ["bob", "carol"]


async def test_a_role_given_just_before_a_kill_is_still_taken_back(w, admin, role):
    await pick(w, admin, role)
    await solve(w, w.alice, 3)
    await w.wait_until("2026-01-05T11:59")
    w.fail("PUT", "*/roles/*", Fault(503, arrives=True))
    await w.wait(61)
    await w.restart()
    assert holders(w, role) == ["alice"]
    await w.wait(7 * DAY + 60)
    assert holders(w, role) == []


@pytest.mark.parametrize("how", ["hidden", "deleted", "no role"])
async def test_it_is_taken_back_at_once(w, admin, role, how):
    await solve(w, w.alice, 3)
    await w.wait(5 * DAY)
    await pick(w, admin, role)
    await w.wait(60)
    assert holders(w, role) == ["alice"]
    if how == "no role":
        await w.click(admin, await w.admin_page(admin, "roles"), fragment="champion-role:none")
    else:
        await (w.hide_player if how == "hidden" else w.erase)(w.alice)
    await w.wait(60)
    assert (holders(w, role), w.sql("SELECT * FROM champions")) == ([], [])


async def test_a_role_with_powers_or_beyond_the_admin_is_refused(w, admin, role):
    powerful = w.guild.create_role("mods", permissions=discord.Permissions(manage_messages=True))
    assert "moderating powers" in told(await pick(w, admin, powerful))
    assert "give yourself" in told(await pick(w, w.member("junior", admin=True), role))
    w.env.backend.edit_role(w.guild.id, role.id, {"position": 50})
    assert "give yourself" in told(await pick(w, admin, role))
    assert w.sql("SELECT * FROM servers WHERE champion_role_id") == []


async def test_the_panel_says_how_to_grant_manage_roles(w, admin, role):
    backend = w.env.backend
    for role_id in backend.guilds[w.guild.id].members[backend.bot_user.id].role_ids:
        backend.edit_role(w.guild.id, role_id, {"permissions": 0})
    await pick(w, admin, role)
    assert "I need Manage Roles. In Server Settings" in text(await w.admin_page(admin, "roles"))


async def test_giving_up_makes_nobody_champion(w, admin, role):
    await pick(w, admin, role)
    await solve(w, w.alice, 0)
    await w.wait(5 * DAY)
    assert holders(w, role) == []
