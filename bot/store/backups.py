"""Takes and restores backups, and deletes the bot's automatic ones when they expire."""

import glob
import os
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path

from bot.store import files
from bot.store.files import UnusableDatabase
from bot.store.records import DAY_SECONDS

KEPT_SECONDS = 30 * DAY_SECONDS  # as the privacy policy promises


def take(path: Path, target: Path) -> None:
    """Write a consistent copy to a new file, even while the bot is writing."""
    _copy_atomically(path, check_copying(path, target), target, f"{os.getpid()}.partial")


def check_copying(path: Path, target: Path) -> int:
    """Check that the database can be copied to `target`, and return its format version."""
    if not files.real(path).exists():
        raise UnusableDatabase(f"There is no database at {path}. Is TRANSWORDLE_DB set?")
    if os.path.isdir(target):  # noqa: PTH112 (never raises)
        raise UnusableDatabase(f"{target} is a folder. Name a new file in it.")
    if os.path.lexists(target):
        raise UnusableDatabase(f"{target} exists already. Choose a new file name.")
    if not (version := files.check(path)):
        raise UnusableDatabase(f"{path} is empty. Is TRANSWORDLE_DB the one that the bot uses?")
    return version


def take_before_upgrade(path: Path, version: int) -> Path:
    """Back up the database next to itself, and return the backup's path.

    The caller holds the database's lock, so the temporary file can have a fixed name. One left by a
    killed start is then overwritten, and no extra copy remains.
    """
    target = Path(f"{files.real(path)}.format-{version}.backup")
    _copy_atomically(path, version, target, "partial")
    return target


def _copy_atomically(path: Path, version: int, target: Path, scratch_suffix: str) -> None:
    with scratch(target, scratch_suffix) as copy:
        _copy(path, copy, version)
        copy.replace(target)


def remove_expired(path: Path, now: float) -> float | None:
    """Delete the automatic backups that have expired, and return when the next one expires."""
    file, expiries = files.real(path), []
    for copy in file.parent.glob(f"{glob.escape(file.name)}.format-*.backup"):
        with suppress(OSError):  # the operator may be moving it
            if (expiry := copy.stat().st_mtime + KEPT_SECONDS) > now:
                expiries.append(expiry)
            else:
                copy.unlink()
    return min(expiries, default=None)


def restore(path: Path, backup: Path) -> Path | None:
    """Replace the database with `backup`, and return the folder with the old files, if any."""
    if not os.path.exists(backup):  # noqa: PTH110 (never raises)
        raise UnusableDatabase(f"There is no file {backup}.")
    file = files.real(path)
    if file.exists() and file.samefile(backup):
        raise UnusableDatabase(f"{backup} is the database itself. Name a backup of it.")
    version = files.check(backup, backup=True)
    files.require_not_foreign(path)
    with ExitStack() as held:
        had_lock = Path(f"{file}.lock").exists()
        lock = files.claim(path)
        held.callback(lock.release)
        owner = (file if file.exists() else file.parent).stat()
        if not had_lock:
            _set_owner(Path(lock.lock_file), owner)
        copy = held.enter_context(scratch(file, "partial"))
        _copy(backup, copy, version)
        _set_owner(copy, owner)
        if file.exists():  # the bot's user may depend on the old file's mode for access
            copy.chmod(owner.st_mode & 0o666 | 0o600)
        return _swap(file, copy)


def last_move(path: Path) -> datetime | None:
    with closing(files.read_only(path)) as db:
        (time,) = db.execute("SELECT max(moved_at) FROM games").fetchone()
    return datetime.fromtimestamp(time, UTC) if time else None


def is_plain_copy(backup: Path) -> bool:
    """Return whether a file was copied from a database, not written by `take`.

    Such a file is still in write-ahead mode, and its newest changes may have been in that log.
    """
    with closing(files.read_only(backup)) as db:
        return bool(db.execute("PRAGMA journal_mode").fetchone()[0] == "wal")


def _swap(file: Path, copy: Path) -> Path | None:
    """Move the old files to a new folder, put `copy` in their place, and return the folder.

    The write-ahead log is moved first, since SQLite would apply it to whichever file it found
    beside it.
    """
    folder = None
    with ExitStack() as undo:
        if old := files.parts(file):
            prefix = f"{file.name}.replaced-{datetime.now(UTC):%Y-%m-%d}-"
            folder = Path(tempfile.mkdtemp(prefix=prefix, dir=file.parent))
            undo.callback(folder.rmdir)
            for part in old:
                undo.callback(part.rename(folder / part.name).rename, part)
        copy.replace(file)
        undo.pop_all()
    return folder


def _set_owner(file: Path, owner: os.stat_result) -> None:
    """Give the file to `owner` if running as root, so that the bot's user can still use it."""
    if os.name == "posix" and os.geteuid() == 0:
        os.chown(file, owner.st_uid, owner.st_gid)


@contextmanager
def scratch(target: Path, ending: str) -> Iterator[Path]:
    """Yield an empty private file beside `target`, and remove it afterwards unless it was moved."""
    file = Path(f"{target}.{ending}")

    def clear() -> None:
        for leftover in (file, Path(f"{file}-journal"), Path(f"{file}-wal"), Path(f"{file}-shm")):
            with suppress(OSError):
                leftover.unlink()

    try:
        clear()
        file.touch(mode=0o600)
        yield file
    except (OSError, sqlite3.Error) as error:
        raise UnusableDatabase(f"Could not write {target}: {files.cause(error)}.") from None
    finally:
        clear()


def _copy(path: Path, target: Path, version: int) -> None:
    """Copy the database to `target`, without its interaction tokens."""
    with closing(files.read_only(path)) as source, closing(sqlite3.connect(target)) as copy:
        source.backup(copy)
        copy.execute("PRAGMA secure_delete = ON")
        with copy:  # tokens are kept only until they expire, and a backup outlives that
            if version:
                copy.execute(f"UPDATE {'screens' if version == 1 else 'messages'} SET token = NULL")
            if version > 2:
                copy.execute("DELETE FROM senders")
        copy.execute("PRAGMA journal_mode = DELETE")
