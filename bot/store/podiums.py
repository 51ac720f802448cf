"""Stores the best players of weeks and months that have ended.

More are stored than a podium has room for, hidden ones too, so that others can move up and down.
"""

from collections import Counter
from enum import StrEnum
from typing import NamedTuple

from bot.store.database import Db
from bot.store.listings import HAS_NOT_LEFT, VISIBLE
from bot.store.periods import Period
from bot.store.sanctions import unlisted_in


class Contest(StrEnum):
    DAILY = "daily"
    WINS = "wins"


class Score(NamedTuple):
    place: int
    player_id: int
    name: str
    points: int
    titled: bool = False  # a first place would be a title


class Podium(NamedTuple):
    contest: Contest
    period: Period
    days: range
    scores: list[Score]


def save(db: Db, chat_id: int, podium: Podium) -> None:
    key = (chat_id, podium.contest, podium.period, podium.days.start)
    db.executemany(
        "INSERT INTO podiums VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        [(*key, s.player_id, s.place, s.points, s.titled) for s in podium.scores],
    )


def is_stored(db: Db, chat_id: int, contest: Contest, period: Period, days: range) -> bool:
    query = "SELECT 1 FROM podiums WHERE (chat_id, contest, period, first_day) = (?, ?, ?, ?)"
    return bool(db.execute(query, (chat_id, contest, period, days.start)).fetchone())


def load(db: Db, chat_id: int, contest: Contest, period: Period, days: range) -> Podium:
    """Return the stored scores, best first, of the members who are neither hidden nor unlisted."""
    rows = db.execute(
        f"SELECT place, player_id, name, score FROM podiums {VISIBLE} AND contest = :contest"
        " AND period = :period AND first_day = :day AND (listed OR contest != 'daily')"
        f" AND {HAS_NOT_LEFT} ORDER BY score DESC, place, player_id",
        {"chat": chat_id, "contest": contest, "period": period, "day": days.start},
    )
    return Podium(contest, period, days, [Score(*row) for row in rows])


def stored_periods(db: Db, chat_id: int, contest: Contest) -> list[tuple[Period, range]]:
    """Return each week and month for which a chat has a podium, with its days."""
    rows = db.execute(
        "SELECT DISTINCT period, first_day FROM podiums WHERE chat_id = ? AND contest = ?",
        (chat_id, contest),
    )
    return [(Period(period), Period(period).days_containing(day)) for period, day in rows]


def titles(db: Db, player_id: int) -> Counter[tuple[str, str]]:
    """Count first places by contest and period. One won in several chats at once counts once."""

    def shown(row: str) -> str:
        return (
            f"{row}.player_id NOT IN {unlisted_in('own.chat_id')} AND (own.contest != 'daily'"
            f" OR (SELECT listed FROM players WHERE id = {row}.player_id))"
        )

    rows = db.execute(
        "SELECT DISTINCT contest, period, first_day FROM podiums AS own"
        f" WHERE player_id = ? AND titled AND {shown('own')} AND NOT EXISTS"
        " (SELECT 1 FROM podiums AS other WHERE (chat_id, contest, period, first_day)"
        " = (own.chat_id, own.contest, own.period, own.first_day)"
        f" AND (-score, place) < (-own.score, own.place) AND {shown('other')})",
        (player_id,),
    )
    return Counter((contest, period) for contest, period, _ in rows)
