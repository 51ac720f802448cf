"""Stores each server's morning post: its settings, and the latest post that was sent."""

from typing import NamedTuple

from bot.store import jobs
from bot.store.database import Db, placeholders
from bot.store.jobs import Job

POST_JOB = "morning-post"


class Morning(NamedTuple):
    """Holds a server's settings for the morning post, and what is known of the latest post."""

    guild_id: int
    channel_id: int | None = None
    hour: int = 8
    role_id: int | None = None
    language: str = "en"
    on_since: int | None = None  # the day it was turned on, or None while it is off
    stopped: str | None = None  # why it turned itself off
    day: int | None = None  # the day of the latest post, which is recorded before it is sent
    sent_at: float | None = None
    sent_to: int | None = None  # the latest post's channel
    message_id: int | None = None  # 0 if it cannot be edited, or None if it may not have arrived
    previous_day: int | None = None
    previous_at: float | None = None


def load(db: Db, guild_id: int) -> Morning:
    row = db.execute("SELECT * FROM morning_posts WHERE guild_id = ?", (guild_id,)).fetchone()
    return Morning._make(row) if row else Morning(guild_id)


def save(db: Db, morning: Morning, next_at: float | None) -> None:
    """Save the morning post and schedule the next for `next_at`, or cancel it if that is None."""
    db.execute(f"REPLACE INTO morning_posts VALUES ({placeholders(morning)})", morning)
    if next_at is None:
        jobs.cancel(db, POST_JOB, morning.guild_id)
    else:
        jobs.put(db, Job(POST_JOB, morning.guild_id, next_at))


def mark_uneditable(db: Db, guild_id: int, message_id: int) -> None:
    """Mark the post as no longer editable, unless a newer one has replaced it."""
    query = "UPDATE morning_posts SET message_id = 0 WHERE guild_id = ? AND message_id = ?"
    db.execute(query, (guild_id, message_id))
