"""Who has played the daily puzzle, and how it went."""

from collections.abc import Sequence

from bot.store import traces
from bot.store.database import Db, slots
from bot.store.periods import over_everywhere

_OWN_GAMES = (
    "FROM seats JOIN games ON games.id = game_id WHERE player_id = ? AND seats.kind = 'daily'"
    " AND result IS NOT 'void'"
)


def current_game(db: Db, player_id: int, language: str, day: int) -> int | None:
    """The unfinished game of any day, or else the one of `day`."""
    row = db.execute(
        f"SELECT game_id {_OWN_GAMES} AND language = ? AND (day = ? OR result IS NULL)",
        (player_id, language, day),
    ).fetchone()
    return row[0] if row else None


def last_opened(db: Db, player_id: int) -> tuple[int, str | None] | None:
    """The latest day whose puzzle the player has opened, and their time zone then."""
    row: tuple[int, str | None] | None = db.execute(
        f"SELECT day, zone {_OWN_GAMES} ORDER BY day DESC, game_id DESC LIMIT 1",
        (player_id,),
    ).fetchone()
    return row


def last_finished(db: Db, player_id: int) -> int:
    query = f"SELECT coalesce(max(day), 0) {_OWN_GAMES} AND result IS NOT NULL"
    return int(db.execute(query, (player_id,)).fetchone()[0])


def is_first_finished(db: Db, player_id: int, day: int, game_id: int) -> bool:
    """Of the player's puzzles of that day, in any language and with deleted ones counted."""
    query = f"SELECT game_id {_OWN_GAMES} AND day = ? AND result IS NOT NULL ORDER BY moved_at, 1"
    erased = any(str(fact).endswith(f" {day}") for fact, _ in traces.facts(db, player_id, "daily"))
    return not erased and db.execute(query, (player_id, day)).fetchone() == (game_id,)


def words_version(db: Db, day: int, language: str) -> str | None:
    """Of the word lists that a puzzle was begun with, if anyone has begun it."""
    query = "SELECT words_version FROM games WHERE day = ? AND language = ? ORDER BY id LIMIT 1"
    row = db.execute(query, (day, language)).fetchone()
    return row[0] if row else None


def results_by_day(db: Db, player_id: int) -> dict[int, set[str | None]]:
    results: dict[int, set[str | None]] = {}
    for day, result in db.execute(f"SELECT day, result {_OWN_GAMES}", (player_id,)):
        results.setdefault(day, set()).add(result)
    return results


def tally(db: Db, day: int, language: str) -> dict[int, int]:
    """How many players took so many guesses, with 0 guesses for a loss."""
    query = "SELECT guesses, players FROM daily_tallies WHERE day = ? AND language = ?"
    return dict(db.execute(query, (day, language)))


def add_to_tally(db: Db, day: int, language: str, guesses: int) -> None:
    db.execute(
        "INSERT INTO daily_tallies VALUES (?, ?, ?, 1)"
        " ON CONFLICT DO UPDATE SET players = players + 1",
        (day, language, guesses),
    )


def take_from_tallies(db: Db, player_id: int, game_ids: Sequence[int]) -> None:
    db.execute(
        "UPDATE daily_tallies SET players = players - 1 WHERE (day, language, guesses) IN"
        f" (SELECT day, language, seats.guesses * (result = 'win') {_OWN_GAMES}"
        f" AND game_id IN ({slots(game_ids)}))",
        (player_id, *game_ids),
    )


def leave_traces(db: Db, player_id: int, today: int, game_ids: Sequence[int]) -> None:
    played = db.execute(
        f"SELECT language, day {_OWN_GAMES} AND day >= ? AND (moves != '' OR result = 'loss')"
        f" AND game_id IN ({slots(game_ids)})",
        (player_id, today - 1, *game_ids),
    )
    facts = [(f"{language} {day}", over_everywhere(day)) for language, day in played]
    traces.leave(db, player_id, "daily", facts)


def played_before_erasing(db: Db, player_id: int, language: str, day: int) -> bool:
    return any(fact == f"{language} {day}" for fact, _ in traces.facts(db, player_id, "daily"))
