"""Stores the podiums of weeks and months that have ended."""

from collections import Counter
from enum import StrEnum
from typing import NamedTuple

from bot.store.database import Db
from bot.store.listings import VISIBLE
from bot.store.periods import Period


class Contest(StrEnum):
    DAILY = "daily"
    WINS = "wins"


class Score(NamedTuple):
    place: int
    player_id: int
    name: str
    points: int


class Podium(NamedTuple):
    contest: Contest
    period: Period
    days: range
    scores: list[Score]


def save(db: Db, chat_id: int, podium: Podium) -> None:
    key = (chat_id, podium.contest, podium.period, podium.days.start)
    db.executemany(
        "INSERT INTO podiums VALUES (?, ?, ?, ?, ?, ?, ?)",
        [(*key, score.player_id, score.place, score.points) for score in podium.scores],
    )


def is_stored(db: Db, chat_id: int, contest: Contest, period: Period, days: range) -> bool:
    query = "SELECT 1 FROM podiums WHERE (chat_id, contest, period, first_day) = (?, ?, ?, ?)"
    return bool(db.execute(query, (chat_id, contest, period, days.start)).fetchone())


def load(db: Db, chat_id: int, contest: Contest, period: Period, days: range) -> Podium:
    """Return a stored podium, without the players who are now hidden or unlisted."""
    rows = db.execute(
        f"SELECT place, player_id, name, score FROM podiums {VISIBLE} AND contest = :contest"
        " AND period = :period AND first_day = :day AND (listed OR contest != 'daily')"
        " ORDER BY place, player_id",
        {"chat": chat_id, "contest": contest, "period": period, "day": days.start},
    )
    return Podium(contest, period, days, list(map(Score._make, rows)))


def stored_periods(db: Db, chat_id: int, contest: Contest) -> list[tuple[Period, range]]:
    """Return each week and month for which a chat has a podium, with its days."""
    rows = db.execute(
        "SELECT DISTINCT period, first_day FROM podiums WHERE chat_id = ? AND contest = ?",
        (chat_id, contest),
    )
    return [(Period(period), Period(period).days_containing(day)) for period, day in rows]


def titles(db: Db, player_id: int) -> Counter[tuple[str, str]]:
    """Count first places by contest and period. One won in several chats at once counts once."""
    rows = db.execute(
        "SELECT DISTINCT contest, period, first_day FROM podiums"
        " JOIN players ON players.id = player_id"
        " WHERE player_id = ? AND place = 1 AND (listed OR contest != 'daily')"
        " AND (chat_id, player_id) NOT IN (SELECT guild_id, player_id FROM hidden_players)",
        (player_id,),
    )
    return Counter((contest, period) for contest, period, _ in rows)
