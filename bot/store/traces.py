"""Stores traces: what a rule must remember of a player who has deleted their data.

They stop deletion from being a way round a rule, and name the player only by a keyed hash.
"""

import hashlib
from collections.abc import Iterable

from bot.store import meta
from bot.store.database import Db

_KEY = "erasure_key"


def key(db: Db) -> bytes:
    """Return the key for hashing player ids, which is empty until `make_key` has run."""
    return bytes.fromhex(meta.get(db, _KEY) or "")


def make_key(db: Db) -> bytes:
    """Return the key for hashing player ids, creating it on first use."""
    return meta.secret(db, _KEY)


def hashed(secret: bytes, player_id: int) -> bytes:
    return hashlib.blake2b(player_id.to_bytes(8), key=secret, digest_size=16).digest()


def add(db: Db, player_id: int, rule: str, facts: Iterable[tuple[object, float | None]]) -> None:
    """Store facts about the player for `rule`, each with its expiry time or None."""
    who = hashed(key(db), player_id)
    db.executemany("INSERT INTO traces VALUES (?, ?, ?, ?)", [(who, rule, *fact) for fact in facts])


def facts(db: Db, player_id: int, rule: str) -> list[tuple[object, float | None]]:
    """Return the facts that were left about the player for `rule`, each with its expiry time."""
    query = "SELECT fact, until FROM traces WHERE who = ? AND rule = ?"
    return db.execute(query, (hashed(key(db), player_id), rule)).fetchall()


def remove(db: Db, player_id: int, rule: str) -> None:
    db.execute("DELETE FROM traces WHERE who = ? AND rule = ?", (hashed(key(db), player_id), rule))


def delete_expired(db: Db, now: float, limit: int) -> int:
    """Delete up to `limit` expired traces, and return how many were deleted."""
    return db.execute(
        "DELETE FROM traces WHERE rowid IN (SELECT rowid FROM traces WHERE until <= ? LIMIT ?)",
        (now, limit),
    ).rowcount


def next_expiry(db: Db) -> float | None:
    (until,) = db.execute("SELECT min(until) FROM traces").fetchone()
    return None if until is None else float(until)
