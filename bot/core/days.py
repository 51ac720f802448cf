"""Converts between times and days. A day is a date, as a count of days since 1970."""

from datetime import date, datetime, time, timedelta

from bot.core.zones import tzinfo_of

_EPOCH = date(1970, 1, 1)


def local_time(zone: str, now: float) -> datetime:
    return datetime.fromtimestamp(now, tzinfo_of(zone))


def day_in(zone: str, now: float) -> int:
    return (local_time(zone, now).date() - _EPOCH).days


def time_in(zone: str, day: int, hour: int = 0) -> float:
    """Return the Unix time of a local hour on a day. If the clocks repeat it, this is the first.

    An hour that they skip comes an hour later, or an hour earlier if later would be the next day.
    """
    found = datetime.combine(_EPOCH + timedelta(day), time(hour), tzinfo_of(zone)).timestamp()
    return found if day_in(zone, found) == day else found - 3600


def next_time(zone: str, hour: int, now: float, after_day: int | None) -> float:
    """Return when a local hour next comes, on a day later than `after_day`."""
    day = max(day_in(zone, now), (after_day or 0) + 1)
    return due if (due := time_in(zone, day, hour)) > now else time_in(zone, day + 1, hour)
