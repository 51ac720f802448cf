"""Stores the messages that show games and invites."""

from collections.abc import Sequence
from typing import Any

from bot.store import players, senders
from bot.store.database import Db, placeholders
from bot.store.records import MessageRow, Shown, Token

# A message is settled once it shows the end of its game or invite.
KEEP_SETTLED_SECONDS = 3600  # long enough for a rematch across servers
_COLUMNS = (
    "id, subject_id, side, guild_id, channel_id, message_id, private, bot_present, settled_at,"
    " viewer_id, stands_in, language, last_row, pings, token, token_expires_at, token_is_original"
)


def load(db: Db, subject_id: int) -> Shown:
    """Return the messages of a game, invite or tournament, with its players' newest tokens."""
    rows = db.execute(f"SELECT {_COLUMNS} FROM messages WHERE subject_id = ?", (subject_id,))
    found = [_from_columns(db, columns) for columns in rows.fetchall()]
    return Shown(found, senders.load(db, subject_id))


def _from_columns(db: Db, columns: Sequence[Any]) -> MessageRow:
    *where, private, present, settled_at = columns[:9]
    viewer_id, stands_in, language, last_row, pings, secret, expires_at, original = columns[9:]
    token = Token(secret, expires_at, bool(original)) if secret else None
    copy = (viewer_id and players.load(db, viewer_id), bool(stands_in), language, last_row)
    sent = [tuple(map(int, ping.split(":"))) for ping in pings.split()]
    return MessageRow._make((*where, bool(private), bool(present), token, settled_at, *copy, sent))


def save(db: Db, row: MessageRow) -> None:
    copy = (row.viewer and row.viewer.id, row.is_fallback, row.language, row.last_row)
    pings = " ".join(f"{message_id}:{turn}" for message_id, turn in row.pings)
    values = (*row[:8], row.settled_at, *copy, pings, *(row.token or (None, None, False)))
    db.execute(f"REPLACE INTO messages ({_COLUMNS}) VALUES ({placeholders(values)})", values)


def remove(db: Db, id_: int) -> None:
    db.execute("DELETE FROM messages WHERE id = ?", (id_,))


def hand_over(db: Db, invite_id: int, game_id: int, side: int | None) -> None:
    """Move an invite's messages to the game that it became. A `side` of None means both sides."""
    db.execute(
        "UPDATE messages SET subject_id = ?, side = ? WHERE subject_id = ?",
        (game_id, side, invite_id),
    )


def delete_expired(db: Db, now: float, limit: int) -> int:
    """Delete old settled messages and clear expired tokens, up to `limit` of each.

    Return how many rows changed.
    """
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
    """Return when `delete_expired` will next have something to do, if ever."""
    times = db.execute(
        "SELECT (SELECT min(settled_at) + ? FROM messages),"
        " (SELECT min(token_expires_at) FROM messages WHERE token IS NOT NULL)",
        (KEEP_SETTLED_SECONDS,),
    ).fetchone()
    return min(filter(None, times), default=None)


def remove_orphans(db: Db) -> None:
    """Delete the unsettled messages whose subject is gone, as a crash can leave an invite's."""
    db.execute(
        "DELETE FROM messages WHERE settled_at IS NULL"
        " AND subject_id NOT IN (SELECT id FROM invites)"
        " AND NOT EXISTS (SELECT 1 FROM games WHERE id = subject_id)"
        " AND NOT EXISTS (SELECT 1 FROM tournaments WHERE id = subject_id)"
    )
