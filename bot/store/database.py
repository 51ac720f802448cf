"""Runs SQL off the event loop, with concurrent writes sharing one commit."""

import asyncio
import logging
import math
import sqlite3
import time
from collections.abc import Callable, Sized
from contextlib import AsyncExitStack
from functools import partial
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, Self, TypeVar

import aiosqlite

from bot.store import files, upgrade

log = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")
Db = sqlite3.Connection
_Job = Callable[[Db], Any]

# Wait for a locked file in short steps, so that a shutdown can cut the wait short.
_LOCK_STEP_SECONDS = 0.25
_LOCK_STEPS = 40
# Above this rate, pause between commits to batch more writes. Fewer and larger commits cost far
# less, and so do the answers that follow them.
_BATCH_ABOVE_PER_SECOND = 150
_BATCHING_SECONDS = 0.02


class StorageError(Exception):
    """A database operation failed, and nothing was read or written."""


def placeholders(values: Sized) -> str:
    """Return one SQL placeholder for each value, such as "?, ?, ?"."""
    return ", ".join("?" * len(values))


class _Connection(aiosqlite.Connection):
    async def run(self, job: Callable[[Db], T]) -> T:
        """Run a whole job in one trip to the connection's thread, instead of one per statement."""
        try:
            result: T = await self._execute(job, self._conn)  # type: ignore[no-untyped-call]
        except sqlite3.Error as error:
            raise StorageError(str(error)) from error
        return result


def _connect(path: Path) -> Db:
    db = sqlite3.connect(path, timeout=_LOCK_STEP_SECONDS, isolation_level=None)
    for setting in ("synchronous = FULL", "foreign_keys = ON", "secure_delete = ON"):
        db.execute(f"PRAGMA {setting}")
    return db


def _transaction(begin: str, jobs: list[_Job], db: Db) -> list[Any]:
    db.execute(begin)
    try:
        results = [job(db) for job in jobs]
        db.execute("COMMIT")
    finally:
        if db.in_transaction:
            db.execute("ROLLBACK")
    return results


def _truncate_wal(db: Db) -> None:
    """Checkpoint and truncate the write-ahead log, or give up quickly.

    A checkpoint waits for readers, and moves wait for the checkpoint, so it must not wait out a
    long report.
    """
    db.execute("PRAGMA busy_timeout = 20")
    try:
        db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()
    finally:
        db.execute(f"PRAGMA busy_timeout = {_LOCK_STEP_SECONDS * 1000:.0f}")


class Database:
    """Runs this package's functions on background threads.

    To read or write, pass a function and its arguments. It is called in a transaction, with the
    connection as its first argument.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self._resources = AsyncExitStack()
        self._waiting: list[tuple[_Job, asyncio.Future[Any]]] = []
        self._committing: asyncio.Task[None] | None = None
        self._closed = False
        self.failing = False  # whether the last write hit an operational error, such as a full disk
        # Whether to batch commits under load. It is off by default, since in the simulator's frozen
        # time any burst looks like load.
        self.gathers_commits = False
        self._recent_writes = self._counted_at = 0.0  # the count decays over about a second

    async def open(self) -> Self:
        """Lock the file, create or upgrade it if need be, and connect to it."""
        async with AsyncExitStack() as resources:
            resources.callback(files.claim(self.path).release)
            await asyncio.to_thread(upgrade.prepare, self.path)
            self._writer, self._reader, self._reporter = [
                await self._connection(resources) for _ in range(3)
            ]
            self._resources = resources.pop_all()
        return self

    async def _connection(self, resources: AsyncExitStack) -> _Connection:
        connection = _Connection(partial(_connect, self.path), iter_chunk_size=64)
        await resources.enter_async_context(connection)
        return connection

    async def close(self) -> None:
        self._closed = True
        if self._committing:
            await asyncio.wait([self._committing])
        await self._resources.aclose()

    async def read(
        self, job: Callable[Concatenate[Db, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run a quick read, which does not wait for writes."""
        return await self._snapshot(self._reader, lambda db: job(db, *args, **kwargs))

    async def read_slow(
        self, job: Callable[Concatenate[Db, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run a long read on a separate thread, so that it holds up no move."""
        return await self._snapshot(self._reporter, lambda db: job(db, *args, **kwargs))

    async def _snapshot(self, connection: _Connection, job: Callable[[Db], T]) -> T:
        if self._closed:
            raise StorageError("the database is closed")
        result: T = (await connection.run(partial(_transaction, "BEGIN", [job])))[0]
        return result

    def write(
        self, job: Callable[Concatenate[Db, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> asyncio.Future[T]:
        """Queue `job` as an atomic write, and return a future that is done once it commits.

        Writes are applied in the order in which they were queued.
        """
        done: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        if self._closed:
            done.set_exception(StorageError("the database is closed"))
            return done
        self._waiting.append((lambda db: job(db, *args, **kwargs), done))
        if self._committing is None:
            self._committing = asyncio.create_task(self._commit_waiting())
        return done

    def write_later(
        self, job: Callable[Concatenate[Db, P], Any], *args: P.args, **kwargs: P.kwargs
    ) -> None:
        """Queue a write that play need not wait for, such as bookkeeping. A failure is logged."""
        self.write(job, *args, **kwargs).add_done_callback(asyncio.Future.exception)

    async def truncate_wal(self) -> None:
        """Clear the write-ahead log, which still holds copies of deleted rows."""
        await self._writer.run(_truncate_wal)

    async def _commit_waiting(self) -> None:
        try:
            while self._waiting:
                batch, self._waiting = self._waiting, []
                await self._commit(batch)
                if self.gathers_commits and self._write_rate(len(batch)) > _BATCH_ABOVE_PER_SECOND:
                    await asyncio.sleep(_BATCHING_SECONDS)
        finally:
            self._committing = None

    def _write_rate(self, added: int) -> float:
        """Count `added` writes, and return the recent number of writes a second."""
        now = time.monotonic()
        self._recent_writes = self._recent_writes * math.exp(min(0, self._counted_at - now)) + added
        self._counted_at = now
        return self._recent_writes

    async def _commit(self, batch: list[tuple[_Job, asyncio.Future[Any]]]) -> None:
        try:
            results = await self._write_with_retries([job for job, _ in batch])
        except Exception as error:
            if len(batch) > 1 and not _is_lock_error(error):
                for write in batch:  # one bad write must not fail the others
                    await self._commit([write])
                return
            log.error("Could not write to the database: %s", error)
            self.failing = isinstance(error.__cause__, sqlite3.OperationalError)
            for _, done in batch:
                if not done.cancelled():
                    done.set_exception(error)
        else:
            self.failing = False
            for (_, done), result in zip(batch, results, strict=True):
                if not done.cancelled():
                    done.set_result(result)

    async def _write_with_retries(self, jobs: list[_Job]) -> list[Any]:
        """Run `jobs` in one transaction, retrying for a while if the file is locked."""
        transaction = partial(_transaction, "BEGIN IMMEDIATE", jobs)
        for _ in range(_LOCK_STEPS):
            try:
                return await self._writer.run(transaction)
            except StorageError as error:
                if self._closed or not _is_lock_error(error):
                    raise
        return await self._writer.run(transaction)


def _is_lock_error(error: Exception) -> bool:
    return getattr(error.__cause__, "sqlite_errorname", "").startswith("SQLITE_BUSY")
