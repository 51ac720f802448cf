"""Weeks, months, and when a date is over."""

from datetime import UTC, date, datetime, timedelta
from enum import StrEnum

from bot.store.records import DAY_SECONDS

_EPOCH = date(1970, 1, 1)
_LAST_ZONE_SECONDS = 12 * 3600  # behind UTC


def over_everywhere(day: int) -> float:
    return (day + 1) * DAY_SECONDS + _LAST_ZONE_SECONDS


def date_of(day: int) -> date:
    return _EPOCH + timedelta(day)


class Period(StrEnum):
    ALL = "all"
    MONTH = "month"
    WEEK = "week"

    def key(self, now: float) -> str:
        return datetime.fromtimestamp(now, UTC).strftime(_KEYS[self])

    def around(self, day: int) -> range:
        """The days of the period that has this day."""
        today = date_of(day)
        if self is Period.WEEK:
            return range(day - today.weekday(), day - today.weekday() + 7)
        if self is Period.MONTH:
            following = (today.replace(day=28) + timedelta(4)).replace(day=1)
            return range(day - today.day + 1, (following - _EPOCH).days)
        return range(2**31)

    def before(self, day: int) -> range:
        return self.around(self.around(day).start - 1)


ENDING = (Period.WEEK, Period.MONTH)
_KEYS = {Period.ALL: "all", Period.MONTH: "%Y-%m", Period.WEEK: "%G-W%V"}


def from_key(key: str) -> tuple[Period, range]:
    period = Period.WEEK if "W" in key else Period.MONTH
    return period, period.around(
        (date.fromisoformat(f"{key}-{'1' if 'W' in key else '01'}") - _EPOCH).days
    )
