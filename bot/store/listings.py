"""Daily results, as listed in the servers and chats where their players have opened the daily."""

from collections.abc import Iterable
from typing import NamedTuple

from bot.store import jobs, servers
from bot.store.database import Db
from bot.store.jobs import Job
from bot.store.periods import ENDING, over_everywhere

POINTS_FOR_PLAYING = 5
POINTS_LESS_GUESSES = 11  # more, for solving it
PODIUM_JOB, EDIT_JOB = "daily-podiums", "morning-edit"
EDIT_SECONDS = 60  # so a morning post is edited at most once a minute

VISIBLE = (
    "JOIN players ON players.id = player_id WHERE chat_id = :chat"
    " AND player_id NOT IN (SELECT player_id FROM hidden_players WHERE guild_id = :chat)"
)


class Outcome(NamedTuple):
    guesses: int  # 0 for a loss
    odds: int
    mistimed: bool


class Listing(NamedTuple):
    name: str
    guesses: int
    odds: int
    mistimed: bool


class Score(NamedTuple):
    place: int
    player_id: int
    name: str
    points: int


def join(db: Db, chat_id: int, player_id: int) -> bool:
    """Returns whether they are new there."""
    query = "INSERT OR IGNORE INTO daily_members VALUES (?, ?)"
    return bool(db.execute(query, (player_id, chat_id)).rowcount)


def note_played(db: Db, chat_id: int, day: int) -> None:
    db.execute(
        "INSERT INTO last_played VALUES (?, ?)"
        " ON CONFLICT DO UPDATE SET day = excluded.day WHERE day < excluded.day",
        (chat_id, day),
    )


def record(db: Db, player_id: int, day: int, outcome: Outcome, now: float) -> None:
    """In each of the player's chats."""
    added = [
        chat_id
        for chat_id in chats_of(db, player_id)
        if db.execute(
            "INSERT OR IGNORE INTO daily_listings VALUES (?, ?, ?, ?, ?, ?, ?)",
            (chat_id, day, player_id, *outcome, now),
        ).rowcount
    ]
    if outcome.guesses:
        shown = [(chat_id, day) for chat_id in added if not servers.hides(db, chat_id, player_id)]
        db.executemany("INSERT OR IGNORE INTO solved_days VALUES (?, ?)", shown)
    for period in ENDING if added else ():
        last_day = period.around(day)[-1]
        jobs.put(db, Job(PODIUM_JOB, last_day, over_everywhere(last_day)))
    plan_edits(db, added, now)


def chats_of(db: Db, player_id: int) -> list[int]:
    rows = db.execute("SELECT chat_id FROM daily_members WHERE player_id = ?", (player_id,))
    return [chat_id for (chat_id,) in rows]


def plan_edits(db: Db, chat_ids: Iterable[int], now: float) -> None:
    """Of the morning posts that there are. An edit that is planned already will do."""
    db.executemany(
        "INSERT OR IGNORE INTO jobs SELECT ?, guild_id, ? FROM morning_posts"
        " WHERE guild_id = ? AND day IS NOT NULL",
        [(EDIT_JOB, now + EDIT_SECONDS, chat_id) for chat_id in chat_ids],
    )


def of_day(db: Db, chat_id: int, day: int) -> list[Listing]:
    """In the order of finishing."""
    rows = db.execute(
        f"SELECT name, guesses, odds, mistimed FROM daily_listings {VISIBLE}"
        " AND listed AND day = :day ORDER BY finished_at, player_id",
        {"chat": chat_id, "day": day},
    )
    return list(map(Listing._make, rows))


def scores(db: Db, chat_id: int, days: range) -> list[Score]:
    """The best first. Equal points share a place."""
    rows = db.execute(
        "SELECT rank() OVER (ORDER BY points DESC), player_id, name, points FROM"
        " (SELECT chat_id, player_id, sum(:played + iif(guesses, :solved - guesses, 0)) AS points"
        " FROM daily_listings WHERE chat_id = :chat AND day >= :start AND day < :stop"
        f" GROUP BY player_id) {VISIBLE} AND listed ORDER BY 1, 2",
        {
            "chat": chat_id,
            "start": days.start,
            "stop": days.stop,
            "played": POINTS_FOR_PLAYING,
            "solved": POINTS_LESS_GUESSES,
        },
    )
    return list(map(Score._make, rows))


def solved_days(db: Db, chat_id: int) -> set[int]:
    return {
        day for (day,) in db.execute("SELECT day FROM solved_days WHERE chat_id = ?", (chat_id,))
    }


def last_day(db: Db, chat_id: int) -> int:
    query = "SELECT coalesce(max(day), 0) FROM last_played WHERE chat_id = ?"
    return int(db.execute(query, (chat_id,)).fetchone()[0])


def chats_on(db: Db, days: range) -> list[int]:
    query = "SELECT DISTINCT chat_id FROM daily_listings WHERE day >= ? AND day < ?"
    return [chat_id for (chat_id,) in db.execute(query, (days.start, days.stop))]


def reset(db: Db, chat_id: int, limit: int) -> int:
    """Drop up to `limit` rows; return how many."""
    return db.execute(
        "DELETE FROM daily_listings WHERE chat_id = :chat AND (day, player_id) IN"
        " (SELECT day, player_id FROM daily_listings WHERE chat_id = :chat LIMIT :limit)",
        {"chat": chat_id, "limit": limit},
    ).rowcount
