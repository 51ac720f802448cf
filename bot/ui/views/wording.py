"""Phrases that several views share."""

from collections import Counter
from collections.abc import Sequence

from bot.store.records import Result
from bot.ui.text.markup import clock, countdown
from bot.ui.text.strings import Strings


def deadline(t: Strings, time: float) -> str:
    # The countdown can freeze on phones, so the clock time stands beside it.
    return t("turn-ends", countdown=countdown(time), clock=clock(time))


def rating(value: int, provisional: bool) -> str:
    return f"{value}?" if provisional else str(value)


def record(t: Strings, results: Counter[str]) -> str:
    won, lost, drawn = (results[result] for result in (Result.WIN, Result.LOSS, Result.DRAW))
    return t("stats-record", won=won, lost=lost, drawn=drawn)


def bar_chart(counts: Sequence[tuple[str, int]], marked: str | None = None) -> str:
    """Narrow enough for a phone."""
    most = max(1, *(count for _, count in counts))
    bars = [
        f"{label:>2} {'█' * -(-count * 14 // most) or '·'} {count}{' ◂' * (label == marked)}"
        for label, count in counts
    ]
    return "```\n" + "\n".join(bars) + "\n```"
