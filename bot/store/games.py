"""Games and their seats."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.engine import Game, Outcome, Termination, load_words
from bot.engine.computer import Level
from bot.engine.game import Guess
from bot.store import players, screens, standings
from bot.store.database import Db, StorageError
from bot.store.records import Kind, RatingChange, RematchOffer, Result, Seat, Skill, Table

_SKIP = "-"
_JUST_BEFORE_STOPPING_SECONDS = 30


class Settlement(NamedTuple):
    """What the end of a game means for one seat."""

    result: Result
    skill: Skill | None = None
    rating: RatingChange | None = None


def create(db: Db, table: Table, now: float) -> None:
    game = table.game
    rules = (table.kind, game.words.language, game.words.version, table.level, table.day)
    db.execute(
        "INSERT INTO games (id, kind, language, words_version, level, day, first, moves, trail,"
        " deadline, started_at, moved_at) VALUES (?, ?, ?, ?, ?, ?, ?, '', ?, ?, ?, ?)",
        (table.id, *rules, game.first, game.hidden, table.deadline, now, now),
    )
    for side, seat in enumerate(table.seats):
        if seat.player:
            opponent = next((p.id for p in table.players if p is not seat.player), None)
            players.enrol(db, seat.player)
            db.execute(
                "INSERT INTO seats (player_id, game_id, side, kind, guild_id, opponent_id)"
                " VALUES (?, ?, ?, ?, ?, ?)",
                (seat.player.id, table.id, side, table.kind, seat.guild_id, opponent),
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


def finish(db: Db, table: Table, game: Game, settlements: Sequence[Settlement], now: float) -> None:
    """The last move, the result and the ratings, in the caller's one transaction."""
    save_move(db, table.id, game, None, now)
    for seat, (result, skill, rating) in zip(table.seats, settlements, strict=True):
        if not seat.player:
            continue
        db.execute(
            "UPDATE seats SET result = ?, guesses = ?, rating_before = ?, rating_after = ?,"
            " provisional = ? WHERE player_id = ? AND game_id = ?",
            (result, len(game.guesses), *(rating or [None] * 3), seat.player.id, table.id),
        )
        if skill and rating:
            players.save_skill(db, seat.player.id, skill)
            standings.record(db, seat.player.id, seat.guild_id, result, rating.after, now)
        if table.kind is Kind.DAILY and result is not Result.VOID:
            db.execute(
                "INSERT INTO daily_tallies VALUES (?, ?, ?, 1)"
                " ON CONFLICT DO UPDATE SET players = players + 1",
                (table.day, game.words.language, len(game.guesses) if result is Result.WIN else 0),
            )


def save_deadline(db: Db, game_id: int, deadline: float | None) -> None:
    db.execute(
        "UPDATE games SET deadline = ? WHERE id = ? AND termination IS NULL", (deadline, game_id)
    )


def save_shared(db: Db, game_id: int, shared: bool) -> None:
    db.execute("UPDATE games SET shared = ? WHERE id = ?", (shared, game_id))


def save_rematch_offer(db: Db, game_id: int, offer: RematchOffer) -> None:
    db.execute(
        "UPDATE games SET rematch_side = ?, rematch_until = ?, rematch_ranked = ? WHERE id = ?",
        (*offer, game_id),
    )


def create_rematch(db: Db, old_id: int, table: Table, now: float) -> None:
    db.execute("UPDATE games SET rematched = 1, rematch_side = NULL WHERE id = ?", (old_id,))
    create(db, table, now)


def load(db: Db, game_id: int) -> Table | None:
    row = db.execute(
        "SELECT kind, language, level, day, first, moves, trail, termination, winner, shared,"
        " rematched, rematch_side, rematch_until, rematch_ranked FROM games WHERE id = ?",
        (game_id,),
    ).fetchone()
    if row is None:
        return None
    kind, language, level, day, first, moves, trail, termination, winner, *afterwards = row
    shared, rematched, offered_by, offered_until, offered_ranked = afterwards
    sides = 1 if kind in (Kind.SOLO, Kind.DAILY) else 2
    turns = moves.split()
    guesses = tuple(Guess(w, (first + n) % sides, n) for n, w in enumerate(turns) if w != _SKIP)
    outcome = Outcome(Termination(termination), winner) if termination else None
    hidden = tuple(trail.split())
    offer = RematchOffer(offered_by, offered_until, bool(offered_ranked))
    return Table(
        id=game_id,
        kind=Kind(kind),
        game=Game(load_words(language), sides, first, hidden, guesses, len(turns), outcome),
        seats=_seats(db, game_id, sides),
        level=Level(level) if level else None,
        day=day,
        shared=bool(shared),
        rematch=None if offered_by is None else offer,
        rematched=bool(rematched),
        tally=daily_tally(db, day, language) if kind == Kind.DAILY and outcome else None,
        screens=screens.load(db, game_id),
    )


def _seats(db: Db, game_id: int, sides: int) -> tuple[Seat, ...]:
    seats = [Seat(None) for _ in range(sides)]
    for side, guild_id, before, after, provisional, *player in db.execute(
        f"SELECT side, guild_id, rating_before, rating_after, provisional, {players.COLUMNS}"
        " FROM seats JOIN players ON players.id = player_id WHERE game_id = ?",
        (game_id,),
    ):
        rating = None if after is None else RatingChange(before, after, bool(provisional))
        seats[side] = Seat(players.from_row(player), guild_id, rating)
    return tuple(seats)


def live_duels(db: Db) -> list[Table]:
    rows = db.execute(
        "SELECT id FROM games WHERE termination IS NULL"
        " AND kind IN ('friendly', 'ranked', 'practice')"
    )
    return [table for (game_id,) in rows.fetchall() if (table := load(db, game_id))]


def perhaps_unshown(db: Db) -> list[int]:
    """Games, live duels aside, whose last move may have been committed but never shown."""
    rows = db.execute(
        "WITH unsettled AS (SELECT DISTINCT games.id, kind, termination, moved_at FROM screens"
        " JOIN games ON games.id = subject_id WHERE settled_at IS NULL)"
        " SELECT id FROM unsettled WHERE termination IS NOT NULL OR (kind IN ('solo', 'daily')"
        " AND moved_at > (SELECT max(moved_at) FROM unsettled) - ?) ORDER BY moved_at DESC",
        (_JUST_BEFORE_STOPPING_SECONDS,),
    )
    return [game_id for (game_id,) in rows]


def open_solo_games(db: Db, player_id: int) -> list[int]:
    """The player's unfinished solo and daily games."""
    rows = db.execute(
        "SELECT game_id FROM seats WHERE player_id = ? AND result IS NULL"
        " AND kind IN ('solo', 'daily') ORDER BY game_id",
        (player_id,),
    )
    return [game_id for (game_id,) in rows]


def current_daily(db: Db, player_id: int, language: str, day: int) -> int | None:
    """The unfinished daily game of any day, or else the one of `day`."""
    row = db.execute(
        "SELECT game_id FROM seats JOIN games ON games.id = game_id WHERE player_id = ?"
        " AND seats.kind = 'daily' AND language = ? AND (day = ? OR result IS NULL)",
        (player_id, language, day),
    ).fetchone()
    return row[0] if row else None


def daily_tally(db: Db, day: int | None, language: str) -> dict[int, int]:
    query = "SELECT guesses, players FROM daily_tallies WHERE day = ? AND language = ?"
    return dict(db.execute(query, (day, language)))


def solo_number(db: Db, player_id: int, game_id: int) -> int:
    """Which of the player's solo games this is, from 1."""
    (number,) = db.execute(
        "SELECT count(*) FROM seats WHERE player_id = ? AND game_id <= ? AND kind = 'solo'"
        " AND (result != 'void' OR game_id = ?)",
        (player_id, game_id, game_id),
    ).fetchone()
    return int(number)


def ranked_starts(db: Db, player_id: int, since: float) -> list[tuple[int | None, float]]:
    """The opponent and start of each of the player's ranked duels since a time."""
    return db.execute(
        "SELECT opponent_id, started_at FROM seats JOIN games ON games.id = game_id"
        " WHERE player_id = ? AND seats.kind = 'ranked' AND started_at >= ?"
        " AND termination IS NOT 'aborted'",
        (player_id, since),
    ).fetchall()
