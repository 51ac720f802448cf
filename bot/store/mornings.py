"""Stores each server's newest morning post."""

from typing import NamedTuple

from bot.store.database import Db, placeholders


class Post(NamedTuple):
    guild_id: int
    day: int
    sent_at: float
    previous_day: int | None = None
    previous_at: float | None = None
    channel_id: int | None = None
    message_id: int | None = None  # None if it cannot be edited


def load(db: Db, guild_id: int) -> Post | None:
    row = db.execute("SELECT * FROM morning_posts WHERE guild_id = ?", (guild_id,)).fetchone()
    return Post._make(row) if row else None


def following(db: Db, guild_id: int, day: int, now: float) -> Post:
    """Return a post for `day` that follows the server's newest."""
    last = load(db, guild_id)
    return Post(guild_id, day, now, last.day, last.sent_at) if last else Post(guild_id, day, now)


def save(db: Db, post: Post) -> None:
    db.execute(f"REPLACE INTO morning_posts VALUES ({placeholders(post)})", post)


def mark_uneditable(db: Db, post: Post) -> None:
    """Mark the post as no longer editable, unless a newer one has replaced it."""
    query = "UPDATE morning_posts SET message_id = NULL WHERE guild_id = ? AND day = ?"
    db.execute(query, (post.guild_id, post.day))
