"""Locks and checks the database file, and explains why it cannot be used."""

import errno
import os
import sqlite3
import time
from contextlib import closing, suppress
from importlib.resources import files
from pathlib import Path

from filelock import FileLock, Timeout

APPLICATION_ID = int.from_bytes(b"TWRD")
_MOVE = "set TRANSWORDLE_DB to another path."
_OTHER_BACKUP = "Choose another backup."
_REMEDIES = {
    errno.ENOSPC: "Make room on the disk, or",
    errno.EDQUOT: "Make room on the disk, or",
    errno.EROFS: "Mount the disk for writing, or",
    errno.ELOOP: "Its symbolic links go round in a loop. Mend them, or",
    errno.ENOTDIR: "Part of the path is a file, not a folder. Move it, or",
    errno.EEXIST: "Part of the path is a file or a broken link, not a folder. Move it, or",
    errno.ENAMETOOLONG: "Shorten it, or",
}


class UnusableDatabase(Exception):
    """A database or backup cannot be used. The message tells the operator how to fix that."""


def migrations() -> list[str]:
    """Return the migration scripts in order. Their number is the current format version."""
    scripts = (files("bot.store") / "migrations").iterdir()
    return [script.read_text("utf-8") for script in sorted(scripts, key=lambda s: s.name)]


def real(path: Path) -> Path:
    """Resolve the path's symbolic links, since SQLite keeps its other files beside the real one."""
    try:
        path.stat()
    except FileNotFoundError:
        pass
    except OSError as error:
        raise unreachable(path, error) from None
    return path.resolve()


def parts(path: Path) -> list[Path]:
    """Return those of the database's files that exist, with the main one last."""
    named = [Path(f"{real(path)}{ending}") for ending in ("-wal", "-shm", "-journal", "")]
    return [part for part in named if part.exists()]


def claim(path: Path) -> FileLock:
    """Lock the database against other bots. The system releases the lock if the process dies."""
    lock = FileLock(f"{real(path)}.lock", mode=0o600, thread_local=False)
    try:
        real(path).parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock.acquire(blocking=False)
    except Timeout:
        raise UnusableDatabase(
            f"Another Transwordle is using {path}. Stop it, or set another TRANSWORDLE_DB."
        ) from None
    except OSError as error:
        raise unreachable(path, error) from None
    return lock


def require_not_foreign(path: Path, *, backup: bool = False) -> None:
    """Raise UnusableDatabase if the path is a folder or another program's database.

    A file passes if it is missing, or too damaged to tell.
    """
    fault = "is a folder" if real(path).is_dir() else None
    with suppress(sqlite3.Error), closing(read_only(path)) as db:
        (owner,) = db.execute("PRAGMA application_id").fetchone()
        if owner != APPLICATION_ID and db.execute("SELECT 1 FROM sqlite_master").fetchone():
            fault = "is another program's database"
    if fault:
        remedy = _OTHER_BACKUP if backup else "Set TRANSWORDLE_DB to the path of another file."
        raise UnusableDatabase(f"{path} {fault}. {remedy}")


def check(path: Path, *, seconds: float | None = None, backup: bool = False) -> int:
    """Return the file's format version without writing to it, or raise UnusableDatabase.

    The search for damage stops after `seconds`, so that a large file does not slow the start.
    """

    def unusable(fault: str, remedy: str) -> UnusableDatabase:
        return UnusableDatabase(f"{path} {fault}. {_OTHER_BACKUP if backup else remedy}")

    require_not_foreign(path, backup=backup)
    try:
        with closing(read_only(path)) as db:
            (version,) = db.execute("PRAGMA user_version").fetchone()
            if backup and not version:
                raise unusable("is empty", "")
            if version > len(migrations()):
                raise unusable(
                    f"was written by a newer Transwordle (format {version}; this one reads up to "
                    f"{len(migrations())})",
                    "Upgrade Transwordle, or put an older backup in its place with: "
                    "transwordle restore FILE",
                )
            if seconds is not None:
                stop = time.monotonic() + seconds
                db.set_progress_handler(lambda: time.monotonic() > stop, 10_000)
            (verdict,) = db.execute(
                f"PRAGMA {'integrity' if backup else 'quick'}_check(1)"
            ).fetchone()
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_INTERRUPT:
            raise (
                unusable(f"cannot be read ({error})", "") if backup else unreachable(path, error)
            ) from None
        verdict = "ok"
    except sqlite3.DatabaseError as error:
        verdict = str(error)
    if verdict != "ok":
        raise unusable(
            f"is damaged ({verdict.splitlines()[-1]})",
            "Do not copy a backup over it. Put one in its place with: transwordle restore FILE",
        )
    if backup and (missing := _missing_tables(path, version)):
        raise unusable(f"is incomplete: it lacks the table {min(missing)}", "")
    return int(version)


def require_current_format(path: Path, version: int) -> None:
    if version < len(migrations()):
        raise UnusableDatabase(f"{path} has an older format. Start the bot once to upgrade it.")


def _missing_tables(path: Path, version: int) -> set[str]:
    query = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
    with closing(read_only(path)) as db, closing(sqlite3.connect(":memory:")) as model:
        model.executescript(";".join(migrations()[:version]))
        return {name for (name,) in set(model.execute(query)) - set(db.execute(query))}


def read_only(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{real(path).as_uri()}?mode=ro", uri=True)


def require_usable(path: Path) -> None:
    """Refuse unless there is a database here that a command can use beside a running bot."""
    if not real(path).exists():
        raise UnusableDatabase(f"There is no database at {path}. Check TRANSWORDLE_DB.")
    require_access(path)
    require_current_format(path, check(path, seconds=1))


def require_access(path: Path) -> None:
    """Raise UnusableDatabase unless this user may read and write the database's files.

    SQLite opens a file that it may not write, and would complain only at the first move.
    """
    if denied := _first_denied_path(path):
        raise UnusableDatabase(
            f"Cannot use {path}: this user may not write to {denied}. Change its owner or its "
            f"permissions, or {_MOVE}"
        )


def cause(error: Exception) -> str:
    """Return the error's message, without an OSError's number and path."""
    return getattr(error, "strerror", None) or str(error)


def unreachable(path: Path, error: Exception) -> UnusableDatabase:
    """Return an UnusableDatabase that explains a disk or permission error, with a remedy."""
    full = getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_FULL
    remedy = _REMEDIES.get(errno.ENOSPC if full else getattr(error, "errno", 0))
    if remedy is None and (denied := _first_denied_path(path)):
        remedy = f"This user may not write to {denied}. Change its owner or its permissions, or"
    return UnusableDatabase(
        f"Cannot use {path}: {cause(error)}. {remedy or 'Check the disk, or'} {_MOVE}"
    )


def _first_denied_path(path: Path) -> str | None:
    """Return the database's folder or first file that this user may not read and write, if any."""
    file = os.path.realpath(path)
    exists = os.path.exists  # unlike Path.exists, it never raises
    folder = next(str(parent) for parent in Path(file).parents if exists(parent))
    needed = [folder, *(file + ending for ending in ("", "-wal", "-shm", ".lock"))]
    return next((p for p in needed if exists(p) and not os.access(p, os.R_OK | os.W_OK)), None)
