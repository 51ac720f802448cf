"""The messages that show games and invites."""

from bot.store.database import Db, slots
from bot.store.records import MessageRow, Token

KEEP_SETTLED_SECONDS = 3600  # long enough for a rematch across servers
_COLUMNS = (
    "id, subject_id, side, guild_id, channel_id, message_id, private, bot_present, settled_at,"
    " viewer_id, stands_in, token, token_expires_at, token_is_original"
)


def load(db: Db, subject_id: int) -> list[MessageRow]:
    rows = db.execute(f"SELECT {_COLUMNS} FROM messages WHERE subject_id = ?", (subject_id,))
    found = []
    for *columns, secret, expires_at, original in rows:
        *where, private, present, settled_at, viewer_id, stands_in = columns
        token = Token(secret, expires_at, bool(original)) if secret else None
        state = (bool(private), bool(present), token, settled_at, viewer_id, bool(stands_in))
        found.append(MessageRow._make((*where, *state)))
    return found


def save(db: Db, message: MessageRow) -> None:
    *where, _, settled_at, viewer_id, stands_in = message
    values = (*where, settled_at, viewer_id, stands_in, *(message.token or (None, None, False)))
    db.execute(f"REPLACE INTO messages ({_COLUMNS}) VALUES ({slots(values)})", values)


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
        "DELETE FROM messages WHERE id IN (SELECT id FROM messages WHERE settled_at <= ? LIMIT ?)",
        (now - KEEP_SETTLED_SECONDS, limit),
    )
    expired = db.execute(
        "UPDATE messages SET token = NULL WHERE id IN"
        " (SELECT id FROM messages WHERE token IS NOT NULL AND token_expires_at <= ? LIMIT ?)",
        (now, limit),
    )
    return spent.rowcount + expired.rowcount


def next_expiry(db: Db) -> float | None:
    times = db.execute(
        "SELECT (SELECT min(settled_at) + ? FROM messages),"
        " (SELECT min(token_expires_at) FROM messages WHERE token IS NOT NULL)",
        (KEEP_SETTLED_SECONDS,),
    ).fetchone()
    return min(filter(None, times), default=None)


def remove_orphans(db: Db) -> None:
    """Drop the messages of invites that closed just before a crash."""
    db.execute(
        "DELETE FROM messages WHERE settled_at IS NULL"
        " AND subject_id NOT IN (SELECT id FROM invites)"
        " AND NOT EXISTS (SELECT 1 FROM games WHERE id = subject_id)"
    )
