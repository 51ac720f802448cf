"""Stores what only a duel has: its series, draw offers, rating changes and computer."""

from typing import NamedTuple

from bot.store import games, offers
from bot.store.database import Db
from bot.store.offers import OfferRow


class Series(NamedTuple):
    """Holds the score before a game. With `best_of` 1 it is the running score of rematches."""

    best_of: int = 1
    wins_0: int = 0
    wins_1: int = 0
    draws: int = 0
    conceded_by: int | None = None  # the side that left in the pause after the game

    @property
    def wins(self) -> tuple[int, int]:
        return self.wins_0, self.wins_1


class RatingChange(NamedTuple):
    before: int
    after: int
    provisional: bool


class DuelRow(NamedTuple):
    series: Series
    rematched: bool
    level: str | None  # of the computer
    paused: bool
    over_limit: bool
    draw_offers: dict[int, int]  # by side: how many rows the board had at its last offer
    offer: OfferRow | None


def load(db: Db, game_id: int) -> DuelRow:
    *series, rematched, level, paused, over_limit = games.read_columns(
        db, game_id, *Series._fields, "rematched", "level", "paused", "over_limit"
    )
    draw_offers = db.execute(
        "SELECT side, draw_offered_at FROM seats WHERE game_id = ? AND draw_offered_at IS NOT NULL",
        (game_id,),
    )
    return DuelRow(
        series=Series._make(series),
        rematched=bool(rematched),
        level=level,
        paused=bool(paused),
        over_limit=bool(over_limit),
        draw_offers=dict(draw_offers),
        offer=offers.load(db, game_id),
    )


def count_between(db: Db, player_id: int, opponent_id: int, kind: str, before: float) -> int:
    """Count two players' duels of a kind whose ids are lower than `before`."""
    (count,) = db.execute(
        "SELECT count(*) FROM seats WHERE player_id = ? AND opponent_id = ? AND kind = ?"
        " AND game_id < ?",
        (player_id, opponent_id, kind, before),
    ).fetchone()
    return int(count)


def save_over_limit(db: Db, game_id: int, over_limit: bool) -> None:
    games.write_columns(db, game_id, over_limit=over_limit)


def save_series(db: Db, game_id: int, series: Series) -> None:
    games.write_columns(db, game_id, **series._asdict())


def save_rematched(db: Db, game_id: int) -> None:
    games.write_columns(db, game_id, rematched=True)


def save_level(db: Db, game_id: int, level: str) -> None:
    games.write_columns(db, game_id, level=level)


def save_paused(db: Db, game_id: int, paused: bool) -> None:
    games.write_columns(db, game_id, paused=paused, deadline=None)


def save_draw_offer(db: Db, game_id: int, side: int, rows: int) -> None:
    query = "UPDATE seats SET draw_offered_at = ? WHERE game_id = ? AND side = ?"
    db.execute(query, (rows, game_id, side))


def rating_changes(db: Db, game_id: int) -> dict[int, RatingChange]:
    """Return the change for each side whose rating the game moved."""
    rows = db.execute(
        "SELECT side, rating_before, rating_after, provisional FROM seats"
        " WHERE game_id = ? AND rating_after IS NOT NULL",
        (game_id,),
    )
    return {side: RatingChange(old, new, bool(provisional)) for side, old, new, provisional in rows}


def save_rating_change(db: Db, game_id: int, side: int, change: RatingChange) -> None:
    db.execute(
        "UPDATE seats SET rating_before = ?, rating_after = ?, provisional = ?"
        " WHERE game_id = ? AND side = ?",
        (*change, game_id, side),
    )


def servers_with_a_job(db: Db, kind: str, before: float) -> list[tuple[int, int | None]]:
    """Return each game that has a job of this kind due, once for each of its players' servers."""
    return db.execute(
        "SELECT subject_id, guild_id FROM jobs JOIN seats ON game_id = subject_id"
        " WHERE jobs.kind = ? AND due_at < ?",
        (kind, before),
    ).fetchall()
