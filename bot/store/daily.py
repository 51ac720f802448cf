"""Stores who has played the daily puzzle, and how it went."""

from collections.abc import Sequence

from bot.store import games, traces
from bot.store.database import Db, placeholders
from bot.store.periods import over_everywhere

_OWN_GAMES = (
    "FROM seats JOIN games ON games.id = game_id WHERE player_id = ? AND seats.kind = 'daily'"
    " AND result IS NOT 'void'"
)


def save_puzzle(db: Db, game_id: int, day: int, zone: str | None) -> None:
    games.write_columns(db, game_id, day=day, zone=zone)


def load_puzzle(db: Db, game_id: int) -> tuple[int, str | None]:
    """Return a game's day, and the time zone that its player began it in."""
    day, zone = games.read_columns(db, game_id, "day", "zone")
    return day, zone


def home_of(db: Db, player_id: int) -> int | None:
    """Return the server where the player last played the daily."""
    row = db.execute("SELECT daily_guild_id FROM players WHERE id = ?", (player_id,)).fetchone()
    return row[0] if row else None


def save_home(db: Db, player_id: int, guild_id: int) -> None:
    db.execute("UPDATE players SET daily_guild_id = ? WHERE id = ?", (guild_id, player_id))


def current_game(
    db: Db, player_id: int, language: str, day: int, opened_after: float
) -> int | None:
    """Return the player's unfinished game, or else their game of `day`.

    Another day's game counts only if it has a guess, or was opened after `opened_after`.
    """
    row = db.execute(
        f"SELECT game_id {_OWN_GAMES} AND language = ?"
        " AND (day = ? OR (result IS NULL AND (moves != '' OR started_at > ?)))"
        " ORDER BY result IS NOT NULL",
        (player_id, language, day, opened_after),
    ).fetchone()
    return row[0] if row else None


def last_played(db: Db, player_id: int) -> tuple[int, str | None] | None:
    """Return the latest day in whose puzzle the player has guessed, and their time zone then."""
    row: tuple[int, str | None] | None = db.execute(
        f"SELECT day, zone {_OWN_GAMES} AND moves != '' ORDER BY day DESC, game_id DESC LIMIT 1",
        (player_id,),
    ).fetchone()
    return row


def last_finished(db: Db, player_id: int, language: str | None = None) -> int:
    """Return the latest day whose puzzle the player has finished, in a language or in any, or 0."""
    query = (
        f"SELECT coalesce(max(day), 0) {_OWN_GAMES} AND result IS NOT NULL"
        " AND language = coalesce(?, language)"
    )
    return int(db.execute(query, (player_id, language)).fetchone()[0])


def finished_since(db: Db, player_id: int, day: int) -> list[int]:
    """Return the player's finished games of `day` and later."""
    query = f"SELECT game_id {_OWN_GAMES} AND day >= ? AND result IS NOT NULL"
    return [game_id for (game_id,) in db.execute(query, (player_id, day))]


def has_played_out(db: Db, player_id: int, days: range) -> bool:
    """Return whether the player solved a puzzle of those days, or used all its tries."""
    query = f"SELECT 1 {_OWN_GAMES} AND day >= ? AND day < ? AND termination != 'resigned'"
    return bool(db.execute(query, (player_id, days.start, days.stop)).fetchone())


def is_first_to_finish(db: Db, player_id: int, day: int, game_id: int) -> bool:
    """Return whether the player finished no puzzle of `day` or later before this game.

    Every language counts, and so does a puzzle that they played before deleting their data.
    """
    query = f"SELECT game_id {_OWN_GAMES} AND day >= ? AND result IS NOT NULL ORDER BY moved_at, 1"
    erased = [int(str(fact).split()[1]) for fact, _ in traces.facts(db, player_id, "daily")]
    first = db.execute(query, (player_id, day)).fetchone()
    return max(erased, default=0) < day and first in (None, (game_id,))


def words_version(db: Db, day: int, language: str) -> str | None:
    """Return the version of the word list that a puzzle was begun with, if anyone has begun it."""
    query = "SELECT words_version FROM games WHERE day = ? AND language = ? ORDER BY id LIMIT 1"
    row = db.execute(query, (day, language)).fetchone()
    return row[0] if row else None


def results_by_day(db: Db, player_id: int) -> dict[int, set[str | None]]:
    results: dict[int, set[str | None]] = {}
    for day, result in db.execute(f"SELECT day, result {_OWN_GAMES}", (player_id,)):
        results.setdefault(day, set()).add(result)
    return results


def save_milestone(db: Db, player_id: int, day: int, streak: int) -> None:
    db.execute("REPLACE INTO daily_milestones VALUES (?, ?, ?)", (player_id, day, streak))


def tally(db: Db, day: int, language: str) -> dict[int, int]:
    """Return how many players took each number of guesses, where 0 means a loss."""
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
        f" AND game_id IN ({placeholders(game_ids)}))",
        (player_id, *game_ids),
    )


def save_traces(db: Db, player_id: int, today: int, game_ids: Sequence[int]) -> None:
    """Remember which recent puzzles a deleted player has played, so that they get no second go."""
    played = db.execute(
        f"SELECT language, day {_OWN_GAMES} AND day >= ? AND (moves != '' OR result = 'loss')"
        f" AND game_id IN ({placeholders(game_ids)})",
        (player_id, today - 1, *game_ids),
    )
    facts = [(f"{language} {day}", over_everywhere(day)) for language, day in played]
    traces.add(db, player_id, "daily", facts)


def played_before_erasing(db: Db, player_id: int, language: str, day: int) -> bool:
    return any(fact == f"{language} {day}" for fact, _ in traces.facts(db, player_id, "daily"))
