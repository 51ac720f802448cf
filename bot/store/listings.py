"""Stores daily results, as listed in the chats where their players have opened the daily.

A chat is a server, or a DM between people.
"""

from collections.abc import Iterable
from typing import NamedTuple

from bot.store import servers
from bot.store.database import Db
from bot.store.periods import Period
from bot.store.sanctions import unlisted_in

MEMBERS_JOB = "daily-members"  # checks that a player is still in the servers that list them
VISIBLE = (
    "JOIN players ON players.id = player_id WHERE chat_id = :chat"
    f" AND player_id NOT IN {unlisted_in(':chat')}"
)
HAS_NOT_LEFT = (
    "player_id NOT IN (SELECT former.player_id FROM former_members AS former"
    " WHERE former.chat_id = :chat)"
)


class Outcome(NamedTuple):
    guesses: int  # 0 for a loss
    odds: int  # how many answers fitted the board at the winning guess
    mistimed: bool  # a guess was a word that had been hidden at another time
    language: str


class Listing(NamedTuple):
    name: str
    guesses: int
    odds: int
    mistimed: bool
    too_lucky: bool
    milestone: int | None  # the streak, if it reached a round number that day
    other_language: str | None = None  # if it was not the chat's own puzzle


class ResultCount(NamedTuple):
    player_id: int
    name: str
    guesses: int  # 0 for a loss
    under_old_rules: bool
    days: int  # on which they took that many


def join(db: Db, chat_id: int, player_id: int) -> bool:
    """List a player in a chat from now on, and return whether they are new there."""
    db.execute(
        "DELETE FROM former_members WHERE (chat_id, player_id) = (?, ?)", (chat_id, player_id)
    )
    query = "INSERT OR IGNORE INTO daily_members VALUES (?, ?)"
    return bool(db.execute(query, (player_id, chat_id)).rowcount)


def leave(db: Db, chat_id: int, player_id: int) -> None:
    """Stop listing a player in a chat, and leave out their results there until they are back."""
    query = "DELETE FROM daily_members WHERE (chat_id, player_id) = (?, ?)"
    if db.execute(query, (chat_id, player_id)).rowcount:
        db.execute("INSERT OR IGNORE INTO former_members VALUES (?, ?)", (chat_id, player_id))


def note_played(db: Db, chat_id: int, day: int) -> None:
    db.execute(
        "INSERT INTO last_played VALUES (?, ?)"
        " ON CONFLICT DO UPDATE SET day = excluded.day WHERE day < excluded.day",
        (chat_id, day),
    )


def add(db: Db, player_id: int, day: int, outcome: Outcome, now: float) -> list[int]:
    """List a result in each of the player's chats that lacks it, and return those chats."""
    return [
        chat_id
        for chat_id in chats_of(db, player_id)
        if db.execute(
            "INSERT OR IGNORE INTO daily_listings (chat_id, day, player_id, guesses, odds,"
            " mistimed, language, finished_at) VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            (chat_id, day, player_id, *outcome, now),
        ).rowcount
    ]


def add_solved_day(db: Db, chat_id: int, day: int) -> None:
    db.execute("INSERT OR IGNORE INTO solved_days VALUES (?, ?)", (chat_id, day))


def chats_of(db: Db, player_id: int) -> list[int]:
    rows = db.execute("SELECT chat_id FROM daily_members WHERE player_id = ?", (player_id,))
    return [chat_id for (chat_id,) in rows]


def add_job_for_posts(db: Db, kind: str, chat_ids: Iterable[int], due_at: float) -> None:
    """Add a job for each chat that has had a morning post, unless it has one of that kind."""
    db.executemany(
        "INSERT OR IGNORE INTO jobs SELECT ?, guild_id, ? FROM morning_posts WHERE guild_id = ?",
        [(kind, due_at, chat_id) for chat_id in chat_ids],
    )


def of_day(db: Db, chat_id: int, day: int) -> list[Listing]:
    """Return the results that a chat may see for a day, in the order of finishing."""
    rows = db.execute(
        "SELECT name, guesses, odds, mistimed, EXISTS (SELECT 1 FROM luck"
        " WHERE luck.player_id = players.id AND marked_until > finished_at),"
        " (SELECT streak FROM daily_milestones AS reached"
        " WHERE reached.player_id = players.id AND reached.day = :day),"
        " daily_listings.language"
        f" FROM daily_listings {VISIBLE} AND {HAS_NOT_LEFT}"
        " AND listed AND day = :day ORDER BY finished_at, player_id",
        {"chat": chat_id, "day": day},
    ).fetchall()
    # A DM's own puzzle is that of whoever finished first.
    own = servers.load(db, chat_id).puzzle_language or (rows and rows[0][-1])
    return [Listing._make((*row, None if language == own else language)) for *row, language in rows]


def result_counts(db: Db, chat_id: int, days: range) -> list[ResultCount]:
    """Return how often each of a chat's players, hidden or not, took each number of guesses."""
    counts = (
        "SELECT * FROM daily_totals WHERE chat_id = :chat"
        if days == Period.ALL.days_containing(days.start)
        else "SELECT player_id, guesses, finished_at < (SELECT until FROM old_rules) AS old,"
        " count(*) AS days FROM daily_listings"
        " WHERE chat_id = :chat AND day >= :start AND day < :stop GROUP BY 1, 2, 3"
    )
    rows = db.execute(
        f"SELECT player_id, name, guesses, old, days FROM ({counts})"
        f" JOIN players ON players.id = player_id WHERE listed AND {HAS_NOT_LEFT}",
        {"chat": chat_id, "start": days.start, "stop": days.stop},
    )
    return list(map(ResultCount._make, rows))


def solved_days(db: Db, chat_id: int) -> set[int]:
    return {
        day for (day,) in db.execute("SELECT day FROM solved_days WHERE chat_id = ?", (chat_id,))
    }


def last_day(db: Db, chat_id: int) -> int:
    """Return the last day on which anyone opened the daily in a chat, or 0."""
    query = "SELECT coalesce(max(day), 0) FROM last_played WHERE chat_id = ?"
    return int(db.execute(query, (chat_id,)).fetchone()[0])


def chats_on(db: Db, days: range) -> list[int]:
    """Return the chats that have a result on any of those days."""
    query = "SELECT DISTINCT chat_id FROM daily_listings WHERE day >= ? AND day < ?"
    return [chat_id for (chat_id,) in db.execute(query, (days.start, days.stop))]


def reset(db: Db, chat_id: int, limit: int) -> int:
    """Delete up to `limit` of a chat's results, and return how many went."""
    return db.execute(
        "DELETE FROM daily_listings WHERE chat_id = :chat AND (day, player_id) IN"
        " (SELECT day, player_id FROM daily_listings WHERE chat_id = :chat LIMIT :limit)",
        {"chat": chat_id, "limit": limit},
    ).rowcount
