"""The morning post."""

import re
from collections import Counter, defaultdict
from datetime import UTC, date, datetime, time, timedelta
from random import Random
from zoneinfo import ZoneInfo

import discord
import pytest

from bot.ui.views.daily.morning_post import morning_post
from tests.habit import (
    DAY,
    PUZZLE_ZERO,
    choose,
    daily_settings,
    morning_panel,
    order,
    posts,
    set_up_morning,
    set_zone,
    solve,
)
from tests.ui.views.test_limits import TEXTS, check
from tests.world import MISSES, Fault, labels, text, told


@pytest.fixture
async def admin(w):
    admin = w.member("admin", admin=True)
    await w.wait_until("2026-01-01T12:00")
    await set_up_morning(w, admin, w.channel)
    return admin


def expected_post(day, results):
    """`results` has each date's guesses by name, in the order of finishing, with 0 for a loss."""
    lines = [f"### Daily #{(day - date(2025, 12, 31)).days} is out"]
    run = record = 0
    for past in (day - timedelta(n) for n in range(60, 0, -1)):
        run = run + 1 if any(results[past].values()) else 0
        record = max(record, run)
    if record:
        lines.append(f"🔥 Server streak {run} · record {record}")
    yesterday = results[day - timedelta(1)]
    played = f"**Yesterday** · {len(yesterday)} played"
    lines.append(played if yesterday else "Nobody finished yesterday's puzzle.")
    best = max(3, min(filter(None, yesterday.values()), default=0))
    for guesses in (*range(1, 11), 0):
        names = ", ".join(name for name, own in yesterday.items() if own == guesses)
        lines += [f"{'👑 ' * (0 < guesses <= best)}`{guesses or 'X'}/10` {names}"] * bool(names)
    ended = []
    if day.weekday() == 0:
        ended.append((f"week {(day - timedelta(1)).isocalendar().week}, 2026", 7))
    if day.day == 1:
        ended.append((f"{day - timedelta(1):%B} 2026", (day - timedelta(1)).day))
    for title, length in ended:
        points = Counter()
        for n in range(1, length + 1):
            for name, guesses in results[day - timedelta(n)].items():
                points[name] += 16 - max(guesses, 3) if guesses else 5
        lines.append(f"**Daily points · {title}**")
        for name, own in sorted(points.items(), key=lambda item: (-item[1], item[0])):
            lines.append(f"{'🥇🥈🥉'[sum(p > own for p in points.values())]} {name} · {own}")
    today = ", ".join(results[day])
    return [*lines, f"-# Finished today: {today}" if today else "-# Nobody has finished today yet."]


async def test_two_servers_through_35_days_with_restarts(w):
    """Los Angeles puts its clocks forward on 8 March, and Oslo on the 29th."""
    random, first, events, servers = Random(1), date(2026, 3, 3), [], []
    await w.wait_until("2026-03-03T07:00")
    for zone, hour, names in (("Europe/Oslo", 7, "abc"), ("America/Los_Angeles", 9, "xyz")):
        server = w.server()
        people = [w.member(name, server, admin=True) for name in names]
        servers.append((ZoneInfo(zone), hour, server[1], people, defaultdict(dict)))
    for zone, hour, channel, people, results in servers:
        for day in (first + timedelta(n) for n in range(36)):
            at = datetime.combine(day, time(random.randrange(hour + 1, 24), 30), zone)
            events.append((at, day, people, results, (channel, zone.key, hour)))
    for at, day, people, results, settings in sorted(events, key=lambda event: event[0]):
        if random.random() < 0.12:
            await w.restart()
        await w.wait(max(0, (at - w.env.now()).total_seconds()))
        if day == first:
            await set_up_morning(w, people[0], *settings)
        for person in random.sample(people, random.choice((0, 1, 1, 2, 2, 2, 3))):
            results[day][person.name] = random.choice((0, 4, 4, 5))
            await solve(w, person, results[day][person.name])
            await w.wait(1)
    await w.wait(61)

    for zone, hour, channel, _, results in servers:
        days = [first + timedelta(n) for n in range(1, 36)]
        sent = [discord.utils.snowflake_time(post.id) for post in posts(w, channel)]
        assert [at.replace(microsecond=0) for at in sent[:35]] == [
            datetime.combine(day, time(hour), zone).astimezone(UTC) for day in days
        ]
        for day, post in zip(days, posts(w, channel), strict=False):
            facts = re.findall(r"^[🍀⏳🐓] (\w) ", text(post), re.MULTILINE)
            played = results[day - timedelta(1)]
            assert (len(facts), set(facts) <= set(played)) == (bool(played), True)
            shown = [line for line in text(post).splitlines() if line[0] not in "🍀⏳🐓🎉"]
            assert shown == expected_post(day, results)


async def test_it_is_off_until_turned_on_and_choosing_a_channel_shows_a_preview(w):
    admin = w.member("admin", admin=True)
    panel = await morning_panel(w, admin)
    assert "Choose a channel" in told(await w.click(admin, panel, "Turn on"))
    preview = told(await choose(admin, panel, "morning-channel", w.channel))
    assert preview.startswith("👁️ **A preview.** Nothing is posted until")
    assert "Daily #1 is out" in preview
    await w.wait(2 * DAY)
    assert posts(w) == []


async def test_a_channel_that_the_bot_cannot_post_in_is_refused_at_once(w):
    admin, closed = w.member("admin", admin=True), discord.PermissionOverwrite(send_messages=False)
    news = w.guild.create_text_channel("news", overwrites={w.guild.default_role: closed})
    panel = await morning_panel(w, admin)
    assert "Send Messages" in told(await choose(admin, panel, "morning-channel", news))


@pytest.mark.parametrize("custom_id", ["morning", "morning-switch:0", "morning-preview"])
async def test_only_an_admin_can_touch_it(w, admin, custom_id):
    help_card = await w.show(w.bob, "transwordle help")
    assert "Manage Server" in told(await w.forge(w.bob, help_card, f"tw:admin-{custom_id}"))


async def test_it_pings_the_chosen_role_once_and_says_if_it_could_not(w, admin):
    panel = await morning_panel(w, admin)
    await choose(admin, panel, "morning-role", w.guild.create_role("quiet"))
    role = w.guild.create_role("wordies", mentionable=True)
    await choose(admin, panel, "morning-role", role)
    assert "would not be pinged" not in text(panel)
    await w.wait_until("2026-01-02T09:00")
    await solve(w, w.alice)
    await w.wait(61)
    pinged = [body.get("allowed_mentions", {}).get("roles") for body in w.bodies()]
    assert [list(map(int, roles)) for roles in pinged if roles] == [[role.id]]


async def test_play_opens_the_puzzle_and_finishers_are_added_by_one_edit_a_minute(w, admin):
    await w.wait_until("2026-01-02T09:00")
    post = w.newest_board()
    assert "Daily #2" in told(await w.click(w.alice, post, "Play"))
    for person in (w.alice, w.bob, w.carol):
        await solve(w, person)
        await w.wait(10)
    await w.wait(600)
    assert "Finished today: alice, bob, carol" in text(post)
    assert sum(r.method == "PATCH" and str(post.id) in r.path for r in w.env.http_requests) == 1


async def test_the_fact_names_no_word(w, admin):
    first, _, third, _ = order(w, PUZZLE_ZERO + 1)
    board = await w.show(w.alice, "transwordle daily")
    for word in (MISSES[0], first, third):
        await w.guess(w.alice, board, word)
    await w.wait(DAY)
    (post,) = posts(w)
    assert re.search("[🍀⏳] alice", text(post))
    assert not re.search(rf"\b({first}|{third})\b", text(post), re.IGNORECASE)


async def test_after_days_down_it_is_late_and_no_backlog(w, admin):
    await w.restart(downtime=3 * DAY)
    await w.wait(1)
    await w.restart()
    await w.wait(600)
    assert [text(post).splitlines()[0] for post in posts(w)] == ["### Daily #4 is out"]


@pytest.mark.parametrize("arrived", [True, False])
async def test_a_kill_around_the_sending_ends_in_one_post(w, admin, arrived):
    w.fail("POST", "/channels/*/messages", Fault(503, arrives=arrived))
    await w.wait_until("2026-01-02T08:00:01")
    w.sql("UPDATE notices SET interrupted = 1")
    await w.restart(downtime=600)
    await w.wait(120)
    await solve(w, w.alice)
    await w.wait(61)
    (post,) = posts(w)
    assert "Finished today: alice" in text(post)


async def test_a_try_soon_after_a_failure_has_the_same_nonce(w, admin):
    w.env.inject_error("POST", "/channels/*/messages", status=503)
    await w.wait_until("2026-01-02T08:05")
    nonces = [(body["nonce"], body["enforce_nonce"]) for body in w.bodies() if "nonce" in body]
    assert (len(posts(w)), len(nonces), len(set(nonces)), nonces[0][1]) == (1, 2, 1, True)


async def test_changing_the_hour_or_zone_brings_no_second_post(w, admin):
    await w.wait_until("2026-01-02T09:00")
    await choose(admin, await morning_panel(w, admin), "morning-hour", "10")
    await w.wait_until("2026-01-03T09:59")
    assert len(posts(w)) == 1


async def test_it_goes_quiet_after_a_week_until_someone_plays(w, admin):
    await solve(w, w.alice)
    await w.wait(12 * DAY)
    assert len(posts(w)) == 7
    assert "**Quiet**" in text(await morning_panel(w, admin))
    await solve(w, w.bob)
    await w.wait(DAY)
    assert (len(posts(w)), "`1/10` bob" in text(posts(w)[-1])) == (8, True)


@pytest.mark.parametrize(
    ("status", "code", "reason"), [(404, 10003, "was gone"), (403, 50013, "not allowed")]
)
async def test_it_stops_for_a_lost_channel_and_the_panel_says_why(w, admin, status, code, reason):
    w.env.inject_error("POST", "/channels/*/messages", status=status, code=code)
    await w.wait(3 * DAY)
    panel = await morning_panel(w, admin)
    assert (posts(w), reason in text(panel), "Turn on" in labels(panel)) == ([], True, True)


async def test_ranked_wins_get_a_podium_that_is_kept(w, admin):
    for loser in (w.bob, w.carol):
        await w.win(w.alice, loser)
    await w.wait_until("2026-01-05T09:00")
    assert "**Ranked wins · week 1, 2026**\n🥇 alice · 2" in text(posts(w)[-1])
    await w.wait(60 * DAY)
    past = await w.click(w.bob, await w.show(w.bob, "leaderboard"), "Past podiums")
    assert re.findall("Ranked wins · (.*)\\*\\*", told(past)) == ["January 2026", "week 1, 2026"]
    assert "Monthly champion, ranked ×1" in await w.stats(w.alice)


@pytest.mark.parametrize("name", ["*" * 32, "😀" * 32], ids=["stars", "emojis"])
async def test_2000_players_fit_on_a_day_with_four_podiums(w, admin, name):
    await w.restart(downtime=149 * DAY)
    await w.wait_until("2026-05-31T12:00")  # a Sunday
    await w.slash(w.alice, "transwordle daily")
    day, guild = PUZZLE_ZERO + 151, w.guild.id
    many = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 2000) INSERT"
    w.sql(f"{many} INTO players (id, name) SELECT i, ? FROM n", name)
    for played in (day, day + 1):
        w.sql(
            f"{many} INTO daily_listings SELECT ?, ?, i, i % 11, 9, 1, i, 'sv' FROM n",
            guild,
            played,
        )
    for period in ("2026-05", "2026-W22"):
        w.sql(f"{many} INTO standings SELECT ?, ?, i, 9, 0, 1000 FROM n", period, guild)
    w.sql("UPDATE schedules SET role_id = ?", w.guild.create_role("r").id)
    await w.wait(DAY)
    assert check(w.messages()[-1].components).count("🥇") == 16
    post = await w.in_the_bot(w.env.bot.features.daily.mornings.preview(guild, "en"))
    for language, locale in TEXTS.items():
        assert check(morning_post(post._replace(language=language)).components).count("🥇") == 16
        w.overrides[w.alice.id] = {"locale": locale}
        check((await w.show(w.alice, "leaderboard", by="daily")).components)


async def test_a_podium_waits_for_those_who_play_sunday_further_west(w, admin):
    await set_zone(w, w.bob, "Honolulu")
    await w.wait_until("2026-01-04T12:00")
    await solve(w, w.alice, 4)
    await solve(w, w.carol, 5)
    await w.wait_until("2026-01-05T09:00")
    await solve(w, w.bob, 1)
    await w.wait(4 * 3600)
    assert "🥇 bob · 13\n🥈 alice · 12" in text(posts(w)[-1])
    assert ["champion" in await w.stats(person) for person in (w.alice, w.bob)] == [False, True]


async def test_neither_a_reset_nor_playing_unlisted_silences_it(w, admin):
    await w.click(w.alice, await daily_settings(w, w.alice), "On")
    await w.wait(6 * DAY)
    await solve(w, w.alice)
    await w.forge(admin, await w.show(admin, "transwordle-admin"), "tw:admin-reset!")
    await w.wait(4 * DAY)
    assert len(posts(w)) == 10


async def test_it_follows_the_servers_language(w, admin):
    await choose(admin, await w.show(admin, "transwordle-admin"), "admin-language", "nb")
    await w.wait(DAY)
    assert labels(w.newest_board()) == ["Spill", "Lær å spille"]


async def test_touching_the_panel_drops_no_post(w, admin):
    await choose(admin, await morning_panel(w, admin), "morning-hour", "10")
    await w.wait_until("2026-01-02T09:00")
    await choose(admin, await morning_panel(w, admin), "morning-hour", "8")
    await w.wait(60)
    assert len(posts(w)) == 1


async def test_a_podium_whose_post_failed_comes_with_the_next(w, admin):
    await solve(w, w.alice)
    await w.wait_until("2026-01-05T07:00")
    w.env.inject_error("POST", "/channels/*/messages", status=403, code=50013)
    await w.wait(7200)
    await w.click(admin, await morning_panel(w, admin), "Turn on")
    await w.wait(DAY)
    assert "week 1" in text(posts(w)[-1])
