"""Turns daily results into points, tables and podiums."""

from collections import Counter
from collections.abc import Iterable, Set
from itertools import islice

from bot.features.leaderboards.podium_rules import (
    LEAST_FIELD,
    places,
    store_candidates,
    stored_podium,
    top_three,
)
from bot.store import daily, listings, luck, meta, podiums, sanctions
from bot.store.database import Db
from bot.store.listings import ResultCount
from bot.store.periods import Period
from bot.store.podiums import Contest, Podium, Score

POINTS_FOR_PLAYING = 5
SOLVE_BASE_POINTS = 11  # a solve adds this, less the number of guesses


FEWEST_SCORED = 3  # a quicker solve is mostly luck, or a leak, and scores as this many guesses
_NEW_RULES_KEY = "quick_solves_capped_at"  # which the store's view old_rules reads


def points(guesses: int, under_old_rules: bool = False) -> int:
    """Return what a day is worth, where 0 guesses means a loss."""
    scored = guesses if under_old_rules else max(guesses, FEWEST_SCORED)
    return POINTS_FOR_PLAYING + (SOLVE_BASE_POINTS - scored if guesses else 0)


def note_new_rules(db: Db, now: float) -> None:
    """Record when FEWEST_SCORED began to apply here, so that earlier results keep their points."""
    if meta.get(db, _NEW_RULES_KEY) is None:
        meta.put(db, _NEW_RULES_KEY, str(now))


def scores(db: Db, chat_id: int, days: range) -> list[Score]:
    """Return a chat's table for some days, the best first. Equal points share a place."""
    return _ranked(
        listings.result_counts(db, chat_id, days), left_out=sanctions.unlisted_ids(db, chat_id)
    )


def current_podium(db: Db, chat_id: int, period: Period, days: range, now: float) -> Podium:
    """Return a period's stored podium, or else its podium so far.

    A server's morning can come while the period's last day is still being played further west.
    """
    if podiums.is_stored(db, chat_id, Contest.DAILY, period, days):
        return stored_podium(db, chat_id, Contest.DAILY, period, days)
    left_out = sanctions.unlisted_ids(db, chat_id) | luck.marked_ids(db, now)
    table = _ranked(listings.result_counts(db, chat_id, days), left_out)
    return top_three(Podium(Contest.DAILY, period, days, table))


def settle_podium(db: Db, chat_id: int, period: Period, days: range, now: float) -> None:
    """Store the podium of a period that is over everywhere, unless it is stored already."""
    if podiums.is_stored(db, chat_id, Contest.DAILY, period, days):
        return
    counts = listings.result_counts(db, chat_id, days)
    table = _ranked(counts, left_out=luck.marked_ids(db, now))
    field = (score for score in table if daily.has_played_out(db, score.player_id, days))
    has_a_field = len(list(islice(field, LEAST_FIELD))) == LEAST_FIELD
    titled = solvers(counts) if has_a_field else set()
    table = [score._replace(titled=score.player_id in titled) for score in table]
    store_candidates(db, chat_id, Podium(Contest.DAILY, period, days, table))


def solvers(counts: Iterable[ResultCount]) -> set[int]:
    return {count.player_id for count in counts if count.guesses}


def _ranked(counts: Iterable[ResultCount], left_out: Set[int]) -> list[Score]:
    totals: Counter[tuple[int, str]] = Counter()
    for player_id, name, guesses, under_old_rules, days in counts:
        if player_id not in left_out:
            totals[player_id, name] += points(guesses, under_old_rules) * days
    best = sorted(totals.items(), key=lambda total: (-total[1], total[0]))
    ranked = zip(places([total for _, total in best]), best, strict=True)
    return [Score(place, player_id, name, total) for place, ((player_id, name), total) in ranked]
