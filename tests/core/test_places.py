"""Server settings, DMs, threads and user installs."""

import discord
import pytest
from simcord.builders import ChannelHandle

from bot.ui.interaction.cooldown import COMMANDS_A_WINDOW, WINDOW_SECONDS
from tests.world import MISSES, control, labels, rows, text, told


@pytest.fixture
async def admin(w):
    return w.member("admin", admin=True)


@pytest.fixture
async def panel(w, admin):
    return await w.show(admin, "transwordle-admin")


def thread_in(w, channel):
    thread = w.env.backend.create_thread(channel.id, "thread", w.alice.id)
    return ChannelHandle(w.env, w.guild, thread)


async def test_the_bot_checks_the_permission_itself(w, admin, panel):
    (registered,) = [c for c in w.env.backend.commands[None].values() if "admin" in c["name"]]
    assert (
        int(registered["default_member_permissions"])
        == discord.Permissions(manage_guild=True).value
    )
    board = await w.solo()
    for custom_id in (
        "tw:admin-set:private_solo:1",
        "tw:admin-channels:menu",
        "tw:admin-language",
        "tw:admin-hide:1:member",
        "tw:admin-reset",
        "tw:admin-reset!",
    ):
        assert "Manage Server" in told(await w.forge(w.alice, board, custom_id, w.bob.id))
    w.overrides[w.alice.id] = {
        "data": {"id": registered["id"], "name": "transwordle-admin", "type": 1}
    }
    assert "Manage Server" in told(await w.slash(w.alice, "leaderboard"))
    assert w.sql("SELECT * FROM servers") == w.sql("SELECT * FROM sanctions") == []


async def test_games_start_only_in_the_chosen_channels_and_their_threads(w, admin, panel):
    games = w.guild.create_text_channel("games")
    await admin.select(panel, [games], custom_id=control(panel, "admin-channels"))
    await w.restart()
    for name in (
        "transwordle solo",
        "transwordle daily",
        "transwordle ranked",
        "transwordle practice",
        "duel",
    ):
        assert games.mention in told(await w.slash(w.alice, name))
    assert not (await w.solo(channel=thread_in(w, games))).ephemeral
    assert "Guess" in labels(fetched := await w.solo())  # a game in progress is never out of reach
    assert fetched.ephemeral
    await w.click(admin, panel, "Every channel")
    assert not (await w.solo(w.bob)).ephemeral


async def test_private_solo_boards_by_default(w, admin):
    await w.click(admin, await w.admin_page(admin, "games"), fragment="private_solo")
    assert (await w.solo(w.alice)).ephemeral
    assert not (await w.solo(w.bob, private=False)).ephemeral


async def test_matches_with_other_servers_off(w, admin):
    await w.click(admin, await w.admin_page(admin, "games"), fragment="other_servers")
    people = (w.member("dave", w.server()), w.alice, w.bob)
    boards = [await w.show(person, "transwordle ranked") for person in people]
    assert ["Guess" in labels(board) for board in boards] == [False, False, True]


async def test_matches_with_other_servers_off_holds_for_a_rematch(w, admin):
    dave = w.member("dave", w.server())
    his, hers = [await w.show(person, "transwordle ranked") for person in (dave, w.alice)]
    await w.leave(dave)
    await w.click(admin, await w.admin_page(admin, "games"), fragment="other_servers")
    for person, board in ((dave, his), (w.alice, hers)):
        assert "other servers are turned off" in told(await w.click(person, board, "Rematch"))


async def test_hiding_a_player_and_resetting_affect_this_server_only(w, admin):
    await w.win(w.alice, w.bob)

    async def names(**options):
        shown = text(await w.show(w.carol, "leaderboard", **options))
        return [name for name in ("alice", "bob") if name in shown]

    panel = await w.sanction(w.alice, "Hide", by=admin)
    assert (await names(), await names(scope="global")) == (["bob"], ["alice", "bob"])
    assert "`1` bob" in text(await w.show(w.bob, "leaderboard"))
    hers = await w.slash(w.alice, "leaderboard")
    assert ("has hidden you" in told(hers), "to get on it" in text(hers.response)) == (True, False)
    await admin.select(panel, [str(w.bob.id)], custom_id=control(panel, ":known"))
    await w.click(admin, panel, "Hide")
    await admin.select(panel, ["1"], custom_id=control(panel, "admin-lift"))
    panel = await w.admin_page(admin, "games")
    question = (await w.click(admin, panel, "Reset leaderboard")).response
    assert await names() == ["alice"]
    await w.click(admin, question, "Reset leaderboard")
    assert (await names(), await names(scope="global")) == ([], ["alice", "bob"])


async def test_a_dm_has_solo_and_ranked_but_nobody_to_challenge(w):
    erin = w.env.create_user("erin")
    board = (await erin.slash("transwordle solo")).response
    await w.guess(erin, board, MISSES[0])
    assert rows(board) == MISSES[:1]
    assert "Nobody else can see" in told(await erin.slash("duel"))
    waiting = (await erin.slash("transwordle ranked")).response
    await w.show(w.alice, "transwordle ranked")
    await w.wait(45)
    assert "ran out of time" in text(waiting)


@pytest.mark.parametrize("place", ["server", "group DM"])
async def test_as_a_user_install_only_tokens_edit_the_board(w, place):
    for person in (w.alice, w.bob):
        if place == "server":
            w.install_as_user(person, external_apps=True)
        else:
            w.meet_in_a_group_dm(person)
    board = await w.duel()
    await w.wait(45)
    await w.restart()
    await w.slash(w.bob, "guess", word=MISSES[0])
    assert rows(board) == MISSES[:1]
    for turn, word in enumerate(MISSES[1:26]):  # until the board's token has expired
        await w.wait(36)
        await w.slash((w.alice, w.bob)[turn % 2], "guess", word=word)
    assert rows(w.newest_board())[-1] == MISSES[25]
    assert not [r for r in w.env.http_requests if r.path.startswith("/channels")]


async def test_where_replies_are_forced_private_solo_works_and_a_duel_is_refused(w):
    w.install_as_user(w.alice, external_apps=False)
    for name in ("duel", "transwordle ranked"):
        assert "makes my replies private" in told(await w.slash(w.alice, name))
    w.hide("stone")
    assert (await w.solo()).ephemeral
    board = await w.show(w.alice, "guess", word="stone")
    assert board.ephemeral
    assert "cannot be shared" in told(await w.click(w.alice, board, "Share"))


async def test_one_person_spamming_meets_a_stated_cooldown_that_spares_others(w):
    for _ in range(COMMANDS_A_WINDOW):
        assert "How to play" in told(await w.slash(w.alice, "transwordle help"))
    assert "the limit is 20 in 10 seconds" in told(await w.slash(w.alice, "transwordle solo"))
    assert "Guess" in labels(await w.solo(w.bob))
    await w.wait(WINDOW_SECONDS)
    assert "Guess" in labels(await w.solo(w.alice))
