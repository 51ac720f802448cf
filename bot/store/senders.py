"""Stores each player's newest token in a duel or invite, for sending them an ephemeral board."""

from bot.store.database import Db
from bot.store.records import SenderRow, Token


def save(db: Db, subject_id: int, player_id: int, sender: SenderRow) -> None:
    """Store a player's token, unless they have just deleted their data."""
    token, *where = sender
    db.execute(
        "REPLACE INTO senders SELECT ?, id, ?, ?, ?, ?, ?, ?, ? FROM players WHERE id = ?",
        (subject_id, token.secret, token.expires_at, *where, player_id),
    )


def load(db: Db, subject_id: int) -> dict[int, SenderRow]:
    """Return the tokens for a duel or invite by player id, with the newest last."""
    rows = db.execute(
        "SELECT player_id, token, expires_at, guild_id, channel_id, bot_present, language,"
        " message_id FROM senders WHERE subject_id = ? ORDER BY expires_at",
        (subject_id,),
    )
    return {
        player_id: SenderRow(Token(secret, expiry, True), guild, channel, bool(present), *rest)
        for player_id, secret, expiry, guild, channel, present, *rest in rows
    }


def delete_expired(db: Db, now: float, limit: int) -> int:
    """Delete up to `limit` expired tokens, and return how many were deleted."""
    return db.execute(
        "DELETE FROM senders WHERE (subject_id, player_id) IN"
        " (SELECT subject_id, player_id FROM senders WHERE expires_at <= ? LIMIT ?)",
        (now, limit),
    ).rowcount


def next_expiry(db: Db) -> float | None:
    (expires_at,) = db.execute("SELECT min(expires_at) FROM senders").fetchone()
    return None if expires_at is None else float(expires_at)
