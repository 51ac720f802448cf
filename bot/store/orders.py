"""Leaves the operator's orders in the database, from outside the bot's process."""

import sqlite3
import time
from contextlib import closing
from enum import StrEnum
from pathlib import Path

from bot.store import files, jobs
from bot.store.files import UnusableDatabase
from bot.store.jobs import Job

_LOCK_SECONDS = 10


class OperatorOrder(StrEnum):
    """Each is a kind of job, whose subject is a player."""

    BAN = "operator-ban"
    UNBAN = "operator-unban"
    ERASE = "operator-erase"


def give(path: Path, order: OperatorOrder, player_id: int, patience: float) -> bool:
    """Store an order, and return whether a running bot has carried it out within `patience`."""
    files.require_usable(path)
    try:
        with closing(sqlite3.connect(files.real(path), timeout=_LOCK_SECONDS)) as db:
            with db:
                if order is not OperatorOrder.ERASE:  # of a ban and its lifting, the later holds
                    jobs.cancel(db, OperatorOrder.BAN, player_id)
                    jobs.cancel(db, OperatorOrder.UNBAN, player_id)
                jobs.put(db, Job(order, player_id, 0))
            deadline = time.monotonic() + (patience if _is_in_use(path) else 0)
            while jobs.is_pending(db, order, player_id) and time.monotonic() < deadline:
                time.sleep(0.1)
            return not jobs.is_pending(db, order, player_id)
    except sqlite3.Error as error:
        raise files.unreachable(path, error) from None


def _is_in_use(path: Path) -> bool:
    try:
        files.claim(path).release()
    except UnusableDatabase:
        return True
    return False
