"""What one side has offered the other."""

from collections.abc import Sequence

from bot.store import jobs
from bot.store.database import Db, slots
from bot.store.jobs import Job
from bot.store.records import OfferRow

LAPSE_JOB = "offer-lapses"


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
    rows = db.execute(f"SELECT game_id FROM offers WHERE terms IN ({slots(kinds)})", kinds)
    return [game_id for (game_id,) in rows]


def made_by(db: Db, player_id: int) -> list[int]:
    query = "SELECT game_id FROM offers CROSS JOIN seats USING (game_id, side) WHERE player_id = ?"
    return [game_id for (game_id,) in db.execute(query, (player_id,))]
