"""What one side has offered the other."""

from bot.store import jobs
from bot.store.database import Db
from bot.store.jobs import Job
from bot.store.records import OfferRow

LAPSE_JOB = "offer-lapses"


def save(db: Db, offer: OfferRow) -> None:
    db.execute("REPLACE INTO offers VALUES (?, ?, ?, ?, ?, ?, ?, ?)", offer)
    jobs.put(db, Job(LAPSE_JOB, offer.game_id, offer.until))


def remove(db: Db, offer: OfferRow) -> None:
    db.execute("DELETE FROM offers WHERE game_id = ?", (offer.game_id,))
    jobs.remove(db, Job(LAPSE_JOB, offer.game_id, offer.until))


def load_all(db: Db) -> list[OfferRow]:
    return list(map(OfferRow._make, db.execute("SELECT * FROM offers")))
