"""Days and hours, checked against the standard library in every zone that changes its clocks."""

from datetime import UTC, date, datetime, timedelta
from importlib.resources import files
from zoneinfo import ZoneInfo

from bot.core.days import next_time


def clock_changes():
    """Yield a zone for each way of changing the clocks in 2027, with a date near the change."""
    seen = set()
    noons = [datetime(2027, 1, 1, 12, tzinfo=UTC) + timedelta(n) for n in range(365)]
    for name in (files("tzdata") / "zones").read_text().split():
        with (files("tzdata") / "zoneinfo" / name).open("rb") as file:
            zone = ZoneInfo.from_file(file, name)
        offsets = [noon.astimezone(zone).utcoffset() for noon in noons]
        for noon, before, after in zip(noons, offsets, offsets[1:], strict=False):
            if before != after:
                hours = tuple((noon + timedelta(hours=n)).astimezone(zone).hour for n in range(25))
                if (noon, before, hours) not in seen:
                    seen.add((noon, before, hours))
                    yield zone, noon.date()


def test_every_hour_comes_once_a_day_through_every_clock_change():
    changes = list(clock_changes())
    assert len(changes) > 40
    for zone, around in changes:
        dates = [around + timedelta(n) for n in range(-2, 4)]
        for hour in range(24):
            now = datetime(*dates[0].timetuple()[:3], tzinfo=zone).timestamp() - 1
            last_day = None
            for expected in dates:
                now = next_time(zone.key, hour, now, last_day)
                there = datetime.fromtimestamp(now, zone)
                wanted = datetime(*expected.timetuple()[:3], hour, tzinfo=zone)
                exists = wanted.astimezone(UTC).astimezone(zone).hour == hour
                assert there.date() == expected, (zone, hour)
                # Troll, in Antarctica, skips two hours.
                assert abs(there.hour - hour) in ([0] if exists else [1, 2]), (zone, hour)
                last_day = (expected - date(1970, 1, 1)).days
