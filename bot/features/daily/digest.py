"""Gathers what a morning post says."""

from typing import NamedTuple

from bot.features.daily import scoring
from bot.features.leaderboards.podium_rules import stored_podium
from bot.features.solo.streaks import Streak, streak
from bot.store import listings
from bot.store.database import Db
from bot.store.listings import Listing
from bot.store.mornings import Post
from bot.store.periods import FINITE_PERIODS, Period
from bot.store.podiums import Contest, Podium
from bot.store.records import DAY_SECONDS

_NEWS_DAYS = 7  # after which a podium is no longer announced


class Digest(NamedTuple):
    day: int
    yesterday: list[Listing]
    today: list[Listing]
    streak: Streak
    podiums: list[Podium]


def read(db: Db, post: Post) -> Digest:
    chat_id, day = post.guild_id, post.day
    solved = listings.solved_days(db, chat_id)
    ended = [
        scoring.current_podium(db, chat_id, period, days, post.sent_at)
        if contest is Contest.DAILY
        else stored_podium(db, chat_id, contest, period, days)
        for contest, period, days in newly_ended(post)
    ]
    return Digest(
        day=day,
        yesterday=listings.of_day(db, chat_id, day - 1),
        today=listings.of_day(db, chat_id, day),
        streak=streak(past in solved for past in range(min(solved, default=day), day)),
        podiums=[podium for podium in ended if podium.scores],
    )


def newly_ended(post: Post) -> list[tuple[Contest, Period, range]]:
    """Return the weeks and months that have ended since the post before this one.

    The daily's periods end by the server's date, and ranked ones in UTC.
    """
    day, utc_day = post.day, int(post.sent_at // DAY_SECONDS)
    last_utc_day = post.previous_at and int(post.previous_at // DAY_SECONDS)
    found = []
    for period in FINITE_PERIODS:
        for contest, now, before in (
            (Contest.DAILY, day, post.previous_day),
            (Contest.WINS, utc_day, last_utc_day),
        ):
            days = period.before(now)
            if days.stop > max(before or now - 1, now - _NEWS_DAYS):
                found.append((contest, period, days))
    return found
