"""Work that is due at a time."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.store.database import Db, slots


class Job(NamedTuple):
    kind: str
    subject_id: int
    due_at: float


def put(db: Db, job: Job) -> None:
    """A subject has one job of a kind, so this also moves one."""
    db.execute("REPLACE INTO jobs VALUES (?, ?, ?)", job)


def remove(db: Db, job: Job) -> None:
    """Leaves a job that has been moved meanwhile."""
    db.execute("DELETE FROM jobs WHERE kind = ? AND subject_id = ? AND due_at = ?", job)


def earliest(db: Db, kinds: Sequence[str], limit: int) -> list[Job]:
    rows = db.execute(
        f"SELECT * FROM jobs INDEXED BY jobs_by_time WHERE kind IN ({slots(kinds)})"
        " ORDER BY due_at LIMIT ?",
        (*kinds, limit),
    )
    return list(map(Job._make, rows))
