"""Stores a slow turn as jobs, and gives back time after an outage. Runs in a transaction."""

from bot.store import games, jobs, meta, notices
from bot.store.database import Db
from bot.store.jobs import Job

BEGAN_NOTICE, WARNING_NOTICE, END_JOB, MOVED_JOB = JOBS = (
    "slow-turn-began",
    "slow-turn-warning",
    "slow-turn-ends",
    "slow-turn-moved",  # repaints a board whose deadline an outage has moved
)
LAST_HOUR = 3600
_ALIVE_KEY = "alive_at"


def begin(db: Db, game_id: int, now: float, deadline: float) -> None:
    games.save_deadline(db, game_id, deadline)
    notices.put(db, BEGAN_NOTICE, game_id, now)
    notices.put(db, WARNING_NOTICE, game_id, deadline - LAST_HOUR)
    jobs.put(db, Job(END_JOB, game_id, deadline))


def end(db: Db, game_id: int) -> None:
    for kind in (BEGAN_NOTICE, WARNING_NOTICE):
        notices.cancel(db, kind, game_id)
    for kind in (END_JOB, MOVED_JOB):
        jobs.cancel(db, kind, game_id)


def note_alive(db: Db, now: float) -> bool:
    """Store that the bot was up at this time, and return whether any turn is in its last hour."""
    meta.put(db, _ALIVE_KEY, str(now))
    return any(job.due_at <= now + LAST_HOUR for job in jobs.earliest(db, END_JOB, 1))


def extend(db: Db, game_id: int, deadline: float, shown_at: float) -> None:
    """Give a turn a later deadline, and have its boards show that at `shown_at`."""
    games.save_deadline(db, game_id, deadline)
    jobs.put(db, Job(MOVED_JOB, game_id, shown_at))
    jobs.put(db, Job(END_JOB, game_id, deadline))


def make_up_for_outage(db: Db, now: float) -> None:
    """Give each turn back what the time since `note_alive` took from its last hour."""
    down_since = float(meta.get(db, _ALIVE_KEY) or 0)
    for job in jobs.due_before(db, END_JOB, now + LAST_HOUR):
        if (deadline := games.deadline(db, job.subject_id)) is None:
            continue
        if down_since < min(now, job.due_at):
            deadline += now - max(deadline - LAST_HOUR, down_since)
        if deadline != job.due_at:
            extend(db, job.subject_id, deadline, now)
    note_alive(db, now)
