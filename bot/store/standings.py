"""Stores the running totals of ranked duels, and reads pages of a leaderboard from them."""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from bot.store import sanctions
from bot.store.database import Db
from bot.store.periods import Period, from_key
from bot.store.records import DAY_SECONDS, Result
from bot.store.sanctions import unlisted_in

GLOBAL = 0


class Order(StrEnum):
    WINS = "wins"
    RATING = "rating"


class Leaderboard(NamedTuple):
    guild_id: int
    period: Period
    order: Order


class Standing(NamedTuple):
    place: int
    player_id: int
    name: str
    wins: int
    losses: int
    rating: int
    rated_duels: int


class Page(NamedTuple):
    number: int
    pages: int
    standings: list[Standing]
    own: Standing | None
    own_is_hidden: bool


# Each order ends in the player's id, so that players who share a place are always listed alike.
_FROM_TOP = {Order.WINS: "wins DESC, losses, player_id", Order.RATING: "rating DESC, player_id"}
_FROM_END = {
    Order.WINS: "wins, losses DESC, player_id DESC",
    Order.RATING: "rating, player_id DESC",
}
# Who is ahead of a player, as plain ranges of an index, which SQLite counts fastest.
_AHEAD = {
    Order.WINS: ("wins > :wins", "wins = :wins AND losses < :losses"),
    Order.RATING: ("rating > :rating",),
}
_LEVEL = {Order.WINS: "wins = :wins AND losses = :losses", Order.RATING: "rating = :rating"}
_ON_BOARD = "period = :period AND standings.guild_id = :guild"
_VISIBLE = f"FROM standings WHERE {_ON_BOARD} AND player_id NOT IN {unlisted_in(':guild')}"


def record(
    db: Db, player_id: int, guild_id: int | None, result: Result, rating: int, now: float
) -> None:
    """Add a result to the global boards and to those of the server that it was played from."""
    won, lost = result is Result.WIN, result is Result.LOSS
    db.executemany(
        "INSERT INTO standings VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE"
        " SET wins = wins + excluded.wins, losses = losses + excluded.losses",
        [
            (period.key(now), board, player_id, won, lost, rating)
            for period in Period
            for board in {GLOBAL, guild_id or GLOBAL}
        ],
    )
    db.execute("UPDATE standings SET rating = ? WHERE player_id = ?", (rating, player_id))


def page(db: Db, board: Leaderboard, number: int, size: int, player_id: int, now: float) -> Page:
    """Return a page of the board, with `number` brought into range, and the player's own place."""
    which = {"period": board.period.key(now), "guild": board.guild_id}
    total = _count(db, "TRUE", which)
    pages = max(1, -(-total // size))
    number = max(0, min(number, pages - 1))
    start, stop = number * size, min(total, (number + 1) * size)
    backwards = start > total // 2  # rows are skipped one by one, so begin at the nearer end
    order = (_FROM_END if backwards else _FROM_TOP)[board.order]
    listed = db.execute(
        f"SELECT player_id {_VISIBLE} ORDER BY {order} LIMIT :size OFFSET :skip",
        which | {"size": stop - start, "skip": total - stop if backwards else start},
    ).fetchall()
    if backwards:
        listed.reverse()
    standings: list[Standing] = []
    for position, (listed_id,) in enumerate(listed, start + 1):
        found = _totals(db, which, listed_id)
        assert found
        if not standings:  # its place may have begun on an earlier page
            earlier = f"{_LEVEL[board.order]} AND player_id < :player_id"
            place = position - _count(db, earlier, which | found._asdict())
        elif _record(found, board.order) != _record(standings[-1], board.order):
            place = position
        standings.append(found._replace(place=place))
    hidden = sanctions.is_unlisted(db, board.guild_id, player_id)
    return Page(number, pages, standings, standing(db, board, player_id, now), hidden)


def _record(standing: Standing, order: Order) -> tuple[int, ...]:
    return (standing.wins, standing.losses) if order is Order.WINS else (standing.rating,)


def standing(db: Db, board: Leaderboard, player_id: int, now: float) -> Standing | None:
    which = {"period": board.period.key(now), "guild": board.guild_id}
    own = _totals(db, which, player_id)
    if own is None:
        return None
    ahead = sum(_count(db, span, which | own._asdict()) for span in _AHEAD[board.order])
    return own._replace(place=ahead + 1)


def _count(db: Db, condition: str, values: dict[str, object]) -> int:
    # Taking the few hidden players off afterwards is far quicker than testing every row.
    (count,) = db.execute(
        f"SELECT (SELECT count(*) FROM standings WHERE {_ON_BOARD} AND {condition})"
        f" - (SELECT count(*) FROM {unlisted_in(':guild')} CROSS JOIN standings USING (player_id)"
        f" WHERE {_ON_BOARD} AND {condition})",
        values,
    ).fetchone()
    return int(count)


def _totals(db: Db, which: dict[str, object], player_id: int) -> Standing | None:
    row = db.execute(
        "SELECT 0, id, name, wins, losses, rating, rated_duels FROM players"
        f" JOIN (SELECT * {_VISIBLE} AND player_id = :player) ON id = player_id",
        which | {"player": player_id},
    ).fetchone()
    return Standing(*row) if row else None


def reset(db: Db, guild_id: int, now: float, limit: int) -> int:
    """Delete up to `limit` rows of a server's current boards, and return how many went."""
    dropped = 0
    for period in Period:
        dropped += delete_board(db, period.key(now), guild_id, limit - dropped)
    return dropped


def most_wins(db: Db, period: str, guild_id: int, limit: int) -> list[tuple[int, int, int]]:
    """Return the id, wins and losses of a board's best players, hidden ones included."""
    return db.execute(
        f"SELECT player_id, wins, losses FROM standings WHERE {_ON_BOARD}"
        f" ORDER BY {_FROM_TOP[Order.WINS]} LIMIT :limit",
        {"period": period, "guild": guild_id, "limit": limit},
    ).fetchall()


def expired_board(db: Db, now: float) -> tuple[str, int] | None:
    """Return the period's key and the server of one board whose week or month is over."""
    for period, ends_at in _ending_periods(db):
        if ends_at <= now:
            query = "SELECT min(guild_id) FROM standings WHERE period = ?"
            return period, db.execute(query, (period,)).fetchone()[0]
    return None


def next_expiry(db: Db) -> float | None:
    return min((ends_at for _, ends_at in _ending_periods(db)), default=None)


def _ending_periods(db: Db) -> Iterator[tuple[str, float]]:
    """Yield each stored week and month with its end, by hopping along the index."""
    period, following = "", "SELECT min(period) FROM standings WHERE period > ? AND period < 'all'"
    while period := db.execute(following, (period,)).fetchone()[0]:
        yield period, from_key(period)[1].stop * DAY_SECONDS


def delete_board(db: Db, period: str, guild_id: int, limit: int) -> int:
    """Delete up to `limit` rows of one board, and return how many went."""
    return db.execute(
        "DELETE FROM standings WHERE (player_id, period, guild_id) IN (SELECT player_id, period,"
        " guild_id FROM standings WHERE period = ? AND guild_id = ? LIMIT ?)",
        (period, guild_id, limit),
    ).rowcount
