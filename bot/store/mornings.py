"""Each server's morning post: its settings, and the newest that was sent."""

from typing import NamedTuple

from bot.store import jobs
from bot.store.database import Db, slots
from bot.store.jobs import Job

POST_JOB = "morning-post"


class Morning(NamedTuple):
    guild_id: int
    channel_id: int | None = None
    hour: int = 8
    role_id: int | None = None
    language: str = "en"
    on_since: int | None = None
    stopped: str | None = None
    day: int | None = None
    sent_at: float | None = None
    sent_to: int | None = None
    message_id: int | None = None
    previous_day: int | None = None
    previous_at: float | None = None


def load(db: Db, guild_id: int) -> Morning:
    row = db.execute("SELECT * FROM morning_posts WHERE guild_id = ?", (guild_id,)).fetchone()
    return Morning._make(row) if row else Morning(guild_id)


def save(db: Db, morning: Morning, next_at: float | None) -> None:
    db.execute(f"REPLACE INTO morning_posts VALUES ({slots(morning)})", morning)
    if next_at is None:
        jobs.cancel(db, POST_JOB, morning.guild_id)
    else:
        jobs.put(db, Job(POST_JOB, morning.guild_id, next_at))


def forget_message(db: Db, guild_id: int, message_id: int) -> None:
    query = "UPDATE morning_posts SET message_id = 0 WHERE guild_id = ? AND message_id = ?"
    db.execute(query, (guild_id, message_id))
