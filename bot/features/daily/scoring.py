"""Turns daily results into points, tables and podiums."""

from collections import Counter

from bot.features.leaderboards.podium_rules import places, podium_of
from bot.store import listings, podiums
from bot.store.database import Db
from bot.store.periods import Period
from bot.store.podiums import Contest, Podium, Score

POINTS_FOR_PLAYING = 5
SOLVE_BASE_POINTS = 11  # a solve adds this, less the number of guesses


def points(guesses: int) -> int:
    """Return what a day is worth, where 0 guesses means a loss."""
    return POINTS_FOR_PLAYING + (SOLVE_BASE_POINTS - guesses if guesses else 0)


def scores(db: Db, chat_id: int, days: range) -> list[Score]:
    """Return a chat's table for some days, the best first. Equal points share a place."""
    totals: Counter[tuple[int, str]] = Counter()
    for count in listings.result_counts(db, chat_id, days):
        totals[count.player_id, count.name] += points(count.guesses) * count.days
    best = sorted(totals.items(), key=lambda total: (-total[1], total[0]))
    ranked = zip(places([total for _, total in best]), best, strict=True)
    return [Score(place, player_id, name, total) for place, ((player_id, name), total) in ranked]


def current_podium(db: Db, chat_id: int, period: Period, days: range) -> Podium:
    """Return a period's stored podium, or else its podium so far.

    A server's morning can come while the period's last day is still being played further west.
    """
    if podiums.is_stored(db, chat_id, Contest.DAILY, period, days):
        return podiums.load(db, chat_id, Contest.DAILY, period, days)
    return podium_of(Contest.DAILY, period, days, scores(db, chat_id, days))


def settle_podium(db: Db, chat_id: int, period: Period, days: range) -> None:
    """Store the podium of a period that is over everywhere, unless it is stored already."""
    if not podiums.is_stored(db, chat_id, Contest.DAILY, period, days):
        podiums.save(db, chat_id, current_podium(db, chat_id, period, days))
