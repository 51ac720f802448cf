"""Stores what a server's admins have set."""

from collections.abc import Iterable
from typing import Any

from bot.store.database import Db, placeholders
from bot.store.records import DAY_SECONDS, Server

KEEP_DAYS = 30  # how long a server's settings are kept after the bot has left it


def load_all(db: Db) -> dict[int, Server]:
    return {id_: _from_row(*settings) for id_, *settings in db.execute("SELECT * FROM servers")}


def load(db: Db, guild_id: int | None) -> Server:
    row = db.execute("SELECT * FROM servers WHERE id = ?", (guild_id,)).fetchone()
    return _from_row(*row[1:]) if row else Server()


def _from_row(*row: Any) -> Server:
    channels, language, private, others, *rest, pairs = row
    server = Server(tuple(map(int, channels.split())), language, bool(private), bool(others), *rest)
    by_channel = {int(id_): code for id_, code in (pair.split(":") for pair in pairs.split())}
    return server._replace(channel_languages=by_channel) if by_channel else server


def save(db: Db, guild_id: int, server: Server) -> None:
    channels = " ".join(map(str, server.channels))
    pairs = " ".join(f"{id_}:{code}" for id_, code in server.channel_languages.items())
    db.execute(
        f"REPLACE INTO servers VALUES (?, {placeholders(server)})",
        (guild_id, channels, *server[1:-1], pairs),
    )


def with_settings(db: Db) -> set[int]:
    """Return the ids of the servers that have any settings stored."""
    rows = db.execute(
        "SELECT id FROM servers UNION SELECT guild_id FROM schedules"
        " UNION SELECT scope_id FROM sanctions WHERE scope_id AND kind != 'block'"
    )
    return {guild_id for (guild_id,) in rows}


def departures(db: Db) -> dict[int, float]:
    """Map the id of each server that the bot has left to when it left."""
    return dict(db.execute("SELECT guild_id, left_at FROM departures"))


def note_left(db: Db, guild_ids: Iterable[int], now: float) -> None:
    """Record that the bot has left these servers. An earlier time of leaving is kept."""
    db.executemany("INSERT OR IGNORE INTO departures VALUES (?, ?)", [(g, now) for g in guild_ids])


def note_back(db: Db, guild_id: int) -> None:
    """Forget that the bot left the server, so that its settings do not expire."""
    db.execute("DELETE FROM departures WHERE guild_id = ?", (guild_id,))


def remove_departed(db: Db, now: float) -> list[int]:
    """Delete the settings of servers that the bot left `KEEP_DAYS` ago, and return their ids."""
    due = "SELECT guild_id FROM departures WHERE left_at <= ?"
    gone = [guild_id for (guild_id,) in db.execute(due, (now - KEEP_DAYS * DAY_SECONDS,))]
    for guild_id in gone:
        db.execute("DELETE FROM servers WHERE id = ?", (guild_id,))
        db.execute("DELETE FROM sanctions WHERE scope_id = ?", (guild_id,))
        db.execute("DELETE FROM champions WHERE guild_id = ?", (guild_id,))
        db.execute("DELETE FROM morning_posts WHERE guild_id = ?", (guild_id,))
        db.execute("DELETE FROM schedules WHERE guild_id = ?", (guild_id,))
        note_back(db, guild_id)
    return gone


def next_expiry(db: Db) -> float | None:
    """Return when `remove_departed` will next have something to do, if ever."""
    (left_at,) = db.execute("SELECT min(left_at) FROM departures").fetchone()
    return None if left_at is None else float(left_at + KEEP_DAYS * DAY_SECONDS)
