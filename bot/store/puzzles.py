"""Stores the puzzles that each player has been given, and how far they have come."""

from enum import StrEnum
from typing import Any, NamedTuple

from bot.engine.puzzles import Kind, Puzzle
from bot.store.database import Db


class Ending(StrEnum):
    SOLVED = "solved"
    SHOWN = "shown"


class Progress(NamedTuple):
    stage: int = 0
    wrong_word: str | None = None  # the last one at this stage
    hints: int = 0  # at this stage
    at_stake: bool = False  # the next result is rated
    rating_change: int | None = None
    ending: str | None = None


class Attempt(NamedTuple):
    id: int
    player_id: int
    language: str
    puzzle: Puzzle
    difficulty: int | None  # None for a position from a review
    game_id: int | None  # of that review
    progress: Progress


def add(db: Db, attempt: Attempt) -> Attempt:
    """Store an attempt and return it with its id, or return the player's earlier one at it."""
    _, player_id, language, puzzle, difficulty, game_id, progress = attempt
    words = (" ".join(puzzle.rows), " ".join(puzzle.hidden))
    db.execute(
        "INSERT OR IGNORE INTO puzzles VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (player_id, language, puzzle.kind, *words, difficulty, game_id, *progress),
    )
    query = "SELECT * FROM puzzles WHERE (player_id, rows, hidden) = (?, ?, ?)"
    return _from_row(db.execute(query, (player_id, *words)).fetchone())


def load(db: Db, player_id: int, id_: int) -> Attempt | None:
    query = "SELECT * FROM puzzles WHERE id = ? AND player_id = ?"
    row = db.execute(query, (id_, player_id)).fetchone()
    return _from_row(row) if row else None


def newest_made(db: Db, player_id: int, limit: int) -> list[Attempt]:
    """Return the puzzles that were last made for a player, newest first."""
    rows = db.execute(
        "SELECT * FROM puzzles WHERE player_id = ? AND difficulty IS NOT NULL"
        " ORDER BY id DESC LIMIT ?",
        (player_id, limit),
    )
    return list(map(_from_row, rows))


def save_progress(db: Db, id_: int, progress: Progress) -> None:
    columns = ", ".join(Progress._fields)
    db.execute(
        f"UPDATE puzzles SET ({columns}) = (?, ?, ?, ?, ?, ?) WHERE id = ?", (*progress, id_)
    )


def rated_counts(db: Db, player_id: int) -> tuple[int, int]:
    """Return how many of a player's puzzles were rated, and how many of those they solved."""
    rated, solved = db.execute(
        "SELECT count(rating_change), total(rating_change > 0) FROM puzzles WHERE player_id = ?",
        (player_id,),
    ).fetchone()
    return rated, int(solved)


def _from_row(row: Any) -> Attempt:
    id_, player_id, language, kind, rows, hidden, difficulty, game_id, *progress = row
    puzzle = Puzzle(Kind(kind), tuple(rows.split()), tuple(hidden.split()))
    return Attempt(id_, player_id, language, puzzle, difficulty, game_id, Progress(*progress))
