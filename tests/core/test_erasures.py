"""Deleting one's data is no loophole, and harms nobody else."""

import pytest

from bot.store import duels
from tests.world import MISSES, labels, text, told

DAY = 86_400


async def is_ranked(w, host, guest):
    card = text(await w.show(host, "duel", friend=guest, ranked=True))
    await w.slash(host, "transwordle leave")
    return "**ranked**" in card


@pytest.mark.parametrize("finished", [False, True])
async def test_it_gives_no_second_go_at_the_daily(w, finished):
    await w.guess(w.alice, await w.show(w.alice, "transwordle daily"), MISSES[0])
    await (w.leave(w.alice) if finished else w.wait(0))
    for _ in range(2):
        await w.erase(w.alice)
        await w.restart()
        assert "before you deleted" in told(await w.slash(w.alice, "transwordle daily"))
    assert "Gjett" in labels(await w.show(w.alice, "transwordle daily", language="nb"))
    await w.wait(1.5 * DAY + 600)  # until its date is over everywhere
    assert w.sql("SELECT * FROM traces") == []
    assert "Guess" in labels(await w.show(w.alice, "transwordle daily"))


async def test_it_lifts_no_hide(w):
    await w.hide_player(w.alice)
    await w.erase(w.alice)
    assert w.tables_that_mention(w.alice) == []
    await w.wait(60 * DAY)
    assert "has hidden you" in told(await w.slash(w.alice, "leaderboard"))
    await w.win(w.alice, w.bob)
    assert "alice" not in text(await w.show(w.carol, "leaderboard"))
    assert w.sql("SELECT * FROM traces") == []


@pytest.mark.parametrize("who", ["loser", "winner", "both"])
async def test_it_lifts_no_pair_limit_and_adds_none(w, who):
    await w.wait_until("2026-01-05T12:00")  # a Monday
    for count in (3, 3, 3, 1):
        for _ in range(count):
            assert await is_ranked(w, w.alice, w.bob)
            await w.win(w.alice, w.bob)
            for person in {"loser": [w.bob], "winner": [w.alice], "both": [w.alice, w.bob]}[who]:
                await w.erase(person)
        assert not await is_ranked(w, w.bob, w.alice)
        assert await is_ranked(w, w.alice, w.carol)
        assert await is_ranked(w, w.carol, w.bob)
        await w.wait(DAY)
    await w.wait_until("2026-01-12T00:10")
    assert w.sql("SELECT * FROM traces") == []
    assert await is_ranked(w, w.alice, w.bob)


async def test_a_deletion_that_fails_forfeits_and_closes_nothing(w, expected_errors):
    expected_errors.append("Could not write")
    challenge = await w.show(w.carol, "duel", friend=w.alice)
    board = await w.duel(ranked=True)
    w.sql("CREATE TRIGGER fault BEFORE DELETE ON players BEGIN SELECT raise(FAIL, 'x'); END")
    assert "could not save" in told(await w.erase(w.alice))
    await w.guess(w.alice, board, MISSES[0])
    assert ("Guess" in labels(board), "Accept" in labels(challenge)) == (True, True)


async def test_one_that_succeeds_names_nobody_and_blames_nobody(w):
    challenge = await w.show(w.carol, "duel", friend=w.alice)
    board = await w.duel(ranked=True)
    before = len(w.bodies())
    await w.erase(w.alice)
    sent = str(w.bodies()[before:])
    assert ("alice" in sent, w.alice.mention in sent) == (False, False)
    assert "Deleted player left" in text(board)
    assert text(challenge) == "This is no longer open."


async def test_it_takes_the_players_private_copy_away(w):
    await w.click(w.alice, await w.duel(), "My view")
    await w.erase(w.alice)
    assert [text(message) for message in w.private_to(w.alice)] == ["Your data is deleted."]
    assert w.sql("SELECT * FROM senders WHERE player_id = ?", w.alice.id) == []


async def test_it_is_no_way_to_go_on_pinging_a_friend(w):
    for _ in range(3):
        await w.slash(w.alice, "duel", friend=w.bob)
        await w.erase(w.alice)
    assert "unanswered" in told(await w.slash(w.alice, "duel", friend=w.bob))


async def test_a_date_in_the_past_does_not_hasten_the_end_of_a_servers_settings(w):
    admin = w.member("admin", admin=True)
    await w.click(admin, await w.admin_page(admin, "games"), fragment="private_solo")
    w.system_clock_error = -40 * DAY
    w.remove_the_bot()
    await w.wait(60)
    w.system_clock_error = 0
    await w.wait(DAY)
    assert len(w.sql("SELECT * FROM servers")) == 1


async def test_the_panel_says_what_is_kept(w):
    assert "keyed hash" in told(await w.slash(w.alice, "transwordle privacy"))


async def test_a_lost_boards_ids_go_an_hour_after_the_end(w):
    await w.duel()
    w.env.backend.delete_channel(w.channel.id)
    await w.wait(45 + 180 + 3600 + 600)
    assert w.sql("SELECT * FROM messages") == w.sql("SELECT * FROM senders") == []


@pytest.mark.parametrize("seen", ["as it happens", "at the next start"])
async def test_a_servers_settings_go_30_days_after_the_bot_leaves(w, seen):
    stays = w.server()
    for admin in (w.member("admin", admin=True), w.member("other", stays, admin=True)):
        await w.click(admin, await w.admin_page(admin, "games"), fragment="private_solo")
        await w.sanction(admin, "Hide", by=admin)
    if seen == "at the next start":
        await w.env.bot.remove_cog("ServersCog")
    w.env.backend.remove_guild(w.guild.id)
    await w.restart()
    await w.wait(29 * DAY)
    assert len(w.sql("SELECT * FROM servers")) == 2
    await w.wait(DAY + 600)
    kept = w.sql("SELECT id FROM servers UNION ALL SELECT scope_id FROM sanctions")
    assert kept == [(stays[0].id,)] * 2


async def test_a_server_that_takes_the_bot_back_keeps_its_settings(w):
    admin = w.member("admin", admin=True)
    await w.click(admin, await w.admin_page(admin, "games"), fragment="private_solo")
    w.remove_the_bot()
    await w.wait(DAY)
    await w.restart()  # simcord tells a new bot of every server
    await w.wait(40 * DAY)
    assert (await w.solo()).ephemeral


async def test_a_game_that_loads_during_a_deletion_does_not_keep_the_player(w, monkeypatch):
    board = await w.win(w.alice, w.bob, ranked=False)
    await w.wait(7200)
    await w.restart()
    bot = w.env.bot
    read, deleting = bot.database.read, [await bot.core.players.stored(w.alice.id)]

    async def delete_between_two_reads(job, *args):
        if job is duels.load and deleting:
            await bot.core.erasures.erase(deleting.pop())
        return await read(job, *args)

    monkeypatch.setattr(bot.database, "read", delete_between_two_reads)
    assert "alice" not in told(await w.click(w.bob, board, "Review"))
    assert not deleting
