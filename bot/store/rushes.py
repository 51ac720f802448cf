"""Stores runs of Rush."""

from typing import Any, NamedTuple

from bot.engine.rush import Rush
from bot.store.database import Db


class Run(NamedTuple):
    id: int
    player_id: int
    guild_id: int | None
    language: str
    rush: Rush
    seconds_left: float | None  # at the last guess; None once it has ended
    best_before: int
    shared: bool = False

    @property
    def ended(self) -> bool:
        return self.seconds_left is None


def save(db: Db, run: Run) -> Run:
    """Store a run and return it. One whose id is 0 is given a new id."""
    written = db.execute(
        "REPLACE INTO rushes VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (run.id or None, *run[1:4], *map(" ".join, run.rush), *run[5:]),
    )
    return run._replace(id=written.lastrowid or 0)


def load(db: Db, player_id: int, id_: int) -> Run | None:
    query = "SELECT * FROM rushes WHERE id = ? AND player_id = ?"
    return _from_row(db.execute(query, (id_, player_id)).fetchone())


def unfinished(db: Db, player_id: int) -> Run | None:
    query = "SELECT * FROM rushes WHERE player_id = ? ORDER BY id DESC LIMIT 1"
    newest = _from_row(db.execute(query, (player_id,)).fetchone())
    return newest if newest and not newest.ended else None


def _from_row(row: Any) -> Run | None:
    if row is None:
        return None
    id_, player_id, guild_id, language, guesses, trail, *rest = row
    rush = Rush(tuple(guesses.split()), tuple(trail.split()))
    return Run(id_, player_id, guild_id, language, rush, *rest)
