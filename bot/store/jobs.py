"""Stores jobs: work that is due at a given time."""

from typing import NamedTuple

from bot.store.database import Db

# Matches a job only if it has not been rescheduled since it was read.
_UNCHANGED = "kind = ? AND subject_id = ? AND due_at = ?"


class Job(NamedTuple):
    kind: str
    subject_id: int
    due_at: float


def put(db: Db, job: Job) -> None:
    """Store the job, replacing any of the same kind for the same subject."""
    db.execute("REPLACE INTO jobs VALUES (?, ?, ?)", job)


def put_if_missing(db: Db, job: Job) -> None:
    db.execute("INSERT OR IGNORE INTO jobs VALUES (?, ?, ?)", job)


def remove(db: Db, job: Job) -> bool:
    """Delete the job unless it has been rescheduled, and return whether it was deleted."""
    return bool(db.execute(f"DELETE FROM jobs WHERE {_UNCHANGED}", job).rowcount)


def is_current(db: Db, job: Job) -> bool:
    """Return whether the job is still stored with the same due time."""
    return bool(db.execute(f"SELECT 1 FROM jobs WHERE {_UNCHANGED}", job).fetchone())


def due_at(db: Db, kind: str, subject_id: int) -> float | None:
    query = "SELECT due_at FROM jobs WHERE kind = ? AND subject_id = ?"
    row = db.execute(query, (kind, subject_id)).fetchone()
    return row[0] if row else None


def is_pending(db: Db, kind: str, subject_id: int) -> bool:
    """Return whether the subject has a job of this kind, whenever it is due."""
    return due_at(db, kind, subject_id) is not None


def postpone(db: Db, job: Job, until: float) -> None:
    """Make the job due at `until`, unless it has been rescheduled already."""
    db.execute(f"UPDATE jobs SET due_at = ? WHERE {_UNCHANGED}", (until, *job))


def due_before(db: Db, kind: str, time: float) -> list[Job]:
    rows = db.execute("SELECT * FROM jobs WHERE kind = ? AND due_at < ?", (kind, time))
    return list(map(Job._make, rows))


def cancel(db: Db, kind: str, subject_id: int) -> None:
    """Delete the subject's job of this kind, whenever it is due."""
    db.execute("DELETE FROM jobs WHERE kind = ? AND subject_id = ?", (kind, subject_id))


def earliest(db: Db, kind: str, limit: int) -> list[Job]:
    rows = db.execute("SELECT * FROM jobs WHERE kind = ? ORDER BY due_at LIMIT ?", (kind, limit))
    return list(map(Job._make, rows))
