"""Stores puzzle ratings and best rushes, and reads pages of their leaderboards."""

from enum import StrEnum
from typing import NamedTuple

from bot.store import sanctions
from bot.store.database import Db
from bot.store.podiums import Score
from bot.store.standings import GLOBAL

_VISIBLE = (
    "FROM training_scores WHERE guild_id = :guild AND discipline = :discipline"
    f" AND player_id NOT IN {sanctions.unlisted_in(':guild')}"
)


class Discipline(StrEnum):
    PUZZLES = "puzzles"
    RUSH = "rush"


class ScorePage(NamedTuple):
    discipline: Discipline
    guild_id: int
    number: int
    pages: int
    scores: list[Score]
    own: Score | None
    own_is_hidden: bool


def of(db: Db, player_id: int, discipline: Discipline) -> int | None:
    query = "SELECT score FROM training_scores WHERE (player_id, discipline, guild_id) = (?, ?, ?)"
    row = db.execute(query, (player_id, discipline, GLOBAL)).fetchone()
    return row[0] if row else None


def save_rating(db: Db, player_id: int, guild_id: int | None, rating: int) -> None:
    """List a player in a server from now on, and store their rating wherever they are listed."""
    _keep_highest(db, player_id, Discipline.PUZZLES, guild_id, rating)
    query = "UPDATE training_scores SET score = ? WHERE player_id = ? AND discipline = ?"
    db.execute(query, (rating, player_id, Discipline.PUZZLES))


def save_rush(db: Db, player_id: int, guild_id: int | None, score: int) -> None:
    _keep_highest(db, player_id, Discipline.RUSH, guild_id, score)


def page(
    db: Db, discipline: Discipline, guild_id: int, number: int, size: int, player_id: int
) -> ScorePage:
    """Return a page, with `number` brought into range, and the player's own place."""
    which = {"guild": guild_id, "discipline": discipline, "player": player_id}

    def count_above(score: int) -> int:
        query = f"SELECT count(*) {_VISIBLE} AND score > :score"
        return int(db.execute(query, which | {"score": score}).fetchone()[0])

    def rows(ending: str) -> list[tuple[int, str, int]]:
        query = (
            f"SELECT player_id, (SELECT name FROM players WHERE id = player_id), score {_VISIBLE}"
        )
        return db.execute(f"{query} {ending}", which).fetchall()

    pages = max(1, -(-count_above(-(2**62)) // size))
    number = max(0, min(number, pages - 1))
    listed = rows(f"ORDER BY score DESC, player_id LIMIT {size:d} OFFSET {number * size:d}")
    # Only the first score can have begun on an earlier page.
    places = {score: count_above(score) + 1 for _, _, score in listed[:1]}
    scores = [
        Score(places.setdefault(row[2], position), *row)
        for position, row in enumerate(listed, number * size + 1)
    ]
    own = next(
        (Score(count_above(row[2]) + 1, *row) for row in rows("AND player_id = :player")), None
    )
    is_hidden = sanctions.is_unlisted(db, guild_id, player_id)
    return ScorePage(discipline, guild_id, number, pages, scores, own, is_hidden)


def reset(db: Db, guild_id: int, limit: int) -> int:
    """Delete up to `limit` of a server's scores, and return how many went."""
    return db.execute(
        "DELETE FROM training_scores WHERE (player_id, discipline, guild_id) IN (SELECT player_id,"
        " discipline, guild_id FROM training_scores WHERE guild_id = ? LIMIT ?)",
        (guild_id, limit),
    ).rowcount


def _keep_highest(
    db: Db, player_id: int, discipline: Discipline, guild_id: int | None, score: int
) -> None:
    db.executemany(
        "INSERT INTO training_scores VALUES (?, ?, ?, ?)"
        " ON CONFLICT DO UPDATE SET score = max(score, excluded.score)",
        [(player_id, discipline, board, score) for board in {GLOBAL, guild_id or GLOBAL}],
    )
