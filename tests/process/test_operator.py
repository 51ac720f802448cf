"""What the person who hosts the bot sees."""

import asyncio
import shutil
import sqlite3
import ssl
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from bot.store import upgrade
from scripts.loopback.people import MISSES, rows, text, until
from scripts.loopback.server import CHANNEL_ID

ROOT = Path(__file__).parents[2]
TILES = len(list((ROOT / "data/tiles").iterdir()))


async def refusal(bot, *arguments):
    status, output = await bot.run(*arguments)
    assert status == 1
    assert "Traceback" not in output
    return output


@pytest.mark.parametrize(
    ("name", "value", "said"),
    [
        ("DISCORD_TOKEN", "", "DISCORD_TOKEN is not set.\nGet a token"),
        ("DISCORD_TOKEN", "wrong.secret", "Discord rejected DISCORD_TOKEN.\nGet a token"),
        ("DISCORD_TOKEN", "two secrets", "stray character"),
        ("TRANSWORDLE_TURN_SECONDS", "soon", "TRANSWORDLE_TURN_SECONDS must be a number"),
        ("TRANSWORDLE_DB", "/dev/null/bot.db", "set TRANSWORDLE_DB to another path"),
    ],
)
async def test_a_bad_setting_says_what_to_do(bot, name, value, said):
    bot.environment[name] = value
    output = await refusal(bot)
    assert said in output
    assert "secret" not in output


async def test_a_path_that_the_locale_cannot_spell_says_what_to_do(bot):
    del bot.environment["TRANSWORDLE_DB"]
    bot.environment |= {"LC_ALL": "C", "PYTHONUTF8": "0"}
    (bot.folder / ".env").write_text("TRANSWORDLE_DB=blå.db", "utf-8")
    assert "PYTHONUTF8=1" in await refusal(bot)


def execute(path, statement):
    with closing(sqlite3.connect(path)) as db:
        db.execute(statement)


@pytest.mark.parametrize(
    "kind", ["damaged", "damaged inside", "newer Transwordle", "another program"]
)
async def test_an_unusable_database_is_refused_and_left_untouched(bot, kind):
    if kind == "another program":
        execute(bot.database, "CREATE TABLE theirs (x)")
    else:
        upgrade.prepare(bot.database)
    if kind == "newer Transwordle":
        execute(bot.database, "PRAGMA user_version = 999")
    elif kind.startswith("damaged"):
        whole = bot.database.read_bytes()
        kept = 8192 * (kind == "damaged inside")
        bot.database.write_bytes(whole[:kept] + b"junk" * 1024 + whole[kept + 4096 :])
    before = bot.database.read_bytes()
    assert kind.removesuffix(" inside") in await refusal(bot)
    assert bot.database.read_bytes() == before


async def test_a_second_bot_is_refused_and_the_first_plays_on(bot, people):
    async with bot.running():
        board = await people.solo(1)
        assert "Another Transwordle is using" in await refusal(bot)
        await people.guess(1, board, MISSES[0])
        assert rows(board) == MISSES[:1]


async def test_a_backup_made_during_play_restores(bot, people):
    async with bot.running():
        board = await people.solo(1)
        await people.guess(1, board, MISSES[0])
        await people.duel(100, 101)
        backup = asyncio.create_task(bot.run("backup", "copy.db"))
        other = 2
        while not backup.done():
            await people.solo(other := other + 1)
        assert backup.result()[0] == 0
        await people.guess(1, board, MISSES[1])
        assert "exists already" in await refusal(bot, "backup", "copy.db")
        assert "Stop it" in await refusal(bot, "restore", "copy.db")
    copy = bot.folder / "copy.db"
    assert copy.stat().st_mode & 0o777 == 0o600
    assert not [
        token for token in people.discord.interactions if token.encode() in copy.read_bytes()
    ]
    status, said = await bot.run("restore", "copy.db")
    assert (status, "Its newest move is from 20" in said, "Warning" in said) == (0, True, False)
    async with bot.running():
        await people.guess(1, board, MISSES[2])
        assert rows(board) == [MISSES[0], MISSES[2]]


async def test_the_doctor_names_what_is_wrong_until_it_is_mended(bot, discord):
    del discord.emojis[:3]
    discord.bot_name, bot.environment["PYTHONIOENCODING"] = "Words 🟩", "cp1252"
    output = await refusal(bot, "doctor")
    assert "knows it as Words ?" in output
    assert "transwordle --sync" in output
    assert f"3 of {TILES} are missing" in output
    assert not bot.database.exists()
    async with bot.running():
        await until(lambda: len(discord.emojis) == TILES and discord.commands)
        status, output = await bot.run("doctor")
    assert status == 0
    assert [line.split()[:2] for line in output.splitlines()] == [
        ["ok", topic] for topic in ("settings", "database", "token", "install", "commands", "tiles")
    ]
    bot.database.chmod(0o644)
    bot.environment["DISCORD_TOKEN"] = "wrong"
    output = await refusal(bot, "doctor")
    assert "chmod 600" in output
    assert "rejected" in output


async def test_an_entry_point_command_and_an_install_without_the_bot_are_named(bot, discord):
    discord.default_install = {"scopes": ["applications.commands"], "permissions": "0"}
    discord.commands = [
        {"id": 1, "application_id": 1, "name": "launch", "description": "", "type": 4}
    ]
    output = await refusal(bot, "doctor")
    assert "add the scope bot" in output
    assert 'Entry Point command "launch"' in output
    async with bot.running():
        await until(lambda: 'Entry Point command "launch"' in bot.log)


async def test_an_interactions_endpoint_is_named(bot, discord):
    discord.endpoint_url = "https://example.org/interactions"
    assert "Interactions Endpoint URL" in await refusal(bot, "doctor")
    async with bot.running():
        await until(lambda: "Interactions Endpoint URL" in bot.log)


async def test_a_bot_that_has_started_too_often_waits_and_says_why(bot, discord):
    discord.identifies_left = 50
    async with bot.running(wait=False):
        await until(lambda: "950 of the 1000 times" in bot.log and "waits 3600 s" in bot.log)
        await asyncio.sleep(0.5)
        assert not discord.gateway.is_ready


async def test_help_links_the_operators_terms_and_support_server(bot, people):
    bot.environment["TRANSWORDLE_TERMS_URL"] = "https://example.org/terms"
    bot.environment["TRANSWORDLE_SUPPORT_URL"] = "https://example.org/support"
    async with bot.running():
        shown = str(people.shown(await people.slash(1, "transwordle help")))
    assert ("example.org/terms" in shown, "example.org/support" in shown) == (True, True)


def untrusted_certificate(folder):
    request = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test"
    subprocess.run(f"{request} -keyout key -out certificate".split(), cwd=folder, check=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(folder / "certificate", folder / "key")
    return context


async def test_a_certificate_that_cannot_be_verified_is_not_blamed_on_the_network(bot):
    context = untrusted_certificate(bot.folder)
    async with await asyncio.start_server(print, "127.0.0.1", 0, ssl=context) as server:
        port = server.sockets[0].getsockname()[1]
        bot.environment |= {"LOOPBACK_SCHEME": "https", "LOOPBACK_PORT": str(port)}
        output = await refusal(bot)
    assert ("Install Certificates.command" in output, "network" in output) == (True, False)


def install_wheel(folder):
    source, target = folder / "source", folder / "installed"
    for package in ("bot", "cogs", "data"):
        shutil.copytree(ROOT / package, source / package)
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, source)
    offline = ["--no-deps", "--no-index", "--no-build-isolation", "--quiet"]
    subprocess.run(
        [sys.executable, "-m", "pip", "install", *offline, "--target", target, source], check=True
    )
    shutil.rmtree(source)
    return target


async def test_installed_from_a_wheel_it_runs_in_another_folder_from_a_dotenv(bot, people):
    installed = await asyncio.to_thread(install_wheel, bot.folder)
    environment = bot.environment
    environment["PYTHONPATH"] += f":{installed}"
    environment["HOME"] = str(bot.folder)
    del environment["TRANSWORDLE_DB"]
    (bot.folder / ".env").write_text(
        f"DISCORD_TOKEN={environment.pop('DISCORD_TOKEN')}\n", "utf-16"
    )
    bot.command = (sys.executable, "-c", "import data; print(data.__file__)")
    assert str(installed) in (await bot.run())[1]
    bot.command = (str(installed / "bin/transwordle"),)
    async with bot.running():
        board = people.shown(await people.slash(1, "transwordle solo", language="nb"))
        await people.guess(1, board, "blåse")
    assert rows(board) == ["blåse"]
    assert (bot.folder / ".local/share/transwordle/transwordle.db").exists()


async def test_ban_unban_and_erase_take_effect_while_the_bot_runs(bot, people):
    async def ranked_table():
        return text(people.shown(await people.slash(2, "leaderboard", scope="global")))

    async with bot.running():
        board = await people.duel(1, 2, CHANNEL_ID)
        with closing(sqlite3.connect(bot.database)) as db, db:
            db.execute("INSERT INTO standings VALUES ('all', 0, 1, 5, 0, 1200)")
        assert "u1" in await ranked_table()
        assert await bot.run("ban", "1") == (0, "Done.\n")
        await until(lambda: "Called off" in text(board))
        assert "has banned you" in text(people.shown(await people.slash(1, "transwordle solo")))
        assert "u1" not in await ranked_table()
        assert await bot.run("unban", "1") == (0, "Done.\n")
        assert "u1" in await ranked_table()
        assert await bot.run("erase", "1") == (0, "Done.\n")
        assert bot.sql("SELECT id FROM players") == [(2,)]
    assert "not done yet" in (await bot.run("erase", "2"))[1]
    async with bot.running():
        await until(lambda: bot.sql("SELECT id FROM players") == [])


async def test_an_order_needs_a_database(bot):
    assert "no database" in await refusal(bot, "ban", "1")


async def test_the_most_wanted_words_are_listed_while_the_bot_runs(bot, people):
    async with bot.running():
        assert await bot.run("suggestions") == (0, "No word is waiting to be added.\n")
        for who, word in enumerate(("aaaaa", "zzzzz", "zzzzz"), 1):
            refusal = people.shown(await people.guess(who, await people.solo(who), word))
            await people.click(who, refusal, "suggest")
        assert await bot.run("suggestions") == (0, "en zzzzz 2\nen aaaaa 1\n")
