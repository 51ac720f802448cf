"""Leaderboards, stats and start-up with 100,000 players and 1,000,000 finished games."""

import asyncio
import itertools
import sqlite3
import time
from bisect import bisect
from contextlib import closing
from random import Random
from unittest.mock import patch

from bot.store import files, upgrade
from bot.store.periods import Period
from bot.store.standings import Order
from scripts.bench.figures import Setup, p99, report
from scripts.loopback.people import MISSES, People, text
from scripts.loopback.process import Bot
from scripts.loopback.server import GUILD_ID, Discord

PLAYERS, GAMES, LIVE = 100_000, 1_000_000, 5000
FIRST = 10**17  # the id of the keenest player

# The worst case: everyone is ranked, this week, in one server.
_FILL = f"""
CREATE TEMP TABLE n AS WITH RECURSIVE c(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM c
    WHERE i < {GAMES - 1} + {{live}})
SELECT i, i < {GAMES} AS over,
    CASE WHEN i >= {GAMES} THEN 'friendly' WHEN i % 3 THEN 'ranked' ELSE 'solo' END AS kind,
    {FIRST} + CASE WHEN i >= {GAMES} THEN (i - {GAMES}) * 2 WHEN i % {{keenest_share}} = 0 THEN 0
        ELSE i * 7919 % {PLAYERS} END AS player FROM c;
INSERT INTO players (id, name, mu, sigma, rated_duels)
    SELECT {FIRST} + i, 'player ' || i, 25, 3, 13 FROM n WHERE i < {PLAYERS};
INSERT INTO games (id, kind, language, words_version, first, moves, trail, termination, winner,
    started_at, moved_at) SELECT i + 1, kind, 'en', '', 0, 'crane moist plant house',
    'light brave stone house' || iif(over, '', ' dream'), iif(over, 'solved', NULL),
    iif(over, 0, NULL), i, i FROM n;
INSERT INTO seats (player_id, game_id, side, kind, guild_id, opponent_id, result, guesses)
    SELECT {FIRST} + (player - {FIRST} + side) % {PLAYERS}, i + 1, side, kind, {GUILD_ID},
    iif(kind = 'solo', NULL, {FIRST} + (player - {FIRST} + 1 - side) % {PLAYERS}),
    iif(over, iif(side, 'loss', 'win'), NULL), 4
    FROM n, (SELECT 0 AS side UNION SELECT 1) WHERE side = 0 OR kind != 'solo' ORDER BY 1, 2;
"""


def fill(bot: Bot, keenest_share: int = 200, live: int = LIVE) -> None:
    """In the first format, so that the migrations can be timed."""
    with patch.object(files, "migrations", return_value=files.migrations()[:1]):
        upgrade.prepare(bot.database)
    random = Random(1)
    totals = [
        (FIRST + n, random.randrange(14), random.randrange(14), round(random.gauss(1000, 150)))
        for n in range(PLAYERS)
    ]
    with closing(sqlite3.connect(bot.database)) as db, db:
        db.executescript(_FILL.format(keenest_share=keenest_share, live=live))
        for period, guild in itertools.product(Period, (0, GUILD_ID)):
            board = (period.key(time.time()), guild)
            db.executemany(
                "INSERT INTO standings VALUES (?, ?, ?, ?, ?, ?)", (board + t for t in totals)
            )
        db.execute("INSERT INTO hidden_players VALUES (?, ?)", (GUILD_ID, FIRST + 7))
        for game_id in range(GAMES + 1, GAMES + live + 1):  # with expired tokens: the slow route
            message = bot.discord.new_message(str(game_id), {})
            db.execute(
                "INSERT INTO screens VALUES (?1, ?1, NULL, ?2, ?1, ?3, 0, 1, NULL, NULL, NULL)",
                (game_id, GUILD_ID, message["id"]),
            )


async def measure(setup: Setup) -> None:
    async with Discord() as discord:
        bot, people = Bot(discord, setup.folder, turn_seconds=3600), People(discord)
        fill(bot)
        began = time.monotonic()
        upgrade.prepare(bot.database)
        report("migrating from format 1, s", time.monotonic() - began, most=60)
        report("database, MB", bot.database.stat().st_size / 1e6)
        began = time.monotonic()
        async with bot.running():
            await people.slash(1, "transwordle help")
            report("from start to the first answer, s", time.monotonic() - began, most=5)
            await asyncio.sleep(20)
            edits = [at for at, method, _ in discord.calls if method == "PATCH"]
            busiest = max(bisect(edits, at + 1) - n for n, at in enumerate(edits))
            report("most edits in one second", busiest, most=50)
            await _reports(people)


async def keep_moving(mover: People) -> None:
    for who in itertools.count(2):
        board = await mover.solo(who)
        for word in MISSES[:10]:
            await mover.guess(who, board, word)
            await asyncio.sleep(0.005)


async def _reports(people: People) -> None:
    """Timed from the interaction to its answer, while someone else keeps guessing."""
    mover, callers = People(people.discord), itertools.count(FIRST + PLAYERS - 1, -97)

    moving = asyncio.create_task(keep_moving(mover))
    await asyncio.sleep(3)
    report("a move alone p99, ms", 1000 * p99(mover.waits))
    people.waits.clear()
    mover.waits.clear()
    for _, by, scope, period in itertools.product(range(10), Order, ("server", "global"), Period):
        who = next(callers)
        page = people.shown(
            await people.slash(who, "leaderboard", by=by.value, scope=scope, period=period.value)
        )
        controls = page["components"][0]["components"][-2]
        controls["components"] = controls["components"][-1:]  # leaves the button for the last page
        await people.click(who, page, "top")
        assert "page 10,000 of 10,000" in text(page)
    report("slowest leaderboard page, first or last, ms", 1000 * max(people.waits), most=50)
    people.waits.clear()
    for _ in range(50):
        for player in (FIRST, next(callers)):
            card = people.shown(
                await people.slash(next(callers), "transwordle stats", player=player)
            )
            assert "global rank" in text(card)
    report("slowest stats card, ms", 1000 * max(people.waits), most=50)
    report("a move meanwhile p99, ms", 1000 * p99(mover.waits))
    moving.cancel()
