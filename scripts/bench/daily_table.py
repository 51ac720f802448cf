"""How long a page of a large server's all-time daily table takes, as its years add up."""

import sqlite3
import time
from contextlib import closing
from random import Random
from statistics import median

from bot.features.daily import scoring
from bot.features.daily.tables import DailyTable
from bot.store import listings, upgrade
from bot.store.database import Db
from bot.store.periods import Period
from bot.ui.text.strings import strings
from bot.ui.views.daily.table import daily_table_card
from scripts.bench.figures import Setup, report

_PLAYERS, _CHAT, _FIRST_DAY = range(1, 1001), 1, 20_454
_GUESSES, _WEIGHTS = range(11), (3, 1, 5, 20, 28, 20, 10, 6, 3, 2, 2)


async def measure(setup: Setup) -> None:
    upgrade.prepare(path := setup.folder / "bot.db")
    with closing(sqlite3.connect(path)) as db:
        scoring.note_new_rules(db, 0)
        db.executemany("INSERT INTO players (id, name) VALUES (?, 'player')", zip(_PLAYERS))
        after_one = _play_and_time(db, range(_FIRST_DAY, _FIRST_DAY + 365))
        after_ten = _play_and_time(db, range(_FIRST_DAY + 365, _FIRST_DAY + 3650))
    report("a page after a year, ms", 1000 * after_one, most=50)
    report("after ten years, ms", 1000 * after_ten, most=50)
    report("as a ratio", after_ten / after_one)


def _play_and_time(db: Db, days: range) -> float:
    random = Random(days.start)
    with db:
        for day in days:
            guesses = random.choices(_GUESSES, _WEIGHTS, k=len(_PLAYERS))
            db.executemany(
                "INSERT INTO daily_listings VALUES (?, ?, ?, ?, 1, 0, 1, NULL)",
                [(_CHAT, day, *result) for result in zip(_PLAYERS, guesses, strict=True)],
            )
    times = []
    for page in range(21):
        began, today = time.perf_counter(), listings.of_day(db, _CHAT, days[-1])
        scores = scoring.scores(db, _CHAT, Period.ALL.days_containing(days[-1]))
        table = DailyTable(days[-1], Period.ALL, today, scores, frozenset(), viewer_is_hidden=False)
        daily_table_card(strings("en"), table, page, 1)
        times.append(time.perf_counter() - began)
    return median(times)
