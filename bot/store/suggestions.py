"""Counts the words that players miss in the dictionaries. Nothing says who suggested one."""

import sqlite3
from contextlib import closing
from pathlib import Path

from bot.store import files
from bot.store.database import Db

MOST_KEPT = 2000  # in each language


def add(db: Db, language: str, word: str) -> None:
    """Count a suggestion. A new word takes the place of the oldest of the least wanted."""
    query = "UPDATE suggestions SET times = times + 1 WHERE (language, word) = (?, ?)"
    if not db.execute(query, (language, word)).rowcount:
        db.execute(
            "DELETE FROM suggestions WHERE rowid IN (SELECT rowid FROM suggestions"
            " WHERE language = ? ORDER BY times DESC, rowid DESC LIMIT -1 OFFSET ?)",
            (language, MOST_KEPT - 1),
        )
        db.execute("INSERT INTO suggestions VALUES (?, ?, 1)", (language, word))


def most_wanted(path: Path) -> list[tuple[str, str, int]]:
    """Return each language, word and count, the highest first. It is safe while the bot runs."""
    files.require_usable(path)
    try:
        with closing(files.read_only(path)) as db:
            return db.execute("SELECT * FROM suggestions ORDER BY times DESC, word").fetchall()
    except sqlite3.Error as error:
        raise files.unreachable(path, error) from None
