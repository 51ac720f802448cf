"""The messages that show games and invites."""

from bot.store.database import Db
from bot.store.records import MessageRow, Token

KEEP_SETTLED_SECONDS = 3600  # long enough for a rematch across servers


def load(db: Db, subject_id: int) -> list[MessageRow]:
    rows = db.execute(
        "SELECT id, subject_id, side, guild_id, channel_id, message_id, private, bot_present,"
        " token, token_expires_at, settled_at FROM messages WHERE subject_id = ?",
        (subject_id,),
    )
    return [
        MessageRow._make(
            (*where, bool(private), bool(present), secret and Token(secret, expiry), settled_at)
        )
        for *where, private, present, secret, expiry, settled_at in rows
    ]


def save(db: Db, message: MessageRow) -> None:
    *where, _, settled_at = message
    db.execute(
        "REPLACE INTO messages VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (*where, *(message.token or (None, None)), settled_at),
    )


def remove(db: Db, id_: int) -> None:
    db.execute("DELETE FROM messages WHERE id = ?", (id_,))


def hand_over(db: Db, invite_id: int, game_id: int, side: int | None) -> None:
    db.execute(
        "UPDATE messages SET subject_id = ?, side = ? WHERE subject_id = ?",
        (game_id, side, invite_id),
    )


def tidy(db: Db, now: float, limit: int) -> int:
    """Drop up to `limit` expired tokens and spent messages; return how many rows changed."""
    spent = db.execute(
        "DELETE FROM messages WHERE id IN (SELECT id FROM messages WHERE settled_at < ? LIMIT ?)",
        (now - KEEP_SETTLED_SECONDS, limit),
    )
    expired = db.execute(
        "UPDATE messages SET token = NULL WHERE id IN"
        " (SELECT id FROM messages WHERE token IS NOT NULL AND token_expires_at < ? LIMIT ?)",
        (now, limit),
    )
    return spent.rowcount + expired.rowcount


def remove_orphans(db: Db) -> None:
    """Drop the messages of invites that closed just before a crash."""
    db.execute(
        "DELETE FROM messages WHERE settled_at IS NULL"
        " AND subject_id NOT IN (SELECT id FROM invites)"
        " AND NOT EXISTS (SELECT 1 FROM games WHERE id = subject_id)"
    )
