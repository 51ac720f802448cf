"""A player's record."""

from collections import Counter
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from bot.store import standings
from bot.store.database import Db
from bot.store.records import Kind, Result
from bot.store.standings import GLOBAL, Board, Order, Period, Standing


class Streak(NamedTuple):
    current: int
    best: int


@dataclass(frozen=True)
class Stats:
    results: Counter[tuple[str, str]]  # by kind and result
    solo_guesses: Counter[int]  # of the games won
    solo_streak: Streak
    daily_streak: Streak
    standing: Standing | None  # on the global board, by rating
    head_to_head: Counter[str]  # the viewer's results against this player


def load(db: Db, player_id: int, viewer_id: int, today: int, now: float) -> Stats:
    games = db.execute(
        "SELECT kind, result, guesses FROM seats WHERE player_id = ? AND result != 'void'"
        " ORDER BY game_id",
        (player_id,),
    ).fetchall()
    solo = [(result == Result.WIN, guesses) for kind, result, guesses in games if kind == Kind.SOLO]
    meetings = db.execute(
        "SELECT result FROM seats WHERE player_id = ? AND opponent_id = ? AND result != 'void'",
        (viewer_id, player_id),
    )
    return Stats(
        results=Counter((kind, result) for kind, result, _ in games),
        solo_guesses=Counter(guesses for won, guesses in solo if won),
        solo_streak=_streak([won for won, _ in solo]),
        daily_streak=_daily_streak(db, player_id, today),
        standing=standings.standing(db, Board(GLOBAL, Period.ALL, Order.RATING), player_id, now),
        head_to_head=Counter(result for (result,) in meetings),
    )


def _streak(wins: list[bool]) -> Streak:
    runs = [sum(run) for _, run in groupby(wins)] or [0]
    return Streak(runs[-1], max(runs))


def _daily_streak(db: Db, player_id: int, today: int) -> Streak:
    """A day is won if a puzzle of any language was."""
    results: dict[int, set[str | None]] = {}
    for day, result in db.execute(
        "SELECT day, result FROM seats JOIN games ON games.id = game_id"
        " WHERE player_id = ? AND seats.kind = 'daily'",
        (player_id,),
    ):
        results.setdefault(day, set()).add(result)
    days = list(range(min(results, default=today), today + 1))
    # Today, and a puzzle from yesterday that is still being played, can yet be won.
    if results.get(today, {None}) == {None}:
        days.pop()
        if results.get(today - 1) == {None}:
            days.pop()
    return _streak([Result.WIN in results.get(day, ()) for day in days])
