"""Finds the time zone that a person means, in the data of tzdata and Babel.

A zone is an IANA name, or an offset such as "UTC+05:30" if it is no whole number of hours.
"""

import asyncio
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from datetime import datetime, timedelta, timezone, tzinfo
from functools import cache
from importlib.resources import files
from typing import NamedTuple
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from babel import Locale, localedata
from babel.core import get_global

from bot.engine.words import languages

UTC = "UTC"
_MENU_LENGTH = 25
_OFFSET = re.compile(r"(?:utc|gmt)?\s*([+-])\s*(\d\d?)(?::?(00|15|30|45))?")
# A fixed list, since neither tzdata nor Babel says how many people live in a zone.
GENERAL_MENU = (
    "America/Los_Angeles", "America/Phoenix", "America/Denver", "America/Mexico_City",
    "America/Chicago", "America/Bogota", "America/New_York", "America/Caracas",
    "America/Sao_Paulo", "Africa/Abidjan", "Europe/London", "Africa/Lagos", "Europe/Paris",
    "Africa/Johannesburg", "Europe/Athens", "Europe/Moscow", "Asia/Dubai", "Asia/Karachi",
    "Asia/Kolkata", "Asia/Dhaka", "Asia/Jakarta", "Asia/Shanghai", "Asia/Tokyo",
    "Australia/Sydney", "Pacific/Auckland",
)  # fmt: skip


class ZoneSearch(NamedTuple):
    """Holds the zones that match, likeliest first, or a general menu if the text is not known."""

    zones: list[str]
    known: bool

    @property
    def needs_a_choice(self) -> bool:
        return len(self.zones) > 1

    @property
    def zone(self) -> str | None:
        """Return the likeliest zone, or None if nothing was typed."""
        return self.zones[0] if self.zones else None


async def read_zone_box(typed: str, current: str | None, now: float) -> ZoneSearch:
    """Return the zones for what was submitted in a box that opened with the `current` zone."""
    if not typed.strip():
        return ZoneSearch([], known=True)
    if current and typed.strip() == zone_label(current):
        return ZoneSearch([current], known=True)
    # The first search reads all of tzdata's and Babel's tables.
    return await asyncio.to_thread(search_zones, typed, now)


def search_zones(typed: str, now: float) -> ZoneSearch:
    """Return the zones for a typed offset, zone, abbreviation, city or country."""
    if (minutes := _minutes(typed)) is not None and minutes in _offsets():
        return ZoneSearch([_offsets()[minutes]], known=True)
    by_clock: dict[tuple[timedelta | None, ...], str] = {}
    for zone in _index().get(_key(typed), ()):
        days = (datetime.fromtimestamp(now + day * 86400, tzinfo_of(zone)) for day in range(366))
        by_clock.setdefault(tuple(day.utcoffset() for day in days), zone)
    return ZoneSearch(list(by_clock.values() or GENERAL_MENU)[:_MENU_LENGTH], bool(by_clock))


def is_zone(zone: str) -> bool:
    return zone in _iana_names() or zone in _offsets().values()


@cache
def tzinfo_of(zone: str) -> tzinfo:
    if not is_zone(zone):
        raise ZoneInfoNotFoundError(zone)
    if zone not in _iana_names():
        return timezone(timedelta(minutes=_minutes(zone) or 0))
    # ZoneInfo(zone) prefers the system's rules, which can be older than the tables searched here.
    with (files("tzdata") / "zoneinfo" / zone).open("rb") as file:
        return ZoneInfo.from_file(file, zone)


def zone_label(zone: str) -> str:
    """Return how to show a zone. A search for the label finds a zone that keeps the same time."""
    if offset := re.fullmatch(r"Etc/GMT([+-])([1-9]\d?)", zone):
        return f"UTC{'-' if offset[1] == '+' else '+'}{offset[2]}"
    if "/" in zone or zone in (UTC, "GMT"):
        return zone
    # The zone named EST has no summer time, unlike what a search for "EST" finds first.
    return re.sub(r"(?<=UTC[+-])0", "", _current_name(zone))


def _minutes(text: str) -> int | None:
    if not (offset := _OFFSET.fullmatch(text.replace("−", "-").strip().lower())):
        return None
    return (int(offset[2]) * 60 + int(offset[3] or 0)) * (-1 if offset[1] == "-" else 1)


@cache
def _offsets() -> dict[int, str]:
    """Map each real offset, in minutes, to its zone. Etc names have the opposite sign."""
    return {
        minutes: f"Etc/GMT{-minutes // 60:+}"
        if minutes % 60 == 0
        else str(timezone(timedelta(minutes=minutes)))
        for minutes in range(-12 * 60, 14 * 60 + 1, 15)
    } | {0: UTC}


def _key(name: str) -> str:
    """Drop case, accents and punctuation, except before a digit, where it changes the number."""
    plain = unicodedata.normalize("NFKD", name.replace("&", "and").replace("−", "-")).casefold()
    return re.sub(r"[\W_](?!\d)", "", plain)


def _current_name(zone: str) -> str:
    return str(get_global("zone_aliases").get(zone, zone))


@cache
def _iana_names() -> frozenset[str]:
    return frozenset((files("tzdata") / "zones").read_text("utf-8").split()) - {"Factory"}


def _table(name: str) -> list[list[str]]:
    lines = (files("tzdata") / "zoneinfo" / name).read_text("utf-8").splitlines()
    return [line.split("\t") for line in lines if not line.startswith("#")]


@cache
def _index() -> dict[str, list[str]]:
    """Map the key of everything that people may type to its zones, the best known first."""
    # zonenow.tab has the most populous zone for each way of keeping time.
    populous = [row[2] for row in _table("zonenow.tab")]
    order = [row[2] for row in _table("zone.tab")]
    order.sort(key=lambda zone: (zone not in GENERAL_MENU, zone not in populous))
    rank = {zone: place for place, zone in enumerate(order)}
    places = defaultdict(set)
    for name, zone in _places():
        if is_zone(zone):
            places[_key(name)].add(zone)
    ranked = {
        key: sorted(zones, key=lambda zone: (rank.get(zone, len(rank)), zone))
        for key, zones in places.items()
    }
    exact = {_key(zone): [zone] for zone in _iana_names() if "/" in zone}
    return ranked | _abbreviations(populous) | exact | {"utc": [UTC], "gmt": [UTC]}


def _abbreviations(zones: list[str]) -> dict[str, list[str]]:
    """Map abbreviations such as EST to those of the zones that use them."""
    # In a far year, every change of rules that tzdata knows of has been made.
    names = {
        zone: {datetime(2100, month, 1, tzinfo=tzinfo_of(zone)).strftime("%Z") for month in (1, 7)}
        for zone in zones
    }
    found = defaultdict(list)
    # People say MST all year, so a zone with summer time goes before one without.
    for zone in sorted(zones, key=lambda zone: (zone not in GENERAL_MENU, -len(names[zone]))):
        for name in filter(str.isalpha, names[zone]):
            found[_key(name)].append(zone)
    return dict(found)


def _places() -> Iterator[tuple[str, str]]:
    """Yield each name of a city, region or country with each of its zones."""
    for zone in _iana_names():
        parts = zone.split("/")
        # Any part may be a place, as Indiana is, but "Pacific" means US/Pacific, not the ocean.
        if parts[0] != "Etc":
            yield from ((part, _current_name(zone)) for part in parts[parts[0] == "Pacific" :])
    locales = [Locale.parse(code) for code in {"en", *languages()} if localedata.exists(code)]
    countries = {code: [name, name.partition(" (")[0]] for code, name in _table("iso3166.tab")}
    for alias, (code, *_) in get_global("territory_aliases").items():
        # Only codes that spell the name, as UK and USA do. Others mislead: CT would be Kiribati.
        initials = re.sub("[^A-Z]", "", Locale("en").territories.get(code, ""))
        if len(initials) > 1 and alias.startswith(initials) and code in countries:
            countries[code].append(alias)
    for code, _, zone, *_ in _table("zone.tab"):
        names = [locale.territories.get(code) for locale in locales]
        names += [locale.time_zones.get(zone, {}).get("city") for locale in locales]
        yield from ((name, zone) for name in countries[code] + names if name)
