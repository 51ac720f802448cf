"""Decides who stands on a week's or a month's podium. Its functions run in a transaction."""

from collections.abc import Sequence

from bot.store import podiums, standings
from bot.store.database import Db
from bot.store.periods import Period, from_key
from bot.store.podiums import Contest, Podium, Score
from bot.store.records import DAY_SECONDS

_PLACES = 3
LEAST_FIELD = 3  # people who must really have played, for a first place to be a title
_CANDIDATES = 100  # from a ranked board; more than that can hardly share a place
_STORED_PLACES = 10


def places(records: Sequence[object]) -> list[int]:
    """Return the place of each record, given the best first. Equal records share a place."""
    first_at: dict[object, int] = {}
    return [first_at.setdefault(record, place) for place, record in enumerate(records, 1)]


def top_three(candidates: Podium) -> Podium:
    """Rank the players who are shown among themselves, and keep the first three places."""
    scores = candidates.scores
    ranked = zip(places([(score.points, score.place) for score in scores]), scores, strict=True)
    best = [score._replace(place=place) for place, score in ranked if place <= _PLACES]
    return candidates._replace(scores=best)


def stored_podium(db: Db, chat_id: int, contest: Contest, period: Period, days: range) -> Podium:
    return top_three(podiums.load(db, chat_id, contest, period, days))


def store_candidates(db: Db, chat_id: int, table: Podium) -> None:
    best = [score for score in table.scores if score.place <= _STORED_PLACES]
    podiums.save(db, chat_id, table._replace(scores=best))


def settle_ranked(db: Db, guild_id: int, period: Period, days: range) -> None:
    """Store the podium for ranked wins of a period that is over, unless it is stored already."""
    if podiums.is_stored(db, guild_id, Contest.WINS, period, days):
        return
    best = standings.most_wins(db, period.key(days.start * DAY_SECONDS), guild_id, _CANDIDATES)
    ranked = zip(places([(wins, losses) for _, wins, losses in best]), best, strict=True)
    titled = len(best) >= LEAST_FIELD
    table = [Score(place, id_, "", wins, titled) for place, (id_, wins, _) in ranked if wins]
    store_candidates(db, guild_id, Podium(Contest.WINS, period, days, table))


def retire_expired_board(db: Db, now: float, limit: int) -> int:
    """Keep the podium of one board that is over, and delete up to `limit` of its rows."""
    if (expired := standings.expired_board(db, now)) is None:
        return 0
    period_key, guild_id = expired
    settle_ranked(db, guild_id, *from_key(period_key))
    return standings.delete_board(db, period_key, guild_id, limit)
