"""A released bot plays, is killed, and today's bot carries on through the messages it posted."""

import asyncio
import io
import os
import re
import sqlite3
import subprocess
import sys
import tarfile
from contextlib import closing
from datetime import datetime
from pathlib import Path
from subprocess import PIPE
from zoneinfo import ZoneInfo

import pytest

from scripts.loopback.people import MISSES, People, button, rows, text, to_guess, until
from scripts.loopback.process import COMMAND, Bot
from scripts.loopback.server import APP_ID, CHANNEL_ID, GUILD_ID, Discord, member, user

ROOT = Path(__file__).parents[2]
RELEASES = {1: "0cb5603", 7: "a489b0d"}
# A morning post can be turned on only for a channel that the bot knows it may write in.
SERVER = {
    "channels": [{"id": str(CHANNEL_ID), "type": 0, "name": "general", "position": 0}],
    "members": [member() | {"user": user(APP_ID)}],
    "roles": [{"id": str(GUILD_ID), "name": "@everyone", "permissions": "8"}],
}


def unpack(commit, folder):
    archive = subprocess.run(
        ["git", "archive", commit, "bot", "cogs", "data"],
        cwd=ROOT,
        capture_output=True,
        check=False,
    )
    if archive.returncode:
        pytest.skip(f"needs a clone that has commit {commit}")
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as tar:
        tar.extractall(folder, filter="data")


def hidden(bot, board):
    game = button(board, "guess").split(":")[2]
    return bot.sql("SELECT trail FROM games WHERE id = ?", game)[0][0].split()[-1]


async def shown(people, who, name, channel=CHANNEL_ID, **options):
    return people.shown(await people.slash(who, name, channel, **options))


async def choose(people, who, panel, action, value):
    data = {"custom_id": button(panel, action), "component_type": 3, "values": [str(value)]}
    await (await people.discord.interact(3, who, data, 0, panel)).answer


def chosen(part):
    """Return the values that a message's menus show as selected."""
    own = [option["value"] for option in part.get("options", ()) if option.get("default")]
    own += [str(default["id"]) for default in part.get("default_values", ())]
    return own + [value for inner in part.get("components", ()) for value in chosen(inner)]


async def live_board(people, who, channel):
    """Wait for a board that the player can guess on, and return it."""

    def boards():
        return [message for message in people.visible_to(who, channel) if button(message, "guess")]

    await until(boards)
    return boards()[-1]


async def join_and_start(bot, people, card, host, guest):
    await people.click(guest, card, "join")
    # The guest's board is sent by this click's token, which is kept only after the answer.
    await until(lambda: bot.sql("SELECT 1 FROM senders WHERE player_id = ?", guest))
    await people.click(host, card, "start")


# Each scenario plays on the released bot up to its `yield`, and on today's bot after it.


async def games_and_invites(bot, people):
    rated = await people.duel(1, 2, ranked=True)
    winner = to_guess(rated)
    await people.move(rated, hidden(bot, rated))
    await people.click(1, rated, "rematch")
    duel = await people.duel(3, 4, ranked=True)
    await people.move(duel, MISSES[0])
    modal = await people.click(to_guess(duel), duel, "guess")
    solo, daily = await people.solo(5), await shown(people, 5, "transwordle daily")
    for board in (solo, daily):
        await people.guess(5, board, MISSES[1])
    practice = await shown(people, 6, "transwordle practice")
    challenge = await shown(people, 7, "duel", friend=8)
    queued = await shown(people, 9, "transwordle ranked", CHANNEL_ID + 1)
    await people.press(11, await shown(people, 11, "transwordle settings"), "tw:set:text_style:1")
    await people.press(
        12, await shown(people, 12, "transwordle-admin"), "tw:admin-set:private_solo:1"
    )
    leaders = text(await shown(people, 12, "leaderboard"))
    yield
    for table in (leaders, text(await shown(people, 12, "leaderboard"))):
        assert f"🥇 u{winner} · **1**–0 · 1052?" in table
    assert "Ranked duel" in text(people.shown(await people.click(2, rated, "rematch")))
    await people.submit(modal, duel, MISSES[2])
    await people.move(duel, word := hidden(bot, duel))
    assert (rows(duel), "? (+" in text(duel)) == ([MISSES[0], MISSES[2], word], True)
    for board in (solo, daily):
        await people.guess(5, board, hidden(bot, board))
        assert "Solved in 2" in text(board)
    assert "Solved in 2" in text(await shown(people, 5, "transwordle daily"))
    await until(lambda: to_guess(practice) == 6 or button(practice, "rematch"))
    await people.click(8, challenge, "accept")
    await shown(people, 10, "transwordle ranked", CHANNEL_ID + 2)
    await until(lambda: to_guess(queued) in (9, 10))
    assert to_guess(challenge) in (7, 8)
    private = await people.solo(11)
    assert ("⬜" in text(private), private["flags"] & 64) == (True, 64)


async def a_slow_duel(bot, people):
    channel = CHANNEL_ID + 20

    def notice_for(who):
        notices = [m for m in people.visible_to(who, channel) if button(m, "open")]
        return next((notice for notice in notices if f"<@{who}>" in text(notice)), None)

    board = await people.duel(20, 21, channel, clock="1d")
    await people.move(board, MISSES[0])
    mover = to_guess(board)
    await until(lambda: notice_for(mover))
    notice, before = notice_for(mover), re.findall(r"<t:\d+", text(board))
    yield
    opened = people.shown(await people.click(mover, notice, "open"))
    assert (rows(opened), re.findall(r"<t:\d+", text(opened))) == (MISSES[:1], before)
    await people.move(opened, MISSES[1])
    assert rows(opened) == MISSES[:2]
    await until(lambda: notice_for(to_guess(opened)))


async def a_series_in_its_pause(bot, people):
    channel = CHANNEL_ID + 30
    first = await people.duel(30, 31, channel, best_of=3.0)
    winner = to_guess(first)
    await people.move(first, hidden(bot, first))
    assert "next game starts" in text(first)
    yield
    second = await live_board(people, winner, channel)
    await people.move(second, MISSES[0])
    await people.guess(winner, second, hidden(bot, second))
    assert f"u{winner} **wins the series!**" in text(second)


async def a_coop_board(bot, people):
    board = await shown(people, 40, "transwordle coop", CHANNEL_ID + 40)
    await people.guess(40, board, MISSES[0])
    yield
    await people.guess(41, board, hidden(bot, board))
    for fact in ("u41 **solved it in 2", "u40", "Channel streak 1"):
        assert fact in text(board)


async def a_race(bot, people):
    channel = CHANNEL_ID + 50
    card = await shown(people, 50, "transwordle race", channel, rounds=1.0)
    await join_and_start(bot, people, card, 50, 51)
    finished, playing = [await live_board(people, who, channel) for who in (50, 51)]
    await people.guess(50, finished, hidden(bot, finished))
    await people.guess(51, playing, MISSES[0])
    yield
    await people.guess(51, playing, hidden(bot, playing))
    await until(lambda: button(card, "start-race"))
    assert ("🥇 u50 · 10" in text(card), "🥈 u51 · 9" in text(card)) == (True, True)


async def an_arena(bot, people):
    channel = CHANNEL_ID + 60
    card = await shown(people, 60, "transwordle arena", channel)
    await join_and_start(bot, people, card, 60, 61)
    await until(lambda: button(card, "play"))
    for who in (60, 61):
        await people.click(who, card, "play")
    boards = {who: await live_board(people, who, channel) for who in (60, 61)}
    first = to_guess(boards[60])
    await people.guess(first, boards[first], MISSES[0])
    yield
    (second,) = boards.keys() - {first}
    await people.guess(second, boards[second], hidden(bot, boards[second]))
    await until(lambda: f"🥇 u{second} · 2" in text(card))
    await until(lambda: f"u{second} **wins!**" in text(boards[first]))


async def a_reminder_and_a_morning_post(bot, people):
    async def panels():
        settings = await shown(people, 70, "transwordle settings")
        admin = await shown(people, 71, "transwordle-admin")
        return (
            people.shown(await people.click(70, settings, "daily-settings")),
            people.shown(await people.click(71, admin, "admin-morning")),
        )

    # Neither may fall due during the test.
    hour, channel = str((datetime.now(ZoneInfo("Asia/Tokyo")).hour + 12) % 24), str(CHANNEL_ID)
    own, morning = await panels()
    for who, panel, change in ((70, own, "tw:zone:0"), (71, morning, "tw:zone:1")):
        await people.submit(await people.press(who, panel, change), panel, "Asia/Tokyo")
    await choose(people, 70, own, "set-reminder", hour)
    await choose(people, 71, morning, "admin-morning-channel", channel)
    await choose(people, 71, morning, "admin-morning-hour", hour)
    await people.click(71, morning, "admin-morning-switch")
    (next_post,) = re.findall(r"<t:\d+", text(morning))
    yield
    own_now, morning_now = await panels()
    assert (chosen(own_now), chosen(morning_now)) == ([hour], [channel, hour])
    assert ("Asia/Tokyo" in text(own_now), next_post in text(morning_now)) == (True, True)
    await people.click(71, morning, "admin-morning-switch")
    assert next_post not in text(morning)


# By the format of the first release that had them.
SCENARIOS = {
    games_and_invites: 1,
    a_slow_duel: 7,
    a_series_in_its_pause: 7,
    a_coop_board: 7,
    a_race: 7,
    an_arena: 7,
    a_reminder_and_a_morning_post: 7,
}


async def advance(scenarios):
    async with asyncio.TaskGroup() as group:
        for scenario in scenarios:
            group.create_task(anext(scenario, None))


@pytest.mark.parametrize(("version", "commit"), RELEASES.items())
async def test_everything_carries_on(tmp_path, version, commit):
    await asyncio.to_thread(unpack, commit, released := tmp_path / "released")
    async with Discord() as discord:
        bot, people = Bot(discord, tmp_path), People(discord)
        discord.gateway.guilds[0] |= SERVER
        scenarios = [play(bot, people) for play, since in SCENARIOS.items() if since <= version]
        today = bot.environment["PYTHONPATH"]

        bot.environment["PYTHONPATH"] += f":{released}"
        bot.command = (sys.executable, "-c", "import bot; print(bot.__file__)")
        assert str(released) in (await bot.run())[1]
        bot.command = (sys.executable, "-m", "bot")
        async with bot.running():
            await advance(scenarios)
            # A board is stored a moment after it is posted, and the kill must come after that.
            boards = {(int(m["id"]),) for m in discord.messages.values() if button(m, "guess")}
            table = "screens" if version == 1 else "messages"
            await until(lambda: boards <= set(bot.sql(f"SELECT message_id FROM {table}")))
        assert bot.sql("PRAGMA user_version") == [(version,)]
        if version >= 7:
            # Ending the series' pause here saves waiting 15 seconds for it.
            with closing(sqlite3.connect(bot.database)) as db, db:
                db.execute("UPDATE jobs SET due_at = due_at - 15 WHERE kind = 'series-plays-on'")

        bot.command, bot.environment["PYTHONPATH"] = COMMAND, today
        assert (await bot.run("backup", "before-upgrade.db"))[0] == 0
        async with bot.running():
            assert bot.sql("PRAGMA user_version") >= [(max(RELEASES),)]
            await advance(scenarios)
        assert "ERROR" not in bot.log


def test_a_kill_at_any_statement_of_the_migration_loses_nothing(tmp_path):
    path = tmp_path / "old.db"
    dump = Path(__file__).with_name("format-1.sql").read_text("utf-8")
    for number, name in enumerate(("alice", "bob", "carol", "guild"), 1):
        dump = dump.replace(f"${name}", str(number))

    def contents():
        with closing(sqlite3.connect(path)) as db:
            return list(db.iterdump()), db.execute("PRAGMA user_version").fetchone()[0]

    with closing(sqlite3.connect(path)) as db:
        db.executescript(dump)
    released, kills = contents(), 0
    with subprocess.Popen([sys.executable, "-c", DIE, path], stdin=PIPE, stdout=PIPE) as migrating:
        while migrating.stdout.readline() == b"killed\n":
            assert contents() == released
            kills += 1
            os.write(migrating.stdin.fileno(), b"\n")
    assert kills > 10
    assert contents()[1] > released[1]


DIE = """
import itertools, os, signal, sqlite3, sys
from pathlib import Path
from bot.store import upgrade

connect, statements = sqlite3.connect, itertools.count()

def die_at_the_right_one(statement):
    if not statement.startswith("--") and next(statements) == fatal:
        os.kill(os.getpid(), signal.SIGKILL)

def traced(*args, **kwargs):
    db = connect(*args, **kwargs)
    db.set_trace_callback(die_at_the_right_one)
    return db

sqlite3.connect = traced
for fatal in itertools.count():
    if os.fork() == 0:
        upgrade.prepare(Path(sys.argv[1]))
        os._exit(0)
    if not os.WIFSIGNALED(os.wait()[1]):
        break
    print("killed", flush=True)
    input()
"""
