"""Games and their seats."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bot.engine import Game, Outcome, Termination
from bot.engine.game import Guess
from bot.engine.words import words_as_of
from bot.store import messages, offers, players
from bot.store.database import Db, StorageError, slots
from bot.store.records import OfferRow, RatingChange, Result, Seat, Series, Shown

_SKIP = "-"
_SERIES = ", ".join(Series._fields)
_RECENT_GAMES = 50
_JUST_BEFORE_STOPPING_SECONDS = 30


class GameRow(NamedTuple):
    id: int
    kind: str
    game: Game
    seats: Sequence[Seat]
    level: str | None = None
    day: int | None = None
    zone: str | None = None
    series: Series = Series()
    hard: bool = False
    shared: bool = False
    rematched: bool = False
    paused: bool = False
    deadline: float | None = None
    offer: OfferRow | None = None
    shown: Shown = Shown()


def create(db: Db, row: GameRow, deadline: float | None, now: float) -> None:
    game = row.game
    rules = (row.kind, game.words.language, game.words.version, row.level, row.day, row.zone)
    values = (row.id, *rules, *row.series, game.first, "", game.hidden, deadline, now, now)
    db.execute(
        f"INSERT INTO games (id, kind, language, words_version, level, day, zone, {_SERIES}, first,"
        f" moves, trail, deadline, started_at, moved_at) VALUES ({slots(values)})",
        values,
    )
    for seat in row.seats:
        opponent = next((other.player.id for other in row.seats if other.side != seat.side), None)
        add_seat(db, row.id, row.kind, seat, opponent)


def add_seat(db: Db, game_id: int, kind: str, seat: Seat, opponent_id: int | None = None) -> None:
    """Of a seat that is there already, only the rows are saved."""
    players.enrol(db, seat.player)
    rows = " ".join(map(str, seat.rows))
    db.execute(
        "INSERT INTO seats (player_id, game_id, side, kind, guild_id, opponent_id, played_rows)"
        " VALUES (?, ?, ?, ?, ?, ?, ?)"
        " ON CONFLICT (player_id, game_id) DO UPDATE SET played_rows = excluded.played_rows",
        (seat.player.id, game_id, seat.side, kind, seat.guild_id, opponent_id, rows),
    )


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


def save_rating(db: Db, game_id: int, player_id: int, rating: RatingChange) -> None:
    db.execute(
        "UPDATE seats SET rating_before = ?, rating_after = ?, provisional = ?"
        " WHERE player_id = ? AND game_id = ?",
        (*rating, player_id, game_id),
    )


def save_deadline(db: Db, game_id: int, deadline: float | None) -> None:
    db.execute(
        "UPDATE games SET deadline = ? WHERE id = ? AND termination IS NULL", (deadline, game_id)
    )


def save_shared(db: Db, game_id: int, shared: bool) -> None:
    db.execute("UPDATE games SET shared = ? WHERE id = ?", (shared, game_id))


def save_hard(db: Db, game_id: int, hard: bool) -> None:
    db.execute("UPDATE games SET hard = ? WHERE id = ?", (hard, game_id))


def save_rematched(db: Db, game_id: int) -> None:
    db.execute("UPDATE games SET rematched = 1 WHERE id = ?", (game_id,))


def save_paused(db: Db, game_id: int, paused: bool) -> None:
    db.execute("UPDATE games SET paused = ?, deadline = NULL WHERE id = ?", (paused, game_id))


def save_conceded(db: Db, game_id: int, side: int) -> None:
    db.execute("UPDATE games SET conceded_by = ? WHERE id = ?", (side, game_id))


def save_draw_offer(db: Db, game_id: int, player_id: int, rows: int) -> None:
    query = "UPDATE seats SET draw_offered_at = ? WHERE player_id = ? AND game_id = ?"
    db.execute(query, (rows, player_id, game_id))


def deadline(db: Db, game_id: int) -> float | None:
    row = db.execute("SELECT deadline FROM games WHERE id = ?", (game_id,)).fetchone()
    return row[0] if row else None


def moved_at(db: Db, game_id: int) -> float:
    row = db.execute("SELECT moved_at FROM games WHERE id = ?", (game_id,)).fetchone()
    return float(row[0]) if row else 0


def load(db: Db, game_id: int, sides_by_kind: Mapping[str, int]) -> GameRow | None:
    """None also for a game of a kind that is not listed."""
    row = db.execute(
        "SELECT kind, language, words_version, first, moves, trail, termination, winner, level,"
        f" day, zone, hard, shared, rematched, paused, deadline, {_SERIES} FROM games WHERE id = ?",
        (game_id,),
    ).fetchone()
    if row is None or row[0] not in sides_by_kind:
        return None
    kind, language, version, first, moves, trail, termination, winner, *details = row
    level, day, zone, hard, shared, rematched, paused, deadline, *series = details
    sides, turns, hidden = sides_by_kind[kind], moves.split(), tuple(trail.split())
    guesses = tuple(Guess(w, (first + n) % sides, n) for n, w in enumerate(turns) if w != _SKIP)
    outcome = Outcome(Termination(termination), winner) if termination else None
    return GameRow(
        id=game_id,
        kind=kind,
        game=Game(
            words_as_of(language, version), sides, first, hidden, guesses, len(turns), outcome
        ),
        seats=_seats(db, game_id),
        level=level,
        day=day,
        zone=zone,
        hard=bool(hard),
        shared=bool(shared),
        rematched=bool(rematched),
        series=Series._make(series),
        paused=bool(paused),
        deadline=deadline,
        offer=offers.load(db, game_id) if outcome and sides > 1 else None,
        shown=messages.load(db, game_id),
    )


def _seats(db: Db, game_id: int) -> list[Seat]:
    seats = []
    for side, guild_id, before, after, provisional, draw_offered_at, rows, *player in db.execute(
        f"SELECT side, guild_id, rating_before, rating_after, provisional, draw_offered_at,"
        " played_rows,"
        f" {players.COLUMNS} FROM seats JOIN players ON players.id = player_id"
        " WHERE game_id = ? ORDER BY side",
        (game_id,),
    ):
        rating = None if after is None else RatingChange(before, after, bool(provisional))
        played = tuple(map(int, rows.split()))
        seats.append(
            Seat(side, players.from_row(player), guild_id, rating, draw_offered_at, played)
        )
    return seats


def load_unfinished(db: Db, sides_by_kind: Mapping[str, int]) -> list[GameRow]:
    kinds = list(sides_by_kind)
    query = f"SELECT id FROM games WHERE termination IS NULL AND kind IN ({slots(kinds)})"
    ids = db.execute(f"{query} AND NOT paused", kinds).fetchall()
    return [row for (game_id,) in ids if (row := load(db, game_id, sides_by_kind))]


def perhaps_unshown(db: Db, loaded_kinds: Sequence[str]) -> list[int]:
    """Games, those already loaded aside, whose last move may be committed but never shown."""
    rows = db.execute(
        "WITH unsettled AS (SELECT DISTINCT games.id, kind, termination, moved_at FROM messages"
        " JOIN games ON games.id = subject_id WHERE settled_at IS NULL)"
        " SELECT id FROM unsettled WHERE termination IS NOT NULL"
        f" OR (kind NOT IN ({slots(loaded_kinds)})"
        " AND moved_at > (SELECT max(moved_at) FROM unsettled) - ?) ORDER BY moved_at DESC",
        (*loaded_kinds, _JUST_BEFORE_STOPPING_SECONDS),
    )
    return [game_id for (game_id,) in rows]


def unfinished(db: Db, player_id: int, kinds: Sequence[str]) -> list[int]:
    rows = db.execute(
        "SELECT game_id FROM seats WHERE player_id = ? AND result IS NULL"
        f" AND kind IN ({slots(kinds)}) ORDER BY game_id",
        (player_id, *kinds),
    )
    return [game_id for (game_id,) in rows]


def finished(db: Db, player_id: int, kinds: Sequence[str]) -> list[int]:
    """Those with a guess to look back at, the newest first."""
    rows = db.execute(
        "SELECT id FROM seats JOIN games ON id = game_id WHERE player_id = ? AND guesses > 0"
        f" AND games.kind IN ({slots(kinds)}) ORDER BY moved_at DESC, id DESC",
        (player_id, *kinds),
    )
    return [game_id for (game_id,) in rows]


def ended_on_player(db: Db, player_id: int, kinds: Sequence[str], since: float) -> str | None:
    """The kind of the last game that they played in, if it has ended since a time.

    A game that they left themselves does not count.
    """
    last = db.execute(
        "SELECT moved_at, termination IS NULL, games.kind, termination = ? AND winner IS NOT side"
        " FROM (SELECT * FROM seats WHERE player_id = ? ORDER BY game_id DESC LIMIT ?)"
        f" JOIN games ON games.id = game_id WHERE games.kind IN ({slots(kinds)})"
        " ORDER BY 1 DESC, 2 LIMIT 1",
        (Termination.RESIGNED, player_id, _RECENT_GAMES, *kinds),
    ).fetchone()
    if last is None:
        return None
    moved_at, unfinished, kind, left = last
    return None if unfinished or left or moved_at < since else str(kind)


def number_among_own(db: Db, player_id: int, game_id: int, kind: str) -> int:
    """Which of the player's games of its kind this is, from 1."""
    (number,) = db.execute(
        "SELECT count(*) FROM seats WHERE player_id = ? AND game_id <= ? AND kind = ?"
        " AND result != 'void'",
        (player_id, game_id, kind),
    ).fetchone()
    return int(number)


def count_unfinished(db: Db) -> dict[str, int]:
    """By kind."""
    return dict(db.execute("SELECT kind, count(*) FROM games WHERE termination IS NULL GROUP BY 1"))
