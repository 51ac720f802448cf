"""Finding a time zone from what a person types."""

from datetime import datetime
from importlib.resources import files
from zoneinfo import ZoneInfoNotFoundError

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.core.zones import is_zone, search_zones, tzinfo_of, zone_label

NOW = 1_800_000_000  # 15 January 2027
SUMMER = 1_815_000_000  # 8 July 2027


def clock(zone):
    times = range(NOW, NOW + 366 * 86400, 86400)
    return tuple(datetime.fromtimestamp(time, tzinfo_of(zone)).utcoffset() for time in times)


@pytest.mark.parametrize(
    ("typed", "zone"),
    [
        ("Oslo", "Europe/Oslo"),
        (" oslo ", "Europe/Oslo"),
        ("new york", "America/New_York"),
        ("America/New_York", "America/New_York"),
        ("São Paulo", "America/Sao_Paulo"),
        ("sao paulo", "America/Sao_Paulo"),
        ("Germany", "Europe/Berlin"),
        ("Tyskland", "Europe/Berlin"),
        ("Norge", "Europe/Oslo"),
        ("København", "Europe/Copenhagen"),
        ("UK", "Europe/London"),
        ("India", "Asia/Kolkata"),
        ("Calcutta", "Asia/Kolkata"),
        ("Japan", "Asia/Tokyo"),
        ("Trinidad and Tobago", "America/Port_of_Spain"),
        ("Pago Pago", "Pacific/Pago_Pago"),
        ("Honolulu", "Pacific/Honolulu"),
        ("PDT", "America/Los_Angeles"),
        ("utc−11", "Etc/GMT+11"),
        ("UTC-12", "Etc/GMT+12"),
        ("UTC+14", "Etc/GMT-14"),
        ("UTC + 02:00", "Etc/GMT-2"),
        ("GMT+5:30", "UTC+05:30"),
        ("+0545", "UTC+05:45"),
        ("UTC-3:30", "UTC-03:30"),
        ("-0:15", "UTC-00:15"),
        ("UTC", "UTC"),
        ("GMT", "UTC"),
        ("GMT-0", "UTC"),
    ],
)
def test_text_with_one_meaning_is_certain(typed, zone):
    assert search_zones(typed, NOW) == ([zone], True)


@pytest.mark.parametrize("now", [NOW, SUMMER])
@pytest.mark.parametrize(
    ("typed", "first", "others"),
    [
        ("PST", "America/Los_Angeles", {"Asia/Manila"}),
        ("EST", "America/New_York", set()),
        ("CET", "Europe/Paris", {"Africa/Algiers"}),
        ("CST", "America/Chicago", {"America/Mexico_City", "Asia/Shanghai"}),
        ("MST", "America/Denver", {"America/Phoenix"}),
        ("IST", "Asia/Kolkata", {"Asia/Jerusalem", "Europe/Dublin"}),
        ("Spain", "Europe/Madrid", {"Atlantic/Canary"}),
        ("USA", "America/New_York", {"America/Chicago", "America/Los_Angeles", "America/Phoenix"}),
        ("Australia", "Australia/Sydney", {"Australia/Brisbane", "Australia/Perth"}),
    ],
)
def test_ambiguous_text_gives_a_short_menu_with_the_likeliest_first(typed, first, others, now):
    zones, known = search_zones(typed, now)
    assert known
    assert zones[0] == first
    assert others <= set(zones)
    assert len({clock(zone) for zone in zones}) == len(zones) <= 10


def test_indiana_is_not_india():
    assert search_zones("Indiana", NOW).zones == [
        "America/Indiana/Indianapolis",
        "America/Indiana/Tell_City",
    ]


@pytest.mark.parametrize(
    "typed",
    [
        *("Munich", "California", "Olso", "?", "../x", "LA", "CT", "Factory"),
        *("UTC+1.0", "UTC+1 0", "UTC-13", "UTC-12:15", "UTC+14:15", "UTC+5:17", "Etc/GMT+1.0"),
    ],
)
def test_unknown_text_gives_the_general_menu(typed):
    zones, known = search_zones(typed, NOW)
    assert not known
    assert (zones[0], zones[-1], len(zones)) == ("America/Los_Angeles", "Pacific/Auckland", 25)


def test_the_general_menu_runs_from_west_to_east_and_repeats_no_clock():
    clocks = [clock(zone) for zone in search_zones("?", NOW).zones]
    assert len(set(clocks)) == 25
    assert clocks == sorted(clocks, key=min)


@given(st.text(min_size=1, max_size=60) | st.sampled_from(["America", "Asia", "Russia"]))
def test_any_text_gives_zones_that_fit_a_menu(typed):
    zones = search_zones(typed, NOW).zones
    assert 1 <= len(zones) <= 25
    assert all(is_zone(zone) for zone in zones)


@pytest.mark.parametrize(
    ("zone", "label", "offset"),
    [
        ("Europe/Oslo", "Europe/Oslo", "+0100"),
        ("US/Eastern", "US/Eastern", "-0500"),
        ("Etc/GMT-2", "UTC+2", "+0200"),
        ("Etc/GMT+11", "UTC-11", "-1100"),
        ("UTC+05:30", "UTC+5:30", "+0530"),
        ("UTC-03:30", "UTC-3:30", "-0330"),
        ("UTC", "UTC", "+0000"),
    ],
)
def test_a_zone_has_a_label_and_an_offset(zone, label, offset):
    assert zone_label(zone) == label
    assert datetime.fromtimestamp(NOW, tzinfo_of(zone)).strftime("%z") == offset


def test_every_label_finds_a_zone_that_keeps_the_same_time():
    names = set((files("tzdata") / "zones").read_text().split()) - {"Factory"}
    for zone in [*names, "UTC+05:45", "UTC-00:15", "UTC+13:45"]:
        zones, known = search_zones(zone_label(zone), NOW)
        assert (known, [clock(found) for found in zones]) == (True, [clock(zone)]), zone


@pytest.mark.parametrize(
    "text", ["", "../x", "Europe", "europe/oslo", "zone.tab", "UTC+5:30", "UTC+02:00", "UTC+05:17"]
)
def test_only_the_exact_spelling_is_a_zone(text):
    assert not is_zone(text)
    with pytest.raises(ZoneInfoNotFoundError):
        tzinfo_of(text)
