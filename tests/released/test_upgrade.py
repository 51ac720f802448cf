"""A released bot plays, is killed, and today's bot carries on through the messages it posted."""

import asyncio
import io
import os
import sqlite3
import subprocess
import sys
import tarfile
from contextlib import closing
from pathlib import Path
from subprocess import PIPE

import pytest

from scripts.loopback.people import MISSES, People, button, rows, text, to_guess, until
from scripts.loopback.process import COMMAND, Bot
from scripts.loopback.server import CHANNEL_ID, Discord

ROOT = Path(__file__).parents[2]
RELEASES = {1: "0cb5603"}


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


@pytest.mark.parametrize(("version", "commit"), RELEASES.items())
async def test_everything_carries_on(tmp_path, version, commit):
    await asyncio.to_thread(unpack, commit, tmp_path / "released")
    async with Discord() as discord:
        bot, people = Bot(discord, tmp_path), People(discord)
        today = bot.environment["PYTHONPATH"]

        def hidden(board):
            game = button(board, "guess").split(":")[2]
            return bot.sql("SELECT trail FROM games WHERE id = ?", game)[0][0].split()[-1]

        async def shown(who, name, channel=CHANNEL_ID, **options):
            return people.shown(await people.slash(who, name, channel, **options))

        bot.command = (sys.executable, "-m", "bot")
        bot.environment["PYTHONPATH"] += f":{tmp_path / 'released'}"
        async with bot.running():
            rated = await people.duel(1, 2, ranked=True)
            winner = to_guess(rated)
            await people.move(rated, hidden(rated))
            await people.click(1, rated, "rematch")
            duel = await people.duel(3, 4, ranked=True)
            await people.move(duel, MISSES[0])
            modal = await people.click(to_guess(duel), duel, "guess")
            solo, daily = await people.solo(5), await shown(5, "transwordle daily")
            for board in (solo, daily):
                await people.guess(5, board, MISSES[1])
            practice = await shown(6, "transwordle practice")
            challenge = await shown(7, "duel", friend=8)
            queued = await shown(9, "transwordle ranked", CHANNEL_ID + 1)
            await people.press(11, await shown(11, "transwordle settings"), "tw:set:text_style:1")
            await people.press(
                12, await shown(12, "transwordle-admin"), "tw:admin-set:private_solo:1"
            )
            leaders = text(await shown(12, "leaderboard"))
            await until(lambda: len(bot.sql("SELECT 1 FROM screens")) == 7)
        assert bot.sql("PRAGMA user_version") == [(version,)]

        bot.command, bot.environment["PYTHONPATH"] = COMMAND, today
        assert (await bot.run("backup", "before-upgrade.db"))[0] == 0
        async with bot.running():
            assert bot.sql("PRAGMA user_version") > [(version,)]
            for table in (leaders, text(await shown(12, "leaderboard"))):
                assert f"🥇 u{winner} · **1**–0 · 1052?" in table
            assert "Ranked duel" in text(people.shown(await people.click(2, rated, "rematch")))
            await people.submit(modal, duel, MISSES[2])
            await people.move(duel, word := hidden(duel))
            assert (rows(duel), "? (+" in text(duel)) == ([MISSES[0], MISSES[2], word], True)
            for board in (solo, daily):
                await people.guess(5, board, hidden(board))
                assert "Solved in 2" in text(board)
            assert "Solved in 2" in text(await shown(5, "transwordle daily"))
            await until(lambda: to_guess(practice) == 6 or button(practice, "rematch"))
            await people.click(8, challenge, "accept")
            await shown(10, "transwordle ranked", CHANNEL_ID + 2)
            await until(lambda: to_guess(queued) in (9, 10))
            assert to_guess(challenge) in (7, 8)
            private = await people.solo(11)
            assert ("⬜" in text(private), private["flags"] & 64) == (True, 64)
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
