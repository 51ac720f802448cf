"""Finds the ranked duels that count towards the limit between two players."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.store import traces
from bot.store.database import Db, placeholders
from bot.store.periods import Period
from bot.store.records import DAY_SECONDS

_RULE = "pair"


class Meeting(NamedTuple):
    """A meeting is one ranked duel, seen from one player's side."""

    opponent: int | bytes  # an id, or its keyed hash if either player has deleted their data
    day: int


def this_week(db: Db, player_id: int, today: int) -> list[Meeting]:
    """Return the player's ranked duels this week, including those known only from traces."""
    kept = [str(fact).split() for fact, _ in traces.facts(db, player_id, _RULE)]
    return [
        *map(Meeting._make, _played(db, player_id, today)),
        *(Meeting(bytes.fromhex(opponent), int(day)) for opponent, day in kept),
    ]


def save_traces(db: Db, player_id: int, today: int, game_ids: Sequence[int]) -> None:
    """Leave both players a trace of each of these games that counts this week.

    Deleting a player's data thus does not reset the limit.
    """
    key, until = traces.key(db), Period.WEEK.days_containing(today).stop * DAY_SECONDS
    for opponent_id, day in _played(db, player_id, today, game_ids):
        for one, other in ((player_id, opponent_id), (opponent_id, player_id)):
            traces.add(db, one, _RULE, [(f"{traces.hashed(key, other).hex()} {day}", until)])


def _played(db: Db, player_id: int, today: int, among: Sequence[int] = ()) -> list[tuple[int, int]]:
    """Return the opponent and day of each of the player's ranked duels this week.

    If `among` is not empty, only those games count.
    """
    return db.execute(
        "SELECT opponent_id, CAST(started_at / ? AS INTEGER) FROM seats"
        " JOIN games ON games.id = game_id WHERE player_id = ? AND seats.kind = 'ranked'"
        " AND opponent_id IS NOT NULL AND started_at >= ? AND termination IS NOT 'aborted'"
        + (f" AND game_id IN ({placeholders(among)})" if among else ""),
        (DAY_SECONDS, player_id, Period.WEEK.days_containing(today).start * DAY_SECONDS, *among),
    ).fetchall()
