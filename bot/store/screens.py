"""The messages that show games and invites."""

from bot.store.database import Db
from bot.store.records import Screen, Token

KEEP_SETTLED_SECONDS = 3600  # long enough for a rematch across servers


def load(db: Db, subject_id: int) -> list[Screen]:
    rows = db.execute(
        "SELECT id, subject_id, side, guild_id, channel_id, message_id, private, bot_present,"
        " token, token_expires_at, settled_at FROM screens WHERE subject_id = ?",
        (subject_id,),
    )
    found = []
    for id_, subject, side, guild, channel, message, private, present, *rest in rows:
        secret, expires_at, settled_at = rest
        token = Token(secret, expires_at) if secret else None
        where = (guild, channel, message, bool(private), bool(present))
        found.append(Screen(id_, subject, side, *where, token, settled_at))
    return found


def save(db: Db, screen: Screen) -> None:
    where = (screen.guild_id, screen.channel_id, screen.message_id, screen.private)
    token = screen.token or (None, None)
    db.execute(
        "REPLACE INTO screens VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (
            screen.id,
            screen.subject_id,
            screen.side,
            *where,
            screen.bot_present,
            *token,
            screen.settled_at,
        ),
    )


def remove(db: Db, screen_id: int) -> None:
    db.execute("DELETE FROM screens WHERE id = ?", (screen_id,))


def hand_over(db: Db, screen_id: int, game_id: int, side: int | None) -> None:
    db.execute(
        "UPDATE screens SET subject_id = ?, side = ? WHERE id = ?", (game_id, side, screen_id)
    )


def tidy(db: Db, now: float, limit: int) -> int:
    """Drop up to `limit` expired tokens and spent screens; return how many rows changed."""
    spent = db.execute(
        "DELETE FROM screens WHERE id IN (SELECT id FROM screens WHERE settled_at < ? LIMIT ?)",
        (now - KEEP_SETTLED_SECONDS, limit),
    )
    expired = db.execute(
        "UPDATE screens SET token = NULL WHERE id IN"
        " (SELECT id FROM screens WHERE token IS NOT NULL AND token_expires_at < ? LIMIT ?)",
        (now, limit),
    )
    return spent.rowcount + expired.rowcount


def remove_orphans(db: Db) -> None:
    """Drop the screens of invites that closed just before a crash."""
    db.execute(
        "DELETE FROM screens WHERE settled_at IS NULL"
        " AND subject_id NOT IN (SELECT id FROM invites)"
        " AND NOT EXISTS (SELECT 1 FROM games WHERE id = subject_id)"
    )
