"""The stored clock of slow games: a job for each turn's start, its last hour and its end."""

from bot.store import games, jobs, meta
from bot.store.database import Db
from bot.store.jobs import Job

BEGAN_JOB, WARNING_JOB, END_JOB, MOVED_JOB = JOBS = (
    "slow-turn-began",
    "slow-turn-warning",
    "slow-turn-ends",
    "slow-turn-moved",
)
LAST_HOUR = 3600
_ALIVE_KEY = "alive_at"


def begin(db: Db, game_id: int, now: float, deadline: float) -> None:
    games.save_deadline(db, game_id, deadline)
    for kind, due_at in (
        (BEGAN_JOB, now),
        (WARNING_JOB, deadline - LAST_HOUR),
        (END_JOB, deadline),
    ):
        jobs.put(db, Job(kind, game_id, due_at))


def end(db: Db, game_id: int) -> None:
    for kind in JOBS:
        jobs.cancel(db, kind, game_id)


def note_alive(db: Db, now: float) -> bool:
    """Returns whether any turn is in its last hour."""
    meta.put(db, _ALIVE_KEY, str(now))
    return any(job.due_at <= now + LAST_HOUR for job in jobs.earliest(db, END_JOB, 1))


def make_up_for_outage(db: Db, now: float) -> None:
    """Give each turn back what the time since `note_alive` took from its last hour."""
    db.execute(
        "UPDATE games SET deadline = max(deadline, :now)"
        " + min(deadline, :now) - max(deadline - :hour, :since) WHERE id IN (SELECT subject_id"
        " FROM jobs WHERE kind = :ends AND due_at > :since AND due_at < :now + :hour)"
        " AND :now > :since",
        values := {
            "since": float(meta.get(db, _ALIVE_KEY) or 0),
            "now": now,
            "hour": LAST_HOUR,
            "ends": END_JOB,
            "moved": MOVED_JOB,
        },
    )
    moved = (
        "FROM jobs JOIN games ON games.id = subject_id WHERE jobs.kind = :ends"
        " AND due_at < :now + :hour AND deadline != due_at"
    )
    db.execute(f"REPLACE INTO jobs SELECT :moved, subject_id, :now {moved}", values)
    db.execute(f"REPLACE INTO jobs SELECT :ends, subject_id, deadline {moved}", values)
    note_alive(db, now)
