"""Work that is due at a time."""

from typing import NamedTuple

from bot.store.database import Db

_UNCHANGED = "kind = ? AND subject_id = ? AND due_at = ?"  # not moved since it was read


class Job(NamedTuple):
    kind: str
    subject_id: int
    due_at: float


def put(db: Db, job: Job) -> None:
    """A subject has one job of a kind, so this also moves one."""
    db.execute("REPLACE INTO jobs VALUES (?, ?, ?)", job)


def remove(db: Db, job: Job) -> bool:
    return bool(db.execute(f"DELETE FROM jobs WHERE {_UNCHANGED}", job).rowcount)


def is_current(db: Db, job: Job) -> bool:
    return bool(db.execute(f"SELECT 1 FROM jobs WHERE {_UNCHANGED}", job).fetchone())


def is_pending(db: Db, kind: str, subject_id: int) -> bool:
    query = "SELECT 1 FROM jobs WHERE kind = ? AND subject_id = ?"
    return bool(db.execute(query, (kind, subject_id)).fetchone())


def postpone(db: Db, job: Job, until: float) -> None:
    db.execute(f"UPDATE jobs SET due_at = ? WHERE {_UNCHANGED}", (until, *job))


def cancel(db: Db, kind: str, subject_id: int) -> None:
    db.execute("DELETE FROM jobs WHERE kind = ? AND subject_id = ?", (kind, subject_id))


def earliest(db: Db, kind: str, limit: int) -> list[Job]:
    rows = db.execute("SELECT * FROM jobs WHERE kind = ? ORDER BY due_at LIMIT ?", (kind, limit))
    return list(map(Job._make, rows))
