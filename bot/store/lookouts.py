"""Stores lookouts: players who want a ping when someone in a server seeks an opponent."""

from bot.store.database import Db


def start(db: Db, guild_id: int, player_id: int, until: float) -> None:
    """Start or renew the player's lookout in a server."""
    db.execute(
        "INSERT INTO lookouts VALUES (?, ?, ?, 0) ON CONFLICT DO UPDATE SET until = excluded.until",
        (guild_id, player_id, until),
    )


def stop(db: Db, guild_id: int, player_id: int) -> None:
    db.execute("DELETE FROM lookouts WHERE guild_id = ? AND player_id = ?", (guild_id, player_id))


def not_pinged_since(db: Db, guild_id: int, since: float, now: float) -> list[int]:
    """Return the active lookouts' players who have not been notified after `since`.

    Those who have gone longest without a notification come first.
    """
    query = "SELECT player_id FROM lookouts WHERE guild_id = ? AND told_at <= ? AND until > ?"
    return [id_ for (id_,) in db.execute(f"{query} ORDER BY told_at", (guild_id, since, now))]


def note_pinged(db: Db, guild_id: int, player_ids: list[int], now: float) -> None:
    """Record that these players were notified at `now`."""
    query = "UPDATE lookouts SET told_at = ? WHERE guild_id = ? AND player_id = ?"
    db.executemany(query, [(now, guild_id, player_id) for player_id in player_ids])


def delete_expired(db: Db, now: float, limit: int) -> int:
    """Delete up to `limit` expired lookouts, and return how many were deleted."""
    return db.execute(
        "DELETE FROM lookouts WHERE (guild_id, player_id) IN"
        " (SELECT guild_id, player_id FROM lookouts WHERE until <= ? LIMIT ?)",
        (now, limit),
    ).rowcount


def next_expiry(db: Db) -> float | None:
    (until,) = db.execute("SELECT min(until) FROM lookouts").fetchone()
    return None if until is None else float(until)
