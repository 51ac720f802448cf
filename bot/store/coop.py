"""Which channel each co-op game is in, and the channel's streak."""

from typing import NamedTuple

from bot.store.database import Db


class CoopRow(NamedTuple):
    game_id: int
    guild_id: int | None
    channel_id: int
    starter_id: int | None
    streak: int


def save(db: Db, row: CoopRow) -> None:
    """A row that is there already changes only its streak."""
    db.execute(
        "INSERT INTO coop_games VALUES (?, ?, ?, ?, ?)"
        " ON CONFLICT DO UPDATE SET streak = excluded.streak",
        row,
    )


def load(db: Db, game_id: int) -> CoopRow:
    query = "SELECT * FROM coop_games WHERE game_id = ?"
    return CoopRow._make(db.execute(query, (game_id,)).fetchone())


def newest(db: Db, channel_id: int) -> CoopRow | None:
    query = "SELECT * FROM coop_games WHERE channel_id = ? ORDER BY game_id DESC LIMIT 1"
    row = db.execute(query, (channel_id,)).fetchone()
    return CoopRow._make(row) if row else None


def channels_in_play(db: Db) -> dict[int, int]:
    """The game of each."""
    rows = db.execute(
        "SELECT channel_id, id FROM games JOIN coop_games ON game_id = id"
        " WHERE termination IS NULL AND kind = 'coop'"
    )
    return dict(rows)
