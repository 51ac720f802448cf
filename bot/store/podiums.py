"""The first three places of weeks and months that have ended."""

from collections import Counter
from enum import StrEnum
from typing import NamedTuple

from bot.store import listings
from bot.store.database import Db
from bot.store.listings import VISIBLE, Score
from bot.store.periods import Period
from bot.store.records import DAY_SECONDS

_PLACES = 3
_CANDIDATES = 100  # of a ranked board; more than that can hardly share a place


class Contest(StrEnum):
    DAILY = "daily"
    WINS = "wins"


class Podium(NamedTuple):
    contest: Contest
    period: Period
    days: range
    scores: list[Score]


def settle(db: Db, chat_id: int, contest: Contest, period: Period, days: range) -> None:
    """Once no result can be added."""
    key = (chat_id, contest, period, days.start)
    if _is_settled(db, key):
        return
    daily = contest is Contest.DAILY
    scores = listings.scores(db, chat_id, days) if daily else _by_wins(db, chat_id, period, days)
    db.executemany(
        "INSERT INTO podiums VALUES (?, ?, ?, ?, ?, ?, ?)",
        [(*key, s.player_id, s.place, s.points) for s in scores if s.place <= _PLACES],
    )


def _is_settled(db: Db, key: tuple[int, Contest, Period, int]) -> bool:
    query = "SELECT 1 FROM podiums WHERE (chat_id, contest, period, first_day) = (?, ?, ?, ?)"
    return bool(db.execute(query, key).fetchone())


def as_it_stands(db: Db, chat_id: int, contest: Contest, period: Period, days: range) -> Podium:
    """A server's morning can come while the last day is still being played further west."""
    if contest is not Contest.DAILY or _is_settled(db, (chat_id, contest, period, days.start)):
        return load(db, chat_id, contest, period, days)
    scores = listings.scores(db, chat_id, days)
    return Podium(contest, period, days, [score for score in scores if score.place <= _PLACES])


def _by_wins(db: Db, guild_id: int, period: Period, days: range) -> list[Score]:
    rows = db.execute(
        "SELECT rank() OVER (ORDER BY wins DESC, losses), player_id, '', wins FROM"
        " (SELECT * FROM standings WHERE period = :period AND guild_id = :guild AND wins > 0"
        " AND player_id NOT IN (SELECT player_id FROM hidden_players WHERE guild_id = :guild)"
        " ORDER BY wins DESC, losses, player_id LIMIT :limit)",
        {"period": period.key(days.start * DAY_SECONDS), "guild": guild_id, "limit": _CANDIDATES},
    )
    return list(map(Score._make, rows))


def load(db: Db, chat_id: int, contest: Contest, period: Period, days: range) -> Podium:
    rows = db.execute(
        f"SELECT place, player_id, name, score FROM podiums {VISIBLE} AND contest = :contest"
        " AND period = :period AND first_day = :day AND (listed OR contest != 'daily')"
        " ORDER BY place, player_id",
        {"chat": chat_id, "contest": contest, "period": period, "day": days.start},
    )
    return Podium(contest, period, days, list(map(Score._make, rows)))


def past(
    db: Db, chat_id: int, contest: Contest, page: int, size: int
) -> tuple[int, int, list[Podium]]:
    """The page's number once it is in range, how many there are, and its podiums, newest first."""
    rows = db.execute(
        "SELECT DISTINCT period, first_day FROM podiums WHERE chat_id = ? AND contest = ?",
        (chat_id, contest),
    )
    periods = [(Period(period), Period(period).around(day)) for period, day in rows]
    periods.sort(key=lambda found: (found[1].stop, len(found[1])), reverse=True)
    pages = max(1, -(-len(periods) // size))
    page = max(0, min(page, pages - 1))
    return page, pages, [load(db, chat_id, contest, *p) for p in periods[page * size :][:size]]


def titles(db: Db, player_id: int) -> Counter[tuple[str, str]]:
    """First places, by contest and period. One won in several places at once counts once."""
    rows = db.execute(
        "SELECT DISTINCT contest, period, first_day FROM podiums"
        " JOIN players ON players.id = player_id"
        " WHERE player_id = ? AND place = 1 AND (listed OR contest != 'daily')"
        " AND (chat_id, player_id) NOT IN (SELECT guild_id, player_id FROM hidden_players)",
        (player_id,),
    )
    return Counter((contest, period) for contest, period, _ in rows)
