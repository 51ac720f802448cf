"""Works out weeks, months, and when a date is over. Days are counted from 1970."""

from datetime import UTC, date, datetime, timedelta
from enum import StrEnum

from bot.store.records import DAY_SECONDS

_EPOCH = date(1970, 1, 1)
_LAST_ZONE_SECONDS = 12 * 3600  # how far the last time zone is behind UTC


def over_everywhere(day: int) -> float:
    """Return the Unix time at which `day` has ended in every time zone."""
    return (day + 1) * DAY_SECONDS + _LAST_ZONE_SECONDS


def date_of(day: int) -> date:
    return _EPOCH + timedelta(day)


class Period(StrEnum):
    ALL = "all"
    MONTH = "month"
    WEEK = "week"

    def key(self, now: float) -> str:
        """Return the stored name of the period at `now`: "all", "2026-12" or "2026-W52"."""
        return datetime.fromtimestamp(now, UTC).strftime(_KEYS[self])

    def days_containing(self, day: int) -> range:
        """Return the days of the period that contains `day`."""
        today = date_of(day)
        if self is Period.WEEK:
            return range(day - today.weekday(), day - today.weekday() + 7)
        if self is Period.MONTH:
            following = (today.replace(day=28) + timedelta(4)).replace(day=1)
            return range(day - today.day + 1, (following - _EPOCH).days)
        return range(2**31)

    def before(self, day: int) -> range:
        """Return the days of the period before the one that contains `day`."""
        return self.days_containing(self.days_containing(day).start - 1)


FINITE_PERIODS = (Period.WEEK, Period.MONTH)  # the periods that come to an end
_KEYS = {Period.ALL: "all", Period.MONTH: "%Y-%m", Period.WEEK: "%G-W%V"}


def from_key(key: str) -> tuple[Period, range]:
    """Return the period and the days that a week's or a month's key names."""
    period = Period.WEEK if "W" in key else Period.MONTH
    return period, period.days_containing(
        (date.fromisoformat(f"{key}-{'1' if 'W' in key else '01'}") - _EPOCH).days
    )
