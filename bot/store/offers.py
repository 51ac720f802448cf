"""Stores offers of a rematch, each with the job that makes it lapse."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.store import jobs
from bot.store.database import Db, placeholders
from bot.store.jobs import Job

LAPSE_JOB = "offer-lapses"


class OfferRow(NamedTuple):
    game_id: int
    kind: str
    side: int  # that made it
    terms: str  # the kind of game that is offered
    until: float
    guild_id: int | None = None  # where it was made
    channel_id: int | None = None
    parent_id: int | None = None


def save(db: Db, offer: OfferRow) -> None:
    db.execute("REPLACE INTO offers VALUES (?, ?, ?, ?, ?, ?, ?, ?)", offer)
    jobs.put(db, Job(LAPSE_JOB, offer.game_id, offer.until))


def remove(db: Db, offer: OfferRow) -> None:
    db.execute("DELETE FROM offers WHERE game_id = ?", (offer.game_id,))
    jobs.remove(db, Job(LAPSE_JOB, offer.game_id, offer.until))


def load(db: Db, game_id: int) -> OfferRow | None:
    row = db.execute("SELECT * FROM offers WHERE game_id = ?", (game_id,)).fetchone()
    return OfferRow._make(row) if row else None


def games_with(db: Db, kinds: Sequence[str]) -> list[int]:
    """Return the games on which a rematch of one of these kinds is offered."""
    rows = db.execute(f"SELECT game_id FROM offers WHERE terms IN ({placeholders(kinds)})", kinds)
    return [game_id for (game_id,) in rows]


def involving(db: Db, player_id: int) -> list[int]:
    """Return the player's games on which either side has offered a rematch."""
    query = "SELECT game_id FROM offers CROSS JOIN seats USING (game_id) WHERE player_id = ?"
    return [game_id for (game_id,) in db.execute(query, (player_id,))]
