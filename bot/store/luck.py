"""Stores how lucky each player's recent daily puzzles have been."""

from typing import NamedTuple

from bot.store.database import Db
from bot.store.listings import VISIBLE


class Luck(NamedTuple):
    early: float = 1.0  # the odds against chance, for solves in two guesses
    late: float = 1.0  # and in three
    odds: float = 1.0  # the larger of them, when the player was last marked
    marked_until: float = 0.0


class TooLucky(NamedTuple):
    player_id: int
    name: str
    odds: float


def load(db: Db, player_id: int) -> Luck:
    row = db.execute("SELECT * FROM luck WHERE player_id = ?", (player_id,)).fetchone()
    return Luck._make(row[1:]) if row else Luck()


def save(db: Db, player_id: int, luck: Luck) -> None:
    db.execute("REPLACE INTO luck VALUES (?, ?, ?, ?, ?)", (player_id, *luck))


def marked_ids(db: Db, now: float) -> frozenset[int]:
    rows = db.execute("SELECT player_id FROM luck WHERE marked_until > ?", (now,))
    return frozenset(player_id for (player_id,) in rows)


def marked_in(db: Db, chat_id: int, now: float) -> list[TooLucky]:
    """Return the marked players whom a chat lists, the luckiest first."""
    rows = db.execute(
        "SELECT player_id, name, odds FROM luck CROSS JOIN daily_members USING (player_id)"
        f" {VISIBLE} AND listed AND marked_until > :now ORDER BY odds DESC",
        {"chat": chat_id, "now": now},
    )
    return list(map(TooLucky._make, rows))
