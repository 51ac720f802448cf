"""Work that is due at a time."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.store.database import Db, slots

_UNCHANGED = "kind = ? AND subject_id = ? AND due_at = ?"  # not moved since it was read


class Job(NamedTuple):
    kind: str
    subject_id: int
    due_at: float


def put(db: Db, job: Job) -> None:
    """A subject has one job of a kind, so this also moves one."""
    db.execute("REPLACE INTO jobs VALUES (?, ?, ?)", job)


def remove(db: Db, job: Job) -> None:
    db.execute(f"DELETE FROM jobs WHERE {_UNCHANGED}", job)


def postpone(db: Db, job: Job, until: float) -> None:
    db.execute(f"UPDATE jobs SET due_at = ? WHERE {_UNCHANGED}", (until, *job))


def earliest(db: Db, kinds: Sequence[str]) -> Job | None:
    row = db.execute(
        f"SELECT * FROM jobs INDEXED BY jobs_by_time WHERE kind IN ({slots(kinds)})"
        " ORDER BY due_at LIMIT 1",
        kinds,
    ).fetchone()
    return Job(*row) if row else None
