"""A server's moderators can stop a rude member in every mode."""

import json
import re

import discord
import pytest
from simcord.components import walk_components

from tests.habit import DAY, choose, solve
from tests.world import BEAT, MISSES, control, labels, rows, text, told

COMMANDS = [
    *(f"transwordle {name}" for name in ("solo", "daily", "practice", "ranked", "coop")),
    *("transwordle race", "transwordle arena", "transwordle stats", "duel", "leaderboard"),
]


def options(panel, fragment):
    (menu,) = [c for c in walk_components(panel.components) if fragment in c.get("custom_id", "")]
    return {option["label"]: option["value"] for option in menu["options"]}


async def test_a_banned_member_is_stopped_in_every_mode_and_told_in_private(w):
    finished = await w.solo(w.bob)
    await w.guess(w.bob, finished, MISSES[0])
    await w.leave(w.bob)
    coop, lobby = [await w.show(w.alice, f"transwordle {name}") for name in ("coop", "race")]
    challenge, queued = await w.show(w.alice, "duel"), await w.show(w.carol, "transwordle ranked")
    await w.sanction(w.bob, "Ban for good")
    seen = [text(message) for message in w.messages()]
    answers = {told(await w.slash(w.bob, name)) for name in COMMANDS}
    answers.add(told(await w.slash(w.bob, "guess", word=MISSES[0])))
    presses = {
        coop: "Guess",
        lobby: "Join",
        challenge: "Accept",
        queued: "Accept",
        finished: "Share",
    }
    answers |= {told(await w.click(w.bob, message, label)) for message, label in presses.items()}
    assert answers == {"A moderator has banned you from Transwordle in this server."}
    assert [text(message) for message in w.messages()] == seen
    assert "cannot play against bob" in told(await w.slash(w.member("dave"), "duel", friend=w.bob))
    assert json.loads(await w.export(w.bob))["banned_in"][0]["guild_id"] == str(w.guild.id)


async def test_their_games_there_are_called_off_and_harm_nobody(w):
    slow, solo = await w.duel(w.bob, w.carol, clock="1d"), await w.solo(w.bob)
    lobby = await w.show(w.bob, "transwordle arena", starts_in=600)
    ranked = await w.duel(ranked=True, best_of=3)
    await w.trade_misses(MISSES[:2])
    await w.sanction(w.bob, "Ban for a day")
    await w.wait(60)
    assert ["Called off" in text(board) for board in (slow, solo, ranked)] == [True] * 3
    assert "Cancelled" in text(lobby)
    assert any(
        f"{w.carol.mention} Your slow duel with bob has been called" in text(m)
        for m in w.messages()
    )
    assert "No finished games" in await w.stats(w.alice)


async def test_a_ban_ends_on_time_and_outlasts_a_deletion_and_a_restart(w):
    await solve(w, w.bob)
    await w.sanction(w.bob, "Ban for a week")
    assert "bob" not in text(await w.show(w.alice, "leaderboard", by="daily"))
    await w.erase(w.bob)
    assert w.tables_that_mention(w.bob) == []
    await w.restart(downtime=7 * DAY - 60)
    assert "in this server until <t:" in told(await w.slash(w.bob, "transwordle solo"))
    await w.wait(61)
    assert "Guess" in labels(await w.solo(w.bob))


async def test_it_holds_in_that_server_alone_but_for_games_from_elsewhere_too(w):
    guild, elsewhere = w.server()
    visitor, coop = guild.add_member(w.bob.user), await w.show(w.alice, "transwordle coop")
    await w.sanction(w.bob, "Ban for good")
    ticket = await w.show(w.alice, "transwordle ranked")
    own = (await w.slash(visitor, "transwordle ranked", elsewhere)).response
    await w.wait(30)
    assert ["looking for" in text(card) for card in (ticket, own)] == [True, True]
    game_id = control(coop, "tw:guess").split(":")[2]
    assert "banned" in told(await w.forge(visitor, own, f"tw:guess-in:{game_id}:0:{MISSES[0]}"))


async def test_a_moderator_can_ban_and_the_panel_says_who_did_and_until_when(w):
    role = w.guild.create_role("mod", permissions=discord.Permissions(manage_messages=True))
    moderator = w.guild.add_member(w.env.create_user("mod"), roles=[role])
    await w.hide_player(w.carol)
    panel = (await w.slash(moderator, "transwordle-mod", w.channel)).response
    await choose(moderator, panel, ":member", w.bob)
    await w.click(moderator, panel, "Ban for a day")
    until = f"<t:{w.env.now().timestamp() + DAY:.0f}:f>"
    assert re.search(
        f"⛔ .+ · banned until {until} · by mod\n🙈 .+ · hidden · by hider", text(panel)
    )
    await choose(moderator, panel, "admin-lift", next(iter(options(panel, "admin-lift").values())))
    assert "Guess" in labels(await w.solo(w.bob))


@pytest.mark.parametrize("forged", ["players", "ban:5:0", "hide!:5", "lift", "pick:member", "find"])
async def test_nobody_else_can(w, forged):
    card = await w.show(w.bob, "transwordle help")
    assert "Manage Messages" in told(await w.forge(w.bob, card, f"tw:admin-{forged}", 5))


async def test_anyone_in_a_table_can_be_picked_by_page_or_by_name(w):
    admin = w.member("admin", admin=True)
    for number in range(1, 61):
        w.sql("INSERT INTO players (id, name) VALUES (?, ?)", number, f"gone{number}")
        w.sql(
            "INSERT INTO daily_listings VALUES (?, 20454, ?, 3, 1, 0, 0, NULL)", w.guild.id, number
        )
    settings = await w.show(admin, "transwordle-admin")
    panel = (await w.click(admin, settings, "Hide or ban players")).response
    await w.click(admin, panel, "»")
    assert "gone60" in options(panel, ":known")
    await admin.submit_modal(await w.click(admin, panel, "Find by name"), {"name": "ONE42"})
    assert list(options(panel, ":known")) == ["gone42"]
    await choose(admin, panel, ":known", "42")
    await w.click(admin, panel, "Hide")
    assert "gone42 is now hidden" in text(panel)


async def test_a_banned_arena_player_is_dealt_no_more(w):
    card = await w.show(w.alice, "transwordle arena")
    await w.click(w.bob, card, "Join")
    await w.click(w.alice, card, "Start")
    await w.wait(BEAT)
    for person in (w.alice, w.bob):
        await w.click(person, card, "Play")
    await w.sanction(w.bob, "Ban for good")
    await w.click(w.carol, card, "Play")
    await w.wait(40)
    assert ("bob" in text(card), "Guess" in labels(w.private_to(w.carol)[-1])) == (False, True)
    assert rows(w.private_to(w.alice)[-1]) == []


async def test_nobody_escapes_a_ranked_loss_by_a_ban_in_their_own_server(w):
    server = w.server()
    eve, friend = (w.member(name, server, admin=True) for name in ("eve", "friend"))
    board = await w.show(w.alice, "transwordle ranked")
    panel = await w.show(eve, "transwordle-admin")
    await w.show(eve, "transwordle ranked")
    await w.wait(3)
    for word in MISSES[:2]:
        for person in (w.alice, eve):
            await w.slash(person, "guess", word=word)
    assert "cannot ban yourself" in told(await w.forge(eve, panel, f"tw:admin-ban:{eve.id}:1"))
    await w.forge(eve, panel, f"tw:admin-ban:{w.alice.id}:1")
    await w.wait(3)
    assert "Guess" in labels(board)
    await w.sanction(eve, "Ban for a day", by=friend)
    await w.wait(3)
    assert "**Ranked** · 1 won, 0 lost" in await w.stats(w.alice)


async def test_a_banned_moderator_cannot_lift_it_but_an_admin_can(w):
    role = w.guild.create_role("mod", permissions=discord.Permissions(manage_messages=True))
    moderator = w.guild.add_member(w.env.create_user("mod"), roles=[role])
    admin = w.member("admin", admin=True)
    for person in (moderator, admin):
        await w.sanction(person, "Ban for good", by=w.member("owner", admin=True))
    assert "has banned you" in told(await w.slash(moderator, "transwordle-mod", w.channel))
    panel = await w.click(admin, await w.show(admin, "transwordle-admin"), "Hide or ban players")
    assert len(options(panel.response, "admin-lift")) == 2


async def test_a_ban_in_a_series_pause_wins_nobody_the_series(w):
    w.hide("stone")
    board = await w.duel(best_of=3)
    await w.guess(w.alice, board, "stone")
    await w.sanction(w.alice, "Ban for a day")
    await w.wait(60)
    assert ("series" in text(board), "Guess" in labels(w.messages()[-1])) == (False, False)
