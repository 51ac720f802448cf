"""Stores each co-op game's channel, who played its rows, and the channel's streak."""

from typing import NamedTuple

from bot.store import games
from bot.store.database import Db
from bot.store.records import Seat


class CoopRow(NamedTuple):
    game_id: int
    guild_id: int | None
    channel_id: int
    starter_id: int | None
    streak: int


def save(db: Db, row: CoopRow) -> None:
    """Store a new co-op game, or the streak of one that is stored already."""
    db.execute(
        "INSERT INTO coop_games VALUES (?, ?, ?, ?, ?)"
        " ON CONFLICT DO UPDATE SET streak = excluded.streak",
        row,
    )


def load(db: Db, game_id: int) -> CoopRow:
    query = "SELECT * FROM coop_games WHERE game_id = ?"
    return CoopRow._make(db.execute(query, (game_id,)).fetchone())


def add_played_row(db: Db, game_id: int, guesser: Seat, index: int) -> None:
    """Credit a row to a player, and seat them if it is their first."""
    games.add_seat(db, game_id, "coop", guesser)
    db.execute(
        "UPDATE seats SET played_rows = ltrim(played_rows || ' ' || ?)"
        " WHERE player_id = ? AND game_id = ?",
        (index, guesser.player.id, game_id),
    )


def void_idle_seats(db: Db, game_id: int) -> None:
    """Take a finished game off the record of a starter who never guessed."""
    query = "UPDATE seats SET result = 'void', guesses = 0 WHERE game_id = ? AND played_rows = ''"
    db.execute(query, (game_id,))


def authors(db: Db, game_id: int) -> dict[int, int]:
    """Return the id of the player who played each row, by the row's index."""
    rows = db.execute("SELECT player_id, played_rows FROM seats WHERE game_id = ?", (game_id,))
    return {int(index): player_id for player_id, played in rows for index in played.split()}


def newest(db: Db, channel_id: int) -> CoopRow | None:
    query = "SELECT * FROM coop_games WHERE channel_id = ? ORDER BY game_id DESC LIMIT 1"
    row = db.execute(query, (channel_id,)).fetchone()
    return CoopRow._make(row) if row else None


def channels_in_play(db: Db) -> dict[int, int]:
    """Return the id of the unfinished co-op game in each channel that has one."""
    rows = db.execute(
        "SELECT channel_id, id FROM games JOIN coop_games ON game_id = id"
        " WHERE termination IS NULL AND kind = 'coop'"
    )
    return dict(rows)
