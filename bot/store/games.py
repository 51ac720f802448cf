"""Stores what all games have: their moves, seats and results."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from bot.engine import Game, Outcome, Termination
from bot.engine.game import Guess
from bot.engine.words import words_as_of
from bot.store import messages, players
from bot.store.database import Db, StorageError, placeholders
from bot.store.records import Result, Seat, Shown

_SKIP = "-"
_RECENT_GAMES = 50
_JUST_BEFORE_STOPPING_SECONDS = 30


class GameRow(NamedTuple):
    id: int
    kind: str
    game: Game
    seats: Sequence[Seat]
    deadline: float | None = None
    shown: Shown = Shown()


def create(db: Db, row: GameRow, now: float) -> None:
    game, words = row.game, row.game.words
    db.execute(
        "INSERT INTO games (id, kind, language, words_version, first, moves, trail, deadline,"
        " started_at, moved_at) VALUES (?, ?, ?, ?, ?, '', ?, ?, ?, ?)",
        (
            row.id,
            row.kind,
            words.language,
            words.version,
            game.first,
            game.hidden,
            row.deadline,
            now,
            now,
        ),
    )
    for seat in row.seats:
        opponent = next((other.player.id for other in row.seats if other.side != seat.side), None)
        add_seat(db, row.id, row.kind, seat, opponent)


def add_seat(db: Db, game_id: int, kind: str, seat: Seat, opponent_id: int | None = None) -> None:
    """Seat a player, unless they have a seat already."""
    players.upsert(db, seat.player)
    db.execute(
        "INSERT INTO seats (player_id, game_id, side, kind, guild_id, opponent_id)"
        " VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (player_id, game_id) DO NOTHING",
        (seat.player.id, game_id, seat.side, kind, seat.guild_id, opponent_id),
    )


def read_columns(db: Db, game_id: int, *names: str) -> Sequence[Any]:
    """Return some columns of a game, for the module of this package that owns them."""
    row = db.execute(f"SELECT {', '.join(names)} FROM games WHERE id = ?", (game_id,)).fetchone()
    if row is None:
        raise StorageError(f"game {game_id} has been deleted")
    return tuple(row)


def write_columns(db: Db, game_id: int, **values: object) -> None:
    """Set some columns of a game, for the module of this package that owns them."""
    changes = ", ".join(f"{name} = ?" for name in values)
    db.execute(f"UPDATE games SET {changes} WHERE id = ?", (*values.values(), game_id))


def save_move(db: Db, game_id: int, game: Game, deadline: float | None, now: float) -> None:
    moves = [_SKIP] * game.turn
    for guess in game.guesses:
        moves[guess.turn] = guess.word
    termination, winner = game.outcome or (None, None)
    changed = db.execute(
        "UPDATE games SET moves = ?, trail = ?, deadline = ?, termination = ?, winner = ?,"
        " moved_at = ? WHERE id = ? AND termination IS NULL",
        (" ".join(moves), " ".join(game.trail), deadline, termination, winner, now, game_id),
    )
    if changed.rowcount != 1:
        raise StorageError(f"game {game_id} is not live")


def save_result(db: Db, game_id: int, side: int, result: Result, guesses: int) -> None:
    db.execute(
        "UPDATE seats SET result = ?, guesses = ? WHERE game_id = ? AND side = ?",
        (result, guesses, game_id, side),
    )


def save_deadline(db: Db, game_id: int, deadline: float | None) -> None:
    db.execute(
        "UPDATE games SET deadline = ? WHERE id = ? AND termination IS NULL", (deadline, game_id)
    )


def deadline(db: Db, game_id: int) -> float | None:
    row = db.execute("SELECT deadline FROM games WHERE id = ?", (game_id,)).fetchone()
    return row[0] if row else None


def moved_at(db: Db, game_id: int) -> float:
    row = db.execute("SELECT moved_at FROM games WHERE id = ?", (game_id,)).fetchone()
    return float(row[0]) if row else 0


def load(db: Db, game_id: int, sides_by_kind: Mapping[str, int]) -> GameRow | None:
    """Return a game, or None if there is none or its kind is not in `sides_by_kind`."""
    row = db.execute(
        "SELECT kind, language, words_version, first, moves, trail, termination, winner, deadline"
        " FROM games WHERE id = ?",
        (game_id,),
    ).fetchone()
    if row is None or row[0] not in sides_by_kind:
        return None
    kind, language, version, first, moves, trail, termination, winner, deadline = row
    sides, turns, hidden = sides_by_kind[kind], moves.split(), tuple(trail.split())
    guesses = tuple(Guess(w, (first + n) % sides, n) for n, w in enumerate(turns) if w != _SKIP)
    outcome = Outcome(Termination(termination), winner) if termination else None
    game = Game(words_as_of(language, version), sides, first, hidden, guesses, len(turns), outcome)
    return GameRow(game_id, kind, game, _seats(db, game_id), deadline, messages.load(db, game_id))


def _seats(db: Db, game_id: int) -> list[Seat]:
    rows = db.execute(
        f"SELECT side, guild_id, {players.COLUMNS} FROM seats"
        " JOIN players ON players.id = player_id WHERE game_id = ? ORDER BY side",
        (game_id,),
    )
    return [Seat(side, players.from_row(player), guild_id) for side, guild_id, *player in rows]


def load_unfinished(db: Db, sides_by_kind: Mapping[str, int]) -> list[GameRow]:
    """Return the games of those kinds that are being played, which a paused one is not."""
    kinds = list(sides_by_kind)
    query = f"SELECT id FROM games WHERE termination IS NULL AND kind IN ({placeholders(kinds)})"
    ids = db.execute(f"{query} AND NOT paused", kinds).fetchall()
    return [row for (game_id,) in ids if (row := load(db, game_id, sides_by_kind))]


def perhaps_unshown(db: Db, loaded_kinds: Sequence[str]) -> list[int]:
    """Return the games whose last move may have been committed but never shown.

    Unfinished games of `loaded_kinds` are left out, since starting their clocks repaints them.
    """
    rows = db.execute(
        "WITH unsettled AS (SELECT DISTINCT games.id, kind, termination, moved_at FROM messages"
        " JOIN games ON games.id = subject_id WHERE settled_at IS NULL)"
        " SELECT id FROM unsettled WHERE termination IS NOT NULL"
        f" OR (kind NOT IN ({placeholders(loaded_kinds)})"
        " AND moved_at > (SELECT max(moved_at) FROM unsettled) - ?) ORDER BY moved_at DESC",
        (*loaded_kinds, _JUST_BEFORE_STOPPING_SECONDS),
    )
    return [game_id for (game_id,) in rows]


def has_played(db: Db, player_id: int) -> bool:
    """Return whether the player has finished any game that has a guess."""
    query = "SELECT 1 FROM seats WHERE player_id = ? AND guesses > 0"
    return bool(db.execute(query, (player_id,)).fetchone())


def unfinished(db: Db, player_id: int, kinds: Sequence[str]) -> list[int]:
    rows = db.execute(
        "SELECT game_id FROM seats WHERE player_id = ? AND result IS NULL"
        f" AND kind IN ({placeholders(kinds)}) ORDER BY game_id",
        (player_id, *kinds),
    )
    return [game_id for (game_id,) in rows]


def finished(db: Db, player_id: int, kinds: Sequence[str]) -> dict[int, float]:
    """Map the finished games that count or have a guess to their times, newest first."""
    rows = db.execute(
        "SELECT id, moved_at FROM seats JOIN games ON id = game_id WHERE player_id = ?"
        " AND (guesses > 0 OR result != 'void')"
        f" AND games.kind IN ({placeholders(kinds)}) ORDER BY moved_at DESC, id DESC",
        (player_id, *kinds),
    )
    return dict(rows)


def kind_just_ended(db: Db, player_id: int, kinds: Sequence[str], since: float) -> str | None:
    """Return the kind of the player's most recently moved game, if that has ended since a time.

    A game that they left themselves does not count.
    """
    last = db.execute(
        "SELECT moved_at, termination IS NULL, games.kind, termination = ? AND winner IS NOT side"
        " FROM (SELECT * FROM seats WHERE player_id = ? ORDER BY game_id DESC LIMIT ?)"
        f" JOIN games ON games.id = game_id WHERE games.kind IN ({placeholders(kinds)})"
        " ORDER BY 1 DESC, 2 LIMIT 1",
        (Termination.RESIGNED, player_id, _RECENT_GAMES, *kinds),
    ).fetchone()
    if last is None:
        return None
    moved_at, unfinished, kind, left = last
    return None if unfinished or left or moved_at < since else str(kind)


def count_unfinished(db: Db) -> dict[str, int]:
    """Return the number of unfinished games of each kind."""
    return dict(db.execute("SELECT kind, count(*) FROM games WHERE termination IS NULL GROUP BY 1"))
