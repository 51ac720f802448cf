"""Stores who wants to be reminded of the daily puzzle."""

from typing import NamedTuple

from bot.store import jobs, notices
from bot.store.database import Db
from bot.store.jobs import Job

JOB, NOTICE = "reminder", "reminder-notice"


class Reminder(NamedTuple):
    player_id: int
    hour: int
    language: str
    day: int | None = None  # the day of the last reminder sent
    ignored: int = 0  # how many in a row have been sent without the player playing


def load(db: Db, player_id: int) -> Reminder | None:
    row = db.execute("SELECT * FROM reminders WHERE player_id = ?", (player_id,)).fetchone()
    return Reminder._make(row) if row else None


def at_home_in(db: Db, guild_id: int) -> list[int]:
    """Return the players whose reminders go by a server's time zone."""
    rows = db.execute(
        "SELECT id FROM reminders CROSS JOIN players ON id = player_id"
        " WHERE daily_guild_id = ? AND zone IS NULL",
        (guild_id,),
    )
    return [player_id for (player_id,) in rows]


def save(db: Db, reminder: Reminder, next_at: float) -> None:
    """Save the reminder, and schedule the next one for `next_at`."""
    db.execute("REPLACE INTO reminders VALUES (?, ?, ?, ?, ?)", reminder)
    jobs.put(db, Job(JOB, reminder.player_id, next_at))


def remove(db: Db, player_id: int) -> None:
    db.execute("DELETE FROM reminders WHERE player_id = ?", (player_id,))
    jobs.cancel(db, JOB, player_id)
    notices.cancel(db, NOTICE, player_id)
