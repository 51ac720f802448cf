"""A month of posts, reminders and weekly events, with restarts and a tenth of all calls failing."""

from collections import Counter
from datetime import UTC, date, datetime, time, timedelta
from random import Random
from zoneinfo import ZoneInfo

import discord

from tests.habit import order, posts, remind, set_up_morning, set_up_weekly, set_zone
from tests.world import Fault, text

# America changes its clocks on 8 March, Europe on the 29th, and Lord Howe Island on 5 April.
DATES = [date(2026, 3, 6) + timedelta(n) for n in range(32)]
START, END = datetime(2026, 3, 4, 12, tzinfo=UTC), datetime(2026, 4, 8, 12, tzinfo=UTC)
# The server's zone, its post's hour, its event's weekday, hour and format, and a member's own zone.
SERVERS = [
    ("America/Los_Angeles", 2, 6, 2, "arena", "Asia/Kathmandu"),
    ("Europe/Oslo", 7, 6, 0, "race", "Pacific/Pago_Pago"),
    ("Australia/Lord_Howe", 23, 2, 19, "arena", "America/Nuuk"),
]
FAULTS = [
    Fault(503), Fault(500, arrives=True), Fault(502, arrives=True), Fault(403), Fault(403, 40333),
    Fault(400, 40003), Fault(400, 40004),
]  # fmt: skip


def at(day, hour, zone, minute=0):
    return datetime.combine(day, time(hour, minute), zone).astimezone(UTC)


def dates_of(messages, zone, hour, early=timedelta(0)):
    """Return the dates within the month whose hour each message came at, or soon after."""
    found = []
    for message in messages:
        sent = discord.utils.snowflake_time(message.id) + early
        day = sent.astimezone(zone).date()
        if day in DATES:
            assert timedelta(0) <= sent - at(day, hour, zone) < timedelta(minutes=15)
            found.append(day)
    return found


async def test_everything_comes_exactly_once_on_its_day(w):
    random, servers, players, steps, failed = Random(21), [], [], [], Counter()
    await w.wait((START - w.env.now()).total_seconds())
    for name, hour, weekday, event_hour, format_, own_zone in SERVERS:
        server, zone = w.server(), ZoneInfo(name)
        admin, traveller = w.member("admin", server, admin=True), w.member("traveller", server)
        await set_up_morning(w, admin, server[1], name, hour)
        await set_up_weekly(
            w, admin, server[1], weekday=str(weekday), hour=str(event_hour), format=format_
        )
        await set_zone(w, traveller, own_zone)
        servers.append((server[1], zone, hour, weekday, event_hour, format_))
        for person, theirs in ((admin, zone), (traveller, ZoneInfo(own_zone))):
            players.append((person, theirs, random.randrange(6, 22), []))
            await remind(w, person, players[-1][2])

    for number, day in enumerate(DATES):
        for person, zone, hour, expected in players:
            plays = number % 3 == 0 or random.random() < 0.3
            played_at = at(day, random.randrange(4, 23), zone, minute=40)
            steps += [(played_at, person, day)] * plays
            if not plays or played_at > at(day, hour, zone):
                expected.append(day)
        # A restart each day, just before or after something is due.
        _, zone, hour, _ = random.choice(players)
        if number % 2:
            _, zone, hour, *_ = random.choice(servers)
        steps.append((at(day, hour, zone) + timedelta(seconds=random.choice((-30, 2))), None, day))

    def a_tenth_fails(method, path):
        # A bot that cannot log in does not start, which is for its host to retry.
        if random.random() < 0.1 and not path.startswith(("/oauth2", "/gateway", "/applications")):
            failed[fault := random.choice(FAULTS)] += 1
            return fault if path != "/users/@me" else None
        return None

    w.fault = a_tenth_fails
    for when, person, day in sorted(steps, key=lambda step: step[0]):
        await w.wait(max(0, (when - w.env.now()).total_seconds()))
        if person is None:
            await w.restart(downtime=random.choice((0, 200, 400)))
        else:
            word = order(w, (day - date(1970, 1, 1)).days, count=1)[0]
            await person.slash(w.homes[person.id], "transwordle daily")
            await person.slash(w.homes[person.id], "guess", word=word)
    await w.wait((END - w.env.now()).total_seconds())

    assert set(failed) == set(FAULTS)
    for channel, zone, hour, weekday, event_hour, format_ in servers:
        assert dates_of(posts(w, channel), zone, hour) == DATES
        events = [m for m in w.messages(channel) if text(m).startswith(f"### {format_.title()}")]
        opened = dates_of(events, zone, event_hour, early=timedelta(minutes=15))
        assert opened == [day for day in DATES if day.weekday() == weekday]
        assert all("Finished" in text(event) for event in events)
    for person, zone, hour, expected in players:
        assert dates_of(w.dms(person), zone, hour) == expected
