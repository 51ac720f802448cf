"""Stores schedules: what a server has the bot do every day or every week."""

from typing import NamedTuple

from bot.store import jobs
from bot.store.database import Db, placeholders
from bot.store.jobs import Job


class Schedule(NamedTuple):
    kind: str  # also that of its job
    guild_id: int
    hour: int
    weekday: int = 4  # of a weekly one; 0 is Monday
    format: str = "arena"  # of a weekly one
    channel_id: int | None = None
    role_id: int | None = None
    language: str = "en"  # unless the server has chosen one
    on_since: float | None = None  # None while it is off
    stopped: str | None = None  # why it turned itself off
    last_day: int = 0  # of the last occasion that was dealt with
    owed_at: float | None = None  # the time of the last occasion, until its message arrives


def load(db: Db, kind: str, guild_id: int) -> Schedule | None:
    query = "SELECT * FROM schedules WHERE guild_id = ? AND kind = ?"
    row = db.execute(query, (guild_id, kind)).fetchone()
    return Schedule._make(row) if row else None


def save(db: Db, schedule: Schedule, due_at: float | None) -> None:
    """Save a schedule and have its job run at `due_at`, or cancel the job if that is None."""
    db.execute(f"REPLACE INTO schedules VALUES ({placeholders(schedule)})", schedule)
    if due_at is None:
        jobs.cancel(db, schedule.kind, schedule.guild_id)
    else:
        jobs.put(db, Job(schedule.kind, schedule.guild_id, due_at))


def note_arrival(db: Db, kind: str, guild_id: int) -> None:
    db.execute(
        "UPDATE schedules SET owed_at = NULL WHERE (guild_id, kind) = (?, ?)", (guild_id, kind)
    )
