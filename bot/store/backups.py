"""Copies of the database: taking them, putting one back, and letting the bot's own expire."""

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

KEPT_SECONDS = 30 * DAY_SECONDS  # as the privacy text says


def take(path: Path, target: Path) -> None:
    """Write a consistent copy to a new file, even while the bot is writing."""
    _write_whole(path, check_copying(path, target), target, f"{os.getpid()}.partial")


def check_copying(path: Path, target: Path) -> int:
    """Returns the database's format version."""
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
    """The caller has claimed the database. A start that was killed leaves no extra copy."""
    target = Path(f"{files.real(path)}.format-{version}.backup")
    _write_whole(path, version, target, "partial")
    return target


def _write_whole(path: Path, version: int, target: Path, scratch_ending: str) -> None:
    with scratch(target, scratch_ending) as copy:
        _copy(path, copy, version)
        copy.replace(target)


def remove_expired(path: Path, now: float) -> float | None:
    """Of the copies that the bot took by itself. Returns when the next one expires."""
    file, expiries = files.real(path), []
    for copy in file.parent.glob(f"{glob.escape(file.name)}.format-*.backup"):
        with suppress(OSError):  # its owner may be moving it
            if (expiry := copy.stat().st_mtime + KEPT_SECONDS) > now:
                expiries.append(expiry)
            else:
                copy.unlink()
    return min(expiries, default=None)


def restore(path: Path, backup: Path) -> Path | None:
    """Returns the folder where the old files are now, if there were any."""
    if not os.path.exists(backup):  # noqa: PTH110 (never raises)
        raise UnusableDatabase(f"There is no file {backup}.")
    file = files.real(path)
    if file.exists() and file.samefile(backup):
        raise UnusableDatabase(f"{backup} is the database itself. Name a backup of it.")
    version = files.check(backup, backup=True)
    files.require_ours(path)
    with ExitStack() as held:
        had_lock = Path(f"{file}.lock").exists()
        lock = files.claim(path)
        held.callback(lock.release)
        owner = (file if file.exists() else file.parent).stat()
        if not had_lock:
            _hand_over(Path(lock.lock_file), owner)
        copy = held.enter_context(scratch(file, "partial"))
        _copy(backup, copy, version)
        _hand_over(copy, owner)
        if file.exists():  # it may be shared with the bot's user through its mode
            copy.chmod(owner.st_mode & 0o666 | 0o600)
        return _swap(file, copy)


def _swap(file: Path, copy: Path) -> Path | None:
    """The log goes first: SQLite would apply it to whichever file it found beside it."""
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


def _hand_over(file: Path, owner: os.stat_result) -> None:
    """What root restores must stay usable by the bot's own user."""
    if os.name == "posix" and os.geteuid() == 0:
        os.chown(file, owner.st_uid, owner.st_gid)


@contextmanager
def scratch(target: Path, ending: str) -> Iterator[Path]:
    """An empty private file beside the target, which is removed unless it has been moved."""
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
    with closing(files.read_only(path)) as source, closing(sqlite3.connect(target)) as copy:
        source.backup(copy)
        copy.execute("PRAGMA secure_delete = ON")
        with copy:  # tokens are kept only until they expire, and a backup outlives that
            if version:
                copy.execute(f"UPDATE {'screens' if version == 1 else 'messages'} SET token = NULL")
            if version > 2:
                copy.execute("DELETE FROM senders")
        copy.execute("PRAGMA journal_mode = DELETE")
