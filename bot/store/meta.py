"""Stores the keys and values that belong to the whole installation."""

import secrets

from bot.store.database import Db


def get(db: Db, key: str) -> str | None:
    row = db.execute("SELECT value FROM meta WHERE key = ?", (key,)).fetchone()
    return row[0] if row else None


def put(db: Db, key: str, value: str) -> None:
    db.execute("REPLACE INTO meta VALUES (?, ?)", (key, value))


def secret(db: Db, key: str) -> bytes:
    """Return the random secret stored under `key`, creating it on first use."""
    value = get(db, key)
    if value is None:
        value = secrets.token_hex(32)
        put(db, key, value)
    return bytes.fromhex(value)


def highest_id(db: Db) -> int:
    """Return the highest id of any game, invite, message or tournament, or 0."""
    tables = ("games", "invites", "messages", "tournaments")
    return max(int(db.execute(f"SELECT max(id) FROM {t}").fetchone()[0] or 0) for t in tables)
