"""Stores the settings of each server's weekly arena."""

from typing import NamedTuple

from bot.store import jobs
from bot.store.database import Db, placeholders
from bot.store.jobs import Job

JOB = "weekly-arena"


class Weekly(NamedTuple):
    guild_id: int
    channel_id: int | None = None
    weekday: int = 4  # 0 is Monday
    hour: int = 20
    role_id: int | None = None
    language: str = "en"
    is_on: bool = False
    last_start: float = 0.0


def load(db: Db, guild_id: int) -> Weekly:
    row = db.execute("SELECT * FROM weekly_arenas WHERE guild_id = ?", (guild_id,)).fetchone()
    return Weekly._make(row) if row else Weekly(guild_id)


def save(db: Db, weekly: Weekly, opens_at: float | None) -> None:
    """Save the settings and schedule the lobby for `opens_at`, or cancel it if that is None."""
    # A server that has only ever had the defaults needs no row.
    if weekly != Weekly(weekly.guild_id) or load(db, weekly.guild_id) != weekly:
        db.execute(f"REPLACE INTO weekly_arenas VALUES ({placeholders(weekly)})", weekly)
    if opens_at is None:
        jobs.cancel(db, JOB, weekly.guild_id)
    else:
        jobs.put(db, Job(JOB, weekly.guild_id, opens_at))
