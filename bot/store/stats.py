"""Loads a player's statistics."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from bot.store import daily, podiums, standings, tournaments
from bot.store.database import Db
from bot.store.periods import Period
from bot.store.standings import GLOBAL, Leaderboard, Order, Standing


@dataclass(frozen=True)
class Stats:
    games: Mapping[str, Sequence[tuple[str, int]]]  # by kind: result and guesses, oldest first
    days: Mapping[int, set[str | None]]  # the results of each day's puzzles
    today: int  # the player's own day, for their streak
    titles: Counter[tuple[str, str]]  # how many they have won, by contest and period
    ratings: Sequence[int]  # the rating after each rated duel
    standing: Standing | None  # on the global board, by rating
    head_to_head: Counter[str]  # the viewer's results against this player

    skills: Sequence[int] = ()  # in recent solo and daily games, oldest first

    def results(self, kind: str) -> Counter[str]:
        """Count the player's wins, losses and draws in one kind of game."""
        return Counter(result for result, _ in self.games.get(kind, ()))


def load(db: Db, player_id: int, viewer_id: int, today: int, now: float) -> Stats:
    """Return the player's statistics, with the viewer's results against them."""
    games, ratings = defaultdict(list), []
    for kind, result, guesses, rating in db.execute(
        "SELECT kind, result, guesses, rating_after FROM seats WHERE player_id = ?"
        " AND result != 'void' ORDER BY game_id",
        (player_id,),
    ):
        games[kind].append((result, guesses))
        if rating is not None:
            ratings.append(rating)
    meetings = db.execute(
        "SELECT result FROM seats WHERE player_id = ? AND opponent_id = ? AND result != 'void'",
        (viewer_id, player_id),
    )
    by_rating = Leaderboard(GLOBAL, Period.ALL, Order.RATING)
    return Stats(
        games=games,
        days=daily.results_by_day(db, player_id),
        today=today,
        titles=podiums.titles(db, player_id) + tournaments.titles(db, player_id),
        ratings=ratings,
        standing=standings.standing(db, by_rating, player_id, now),
        head_to_head=Counter(result for (result,) in meetings),
    )


def recent_skills(db: Db, player_id: int, limit: int) -> dict[int, int | None]:
    """Map the player's newest solo and daily games to their skill, where that is stored."""
    rows = db.execute(
        "SELECT game_id, skill FROM seats WHERE player_id = ? AND kind IN ('solo', 'daily')"
        " AND guesses > 1 ORDER BY game_id DESC LIMIT ?",
        (player_id, limit),
    )
    return dict(reversed(rows.fetchall()))


def save_skill(db: Db, player_id: int, game_id: int, skill: int) -> None:
    query = "UPDATE seats SET skill = ? WHERE player_id = ? AND game_id = ?"
    db.execute(query, (skill, player_id, game_id))
