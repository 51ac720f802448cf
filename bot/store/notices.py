"""Stores notices: what the bot has yet to say without being asked."""

from typing import NamedTuple

from bot.store import jobs
from bot.store.database import Db
from bot.store.jobs import Job


class Notice(NamedTuple):
    id: int
    kind: str
    subject_id: int
    number: int  # such as a day or a side
    due_at: float
    first_tried_at: float | None
    failures: int
    interrupted: bool  # the last try was begun, and its outcome is not known


def put(db: Db, kind: str, subject_id: int, due_at: float, number: int = 0) -> None:
    """Store a notice with its job, in place of any with the same kind, subject and number."""
    cancel(db, kind, subject_id, number)
    (id_,) = db.execute(
        "INSERT INTO notices (kind, subject_id, number, due_at) VALUES (?, ?, ?, ?) RETURNING id",
        (kind, subject_id, number, due_at),
    ).fetchone()
    jobs.put(db, Job(kind, id_, due_at))


def cancel(db: Db, kind: str, subject_id: int, number: int | None = None) -> None:
    """Delete the subject's notices of a kind, or only the one with that number."""
    deleted = db.execute(
        "DELETE FROM notices WHERE kind = ? AND subject_id = ? AND number = coalesce(?, number)"
        " RETURNING id",
        (kind, subject_id, number),
    )
    for (id_,) in deleted.fetchall():
        jobs.cancel(db, kind, id_)


def remove(db: Db, notice: Notice) -> None:
    db.execute("DELETE FROM notices WHERE id = ?", (notice.id,))
    jobs.cancel(db, notice.kind, notice.id)


def load(db: Db, id_: int) -> Notice | None:
    row = db.execute("SELECT * FROM notices WHERE id = ?", (id_,)).fetchone()
    return Notice._make(row) if row else None


def note_try(db: Db, id_: int, now: float) -> bool:
    """Record that a try begins, and return whether the notice is still there to be sent."""
    query = "UPDATE notices SET interrupted = 1, first_tried_at = coalesce(first_tried_at, ?)"
    return bool(db.execute(f"{query} WHERE id = ?", (now, id_)).rowcount)


def note_failure(db: Db, job: Job, next_try_at: float, interrupted: bool) -> None:
    query = "UPDATE notices SET interrupted = ?, failures = failures + 1 WHERE id = ?"
    db.execute(query, (interrupted, job.subject_id))
    jobs.postpone(db, job, next_try_at)
