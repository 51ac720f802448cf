"""The database as a file: claiming, checking, migrating and copying it."""

import os
import sqlite3
import time
from contextlib import closing
from importlib.resources import files
from pathlib import Path

from filelock import FileLock, Timeout

APPLICATION_ID = int.from_bytes(b"TWRD")
_RESTORE = "Restore a backup over it, or move it away to start afresh."


class UnusableDatabase(Exception):
    """The message tells the operator what is wrong and how to mend it."""


def migrations() -> list[str]:
    scripts = (files("bot.store") / "migrations").iterdir()
    return [script.read_text("utf-8") for script in sorted(scripts, key=lambda s: s.name)]


def claim(path: Path) -> FileLock:
    """Keep other bots off the file. The system lets go of the lock if the process dies."""
    lock = FileLock(f"{path.resolve()}.lock", mode=0o600, thread_local=False)
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock.acquire(blocking=False)
    except Timeout:
        raise UnusableDatabase(
            f"Another Transwordle is using {path}. Stop it, or set another TRANSWORDLE_DB."
        ) from None
    except OSError as error:
        raise _unreachable(path, error) from None
    return lock


def check(path: Path, *, seconds: float | None = None) -> int:
    """Return the file's format version without writing to it, or raise UnusableDatabase.

    The search for damage stops after `seconds`, so that a large file does not slow the start.
    """
    if path.is_dir():
        raise UnusableDatabase(f"{path} is a folder. Set TRANSWORDLE_DB to the path of a file.")
    try:
        with closing(_read_only(path)) as db:
            (version,) = db.execute("PRAGMA user_version").fetchone()
            (owner,) = db.execute("PRAGMA application_id").fetchone()
            if owner != APPLICATION_ID and db.execute("SELECT 1 FROM sqlite_master").fetchone():
                raise UnusableDatabase(
                    f"{path} is another program's database. Set TRANSWORDLE_DB to another path."
                )
            if version > len(migrations()):
                raise UnusableDatabase(
                    f"{path} was written by a newer Transwordle (format {version}; this one reads "
                    f"up to {len(migrations())}). Upgrade Transwordle, or restore an older backup."
                )
            if seconds is not None:
                stop = time.monotonic() + seconds
                db.set_progress_handler(lambda: time.monotonic() > stop, 10_000)
            (verdict,) = db.execute("PRAGMA quick_check(1)").fetchone()
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_INTERRUPT:
            raise _unreachable(path, error) from None
        verdict = "ok"
    except sqlite3.DatabaseError as error:
        verdict = str(error)
    if verdict != "ok":
        raise UnusableDatabase(f"{path} is damaged ({verdict.splitlines()[-1]}). {_RESTORE}")
    return int(version)


def prepare(path: Path) -> None:
    """Create the file, or check it and bring it up to the current format."""
    version = check(path, seconds=1) if path.exists() else 0
    try:
        if not path.exists():
            path.touch(mode=0o600)
        for part in (path, Path(f"{path}-wal"), Path(f"{path}-shm")):
            if part.exists():
                part.chmod(0o600)
        with closing(sqlite3.connect(path, isolation_level=None)) as db:
            db.execute("PRAGMA journal_mode = WAL")
            if pending := migrations()[version:]:  # all or none, so that a kill harms nothing
                db.executescript(
                    f"BEGIN; {';'.join(pending)}; PRAGMA application_id = {APPLICATION_ID};"
                    f"PRAGMA user_version = {version + len(pending)}; COMMIT"
                )
    except (OSError, sqlite3.Error) as error:
        raise _unreachable(path, error) from None


def back_up(path: Path, target: Path) -> None:
    """Write a consistent copy to a new file, even while the bot is writing."""
    if not path.exists():
        raise UnusableDatabase(f"There is no database at {path}. Is TRANSWORDLE_DB set?")
    if target.exists():
        raise UnusableDatabase(f"{target} exists already. Choose a new file name.")
    partial = target.with_name(f"{target.name}.{os.getpid()}.partial")
    try:
        version = check(path)
        partial.touch(mode=0o600)
        with closing(_read_only(path)) as source, closing(sqlite3.connect(partial)) as copy:
            source.backup(copy)
            copy.execute("PRAGMA secure_delete = ON")
            with copy:  # tokens are kept only until they expire, and a backup outlives that
                _remove_tokens(copy, version)
            copy.execute("PRAGMA journal_mode = DELETE")
        partial.replace(target)
    except (OSError, sqlite3.Error) as error:
        raise UnusableDatabase(f"Could not write {target}: {_cause(error)}.") from None
    finally:
        if partial.exists():
            partial.unlink()


def _remove_tokens(db: sqlite3.Connection, version: int) -> None:
    if version == 1:
        db.execute("UPDATE screens SET token = NULL")
    else:
        db.execute("UPDATE messages SET token = NULL")
        db.execute("DELETE FROM senders")


def _read_only(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)


def _cause(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)


def _unreachable(path: Path, error: Exception) -> UnusableDatabase:
    return UnusableDatabase(
        f"Cannot use {path}: {_cause(error)}. Check that the disk has room and that this user "
        "may write to the folder, or set TRANSWORDLE_DB to another path."
    )
