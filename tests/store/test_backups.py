"""Backups, restoring, and database paths that cannot work."""

import errno
import json
import os
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest

from bot import cli
from bot.store import files, upgrade
from tests.released.test_formats import write

DAY = 86_400


@pytest.fixture
def database(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("DISCORD_TOKEN", raising=False)
    monkeypatch.setenv("TRANSWORDLE_DB", "bot.db")
    return tmp_path / "bot.db"


@pytest.fixture
def run(database, monkeypatch, capsys):
    def command(*arguments):
        monkeypatch.setattr(sys, "argv", ["transwordle", *arguments])
        try:
            cli.main()
        except SystemExit as stop:
            return f"{''.join(capsys.readouterr())}exit: {stop.code}"
        return capsys.readouterr().out

    return command


def names(path):
    with closing(sqlite3.connect(path)) as db:
        assert db.execute("PRAGMA integrity_check").fetchone() == ("ok",)
        return [name for (name,) in db.execute("SELECT name FROM players")]


def leave_as_a_kill_would(database):
    """With its newest changes in the log alone."""
    with closing(sqlite3.connect(database)) as db:
        with db:
            db.execute("INSERT INTO players (id, name) VALUES (99, 'later')")
        kept = {part: part.read_bytes() for part in database.parent.glob("bot.db*")}
    for part, content in kept.items():
        part.write_bytes(content)


def test_restoring_after_a_kill_sets_the_old_log_aside_with_its_file(database, run):
    upgrade.prepare(database)
    run("backup", "copy.db")
    leave_as_a_kill_would(database)
    said = run("restore", "copy.db")
    (aside,) = database.parent.glob("bot.db.replaced-*")
    assert str(aside) in said
    assert (names(database), names(aside / "bot.db"), names("copy.db")) == ([], ["later"], [])
    assert database.stat().st_mode & 0o777 == 0o600


def test_a_damaged_database_points_to_restore_which_takes_an_older_format(database, run):
    write("old.db", 1, alice=1, bob=2, carol=3, guild=4)
    database.write_bytes(b"junk" * 2000)
    assert "transwordle restore FILE" in run("doctor")
    run("restore", "old.db")
    upgrade.prepare(database)
    assert names(database) == ["alice", "bob", "carol"]


@pytest.mark.parametrize(
    "said",
    ["no file", "is empty", "is damaged", "is a folder", "another program", "newer", "itself"],
)
def test_a_bad_backup_changes_nothing(database, run, said):
    upgrade.prepare(database)
    backup, before = Path("copy.db"), database.read_bytes()
    if said in ("is empty", "is damaged"):
        backup.write_bytes(before[: len(before) // 2 * (said == "is damaged")])
    elif said == "is a folder":
        backup.mkdir()
    elif said == "itself":
        backup.symlink_to(database)
    elif said != "no file":
        backup.write_bytes(before)
        with closing(sqlite3.connect(backup)) as db:
            db.execute(f"PRAGMA {'user_version' if said == 'newer' else 'application_id'} = 999")
    output = run("restore", "copy.db")
    assert (said in output, "exit: " in output, "TRANSWORDLE_DB" in output) == (True, True, False)
    assert database.read_bytes() == before
    assert not list(database.parent.glob("*.replaced-*"))


async def test_an_upgrade_is_backed_up_first_for_thirty_days(w):
    w.path = w.path.with_name("released.db")
    write(w.path, 1, alice=w.alice.id, bob=w.bob.id, carol=w.carol.id, guild=w.guild.id)
    for _ in range(2):
        await w.restart()
    (backup,) = w.path.parent.glob("*.backup")
    assert (files.check(backup), names(backup)) == (1, ["alice", "bob", "carol"])
    os.utime(backup, (w.env.now().timestamp(),) * 2)
    await w.slash(w.alice, "transwordle privacy")
    await w.wait(29 * DAY)
    assert backup.exists()
    await w.wait(DAY + 600)
    assert not backup.exists()


def test_no_room_for_the_backup_leaves_the_old_format(database, monkeypatch):
    write(database, 1, alice=1, bob=2, carol=3, guild=4)

    def full(*_, **__):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Path, "touch", full)
    with pytest.raises(files.UnusableDatabase, match="backup: No space left"):
        upgrade.prepare(database)
    assert files.check(database) == 1


def test_a_file_that_another_user_owns_is_used_with_a_warning(database, monkeypatch, caplog):
    upgrade.prepare(database)

    def not_ours(*_):
        raise PermissionError(errno.EPERM, "Operation not permitted")

    monkeypatch.setattr(Path, "chmod", not_ours)
    upgrade.prepare(database)
    assert "Others may be able to read" in caplog.text


def test_a_file_that_this_user_may_not_write_is_named(database, monkeypatch):
    upgrade.prepare(database)
    monkeypatch.setattr(os, "access", lambda path, _: not str(path).endswith("bot.db"))
    with pytest.raises(files.UnusableDatabase, match=f"may not write to {database}"):
        upgrade.prepare(database)


@pytest.mark.parametrize("command", [["doctor"], ["backup", "copy.db"], ["restore", "good.db"]])
def test_a_loop_of_links_is_named(database, run, command):
    upgrade.prepare(Path("good.db"))
    database.symlink_to(database)
    assert "go round in a loop" in run(*command)


def test_a_linked_database_is_restored_where_it_really_is(database, run):
    real = database.parent / "volume/real.db"
    real.parent.mkdir()
    upgrade.prepare(real)
    database.symlink_to(real)
    write("old.db", 1, alice=1, bob=2, carol=3, guild=4)
    run("restore", "old.db")
    assert (database.is_symlink(), len(names(real))) == (True, 3)


@pytest.mark.parametrize("said", ["is a folder", "another program"])
def test_restore_replaces_nothing_but_our_own_database(database, run, said):
    upgrade.prepare(Path("good.db"))
    if said == "is a folder":
        database.mkdir()
    else:
        with closing(sqlite3.connect(database)) as db:
            db.execute("CREATE TABLE theirs (x)")
    assert said in run("restore", "good.db")
    assert not list(database.parent.glob("*.replaced-*"))


def test_a_restore_that_fails_puts_the_old_log_back(database, run, monkeypatch):
    upgrade.prepare(database)
    run("backup", "copy.db")
    leave_as_a_kill_would(database)

    def mounted(*_):
        raise OSError(errno.EBUSY, "Device or resource busy")

    monkeypatch.setattr(Path, "replace", mounted)
    assert "resource busy" in run("restore", "copy.db")
    assert (names(database), list(database.parent.glob("*.replaced-*"))) == (["later"], [])


def test_an_operator_exports_one_player(database, run):
    write(database, 1, alice=1, bob=2, carol=3, guild=4)
    assert "Start the bot once" in run("export", "1", "alice.json")
    upgrade.prepare(database)
    run("export", "1", "alice.json")
    file = Path("alice.json")
    data = json.loads(file.read_text("utf-8"))
    assert [(player["id"], player["name"]) for player in data["player"]] == [("1", "alice")]
    assert data["games"]
    assert file.stat().st_mode & 0o777 == 0o600
    assert "exists already" in run("export", "2", "alice.json")


@pytest.mark.parametrize(
    ("player", "said"),
    [("99", "Nothing is stored"), ("alice", "Copy User ID"), ("9" * 19, "Copy User ID")],
)
def test_an_export_for_nobody_writes_no_file(database, run, player, said):
    upgrade.prepare(database)
    assert said in run("export", player, "out.json")
    assert not list(database.parent.glob("out.json*"))


@pytest.mark.parametrize("command", [["backup"], ["export", "1"]])
def test_a_copy_needs_a_database_and_a_file_name(database, run, command):
    database.touch()
    assert "bot.db is empty" in run(*command, "out")
    upgrade.prepare(database)
    assert "must name a file" in run(*command, "out/")
    assert "must name a file" in run(*command, "-")
    assert not list(database.parent.glob("[o-]*"))
    Path("out").mkdir()
    assert "is a folder" in run(*command, "out")


def test_a_plain_copy_is_restored_with_a_warning(run, database):
    upgrade.prepare(database)
    Path("cp.db").write_bytes(database.read_bytes())
    said = run("restore", "cp.db")
    assert ("It holds no game." in said, "cp.db is a plain copy" in said) == (True, True)


def test_a_backup_that_lacks_a_table_is_refused(run, database):
    upgrade.prepare(database)
    run("backup", "copy.db")
    with closing(sqlite3.connect("copy.db")) as db:
        db.execute("DROP TABLE standings")
    before = database.read_bytes()
    assert "lacks the table standings" in run("restore", "copy.db")
    assert database.read_bytes() == before
