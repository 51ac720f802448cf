"""Converts between times, days and time zones. A day is a date, as a count of days since 1970."""

import re
import unicodedata
from datetime import date, datetime, time, timedelta
from difflib import get_close_matches
from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo

from bot.core.refusal import Refused

UTC = "UTC"
_EPOCH = date(1970, 1, 1)
_OFFSET = re.compile(r"(?:utc|gmt)?([+-])0?(\d\d?)(?::?00)?")
# What people type for zones that are named after another city, or are no whole hours from UTC.
_ALSO = {
    "America/Los_Angeles": "California, San Francisco, San Diego, Seattle, Las Vegas",
    "America/Chicago": "Texas, Dallas, Houston",
    "America/New_York": "Boston, Washington, Miami, Atlanta, Florida",
    "Asia/Kolkata": "India, Mumbai, Delhi, New Delhi, Bangalore, UTC+5:30",
    "Asia/Kathmandu": "UTC+5:45",
    "Asia/Shanghai": "China, Beijing",
    "Asia/Tehran": "UTC+3:30",
    "Europe/Oslo": "Norge, Norway, Bergen, Trondheim, Stavanger, Tromsø",
}


def day_in(zone: str, now: float) -> int:
    return (datetime.fromtimestamp(now, ZoneInfo(zone)).date() - _EPOCH).days


def time_in(zone: str, day: int, hour: int = 0) -> float:
    """Return the Unix time of a local hour on a day.

    An hour that the clocks skip comes an hour later. If they repeat it, this is the first.
    """
    return datetime.combine(_EPOCH + timedelta(day), time(hour), ZoneInfo(zone)).timestamp()


def next_time(zone: str, hour: int, now: float, after_day: int | None) -> float:
    """Return when a local hour next comes, on a day later than `after_day`."""
    day = max(day_in(zone, now), (after_day or 0) + 1)
    return due if (due := time_in(zone, day, hour)) > now else time_in(zone, day + 1, hour)


def read_zone(typed: str) -> str | None:
    """Return the zone for a typed name, city or offset, or None if nothing was typed."""
    key, zones = _key(typed), _zones()
    if not typed.strip():
        return None
    if offset := _OFFSET.fullmatch(key):  # in these names, the sign is the other way round
        key = f"etc/gmt{'-' if offset[1] == '+' else '+'}{int(offset[2])}"
    if key in zones:
        return zones[key]
    if not re.search(r"\d", key) and (close := get_close_matches(key, zones, n=1, cutoff=0.8)):
        raise Refused("unknown-zone-near", typed=typed, zone=zones[close[0]])
    raise Refused("unknown-zone", typed=typed)


def zone_label(zone: str) -> str:
    if offset := re.fullmatch(r"Etc/GMT([+-])(\d+)", zone):
        return f"UTC{'-' if offset[1] == '+' else '+'}{offset[2]}"
    return zone


def _key(name: str) -> str:
    plain = unicodedata.normalize("NFKD", name.replace("−", "-").lower())
    return "".join(c for c in plain if c.isalnum() or c in "/+-:.,")


@cache
def _zones() -> dict[str, str]:
    """Map what people may type to zones. The list is tzdata's, since Windows has none."""
    names = [name for name in (files("tzdata") / "zones").read_text().split() if name != "Factory"]
    # Names such as EST know no summer time, which is never what a person means.
    names = [name for name in names if "/" in name or name in (UTC, "GMT")]
    cities = {_key(name.rpartition("/")[2]): name for name in names if not name.startswith("Etc/")}
    others = {_key(other): name for name, listed in _ALSO.items() for other in listed.split(", ")}
    return cities | others | {_key(name): name for name in names}
