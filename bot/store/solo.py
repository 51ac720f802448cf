"""Stores what only a game for one player has: hard mode, and whether it was shared."""

from typing import NamedTuple

from bot.store import games
from bot.store.database import Db


class OnePlayerRow(NamedTuple):
    hard: bool
    shared: bool


def load(db: Db, game_id: int) -> OnePlayerRow:
    return OnePlayerRow._make(map(bool, games.read_columns(db, game_id, "hard", "shared")))


def save_hard(db: Db, game_id: int, hard: bool) -> None:
    games.write_columns(db, game_id, hard=hard)


def save_shared(db: Db, game_id: int, shared: bool) -> None:
    games.write_columns(db, game_id, shared=shared)


def number_among_own(db: Db, player_id: int, game_id: int, kind: str) -> int:
    """Return which of the player's games of its kind this is, counting from 1."""
    (number,) = db.execute(
        "SELECT count(*) FROM seats WHERE player_id = ? AND game_id <= ? AND kind = ?"
        " AND result != 'void'",
        (player_id, game_id, kind),
    ).fetchone()
    return int(number)
