"""Every server's morning post due at the same moment, while duels are being played."""

import asyncio
import gc
import math
import sqlite3
import time
from bisect import bisect
from collections import deque
from contextlib import closing, suppress
from random import Random
from statistics import median

from bot.core.days import day_in
from bot.features.daily.morning_posts import Mornings
from bot.features.daily.tables import list_outcome
from bot.store import listings, schedules, upgrade
from bot.store.records import DAY_SECONDS
from bot.store.schedules import Schedule
from scripts.bench.duels import GUESS_SECONDS
from scripts.bench.figures import Setup, p99, report
from scripts.loopback.gateway import Json
from scripts.loopback.people import MISSES, People, rows, text, until
from scripts.loopback.process import Bot
from scripts.loopback.server import CHANNEL_ID, Discord

RESULTS = 4  # from yesterday, in each server
STARTING_SECONDS, RECHALLENGE_SECONDS = 15, 40
SLOWEST_POSTS_A_SECOND = 15  # below which the run gives up
FIRST_SERVER, FIRST_CHANNEL, FIRST_PLAYER, FIRST_DUELLIST = (n * 10**17 for n in range(1, 5))


def _fill(bot: Bot, servers: int) -> None:
    """In a zone where it is about noon, so that the date cannot change during the run."""
    upgrade.prepare(bot.database)
    random, now = Random(1), time.time()
    zone = f"Etc/GMT{time.gmtime(now).tm_hour - 12:+}"
    yesterday = day_in(zone, now) - 1
    with closing(sqlite3.connect(bot.database)) as db, db:
        for n in range(servers):
            guild_id = FIRST_SERVER + n
            db.execute(
                "INSERT INTO servers (id, channels, private_solo, other_servers, zone)"
                " VALUES (?, '', 0, 1, ?)",
                (guild_id, zone),
            )
            for who in range(FIRST_PLAYER + n * RESULTS, FIRST_PLAYER + (n + 1) * RESULTS):
                db.execute("INSERT INTO players (id, name) VALUES (?, ?)", (who, f"p{who}"))
                listings.join(db, guild_id, who)
                outcome = listings.Outcome(random.randint(3, 10), random.randint(1, 9), False, "en")
                list_outcome(db, who, yesterday, outcome, now)
            listings.note_played(db, guild_id, yesterday)
            schedule = Schedule(Mornings.kind, guild_id, 8, channel_id=FIRST_CHANNEL + n)
            schedules.save(db, schedule._replace(on_since=now - DAY_SECONDS), now)


def _make_due(bot: Bot, seconds: float) -> float:
    """The posts' hour has come, so their jobs alone say when. Returns that in monotonic time."""
    when, due = time.time() + seconds, time.monotonic() + seconds
    with closing(sqlite3.connect(bot.database)) as db, db:
        db.execute("UPDATE jobs SET due_at = ? WHERE kind = ?", (when, Mornings.kind))
    return due


class _Duels:
    def __init__(self, discord: Discord) -> None:
        self.moves: list[tuple[float, float]] = []  # when each was sent, and how long it took
        self.lost = 0
        self.end = math.inf
        self._people, self._random = People(discord), Random(1)

    async def play(self, number: int) -> None:
        await asyncio.sleep(self._random.uniform(0, GUESS_SECONDS))
        host = FIRST_DUELLIST + 2 * number
        played: list[str] = []
        try:
            board = await self._people.duel(host, host + 1, CHANNEL_ID + number)
            moment = time.monotonic()
            while (moment := moment + GUESS_SECONDS) < self.end:
                await asyncio.sleep(moment - time.monotonic())
                # No word twice, since a long board leaves out repeats.
                played.append(MISSES[(number + 97 * len(played)) % len(MISSES)])
                sent = (await self._people.move(board, played[-1])).sent
                self.moves.append((sent, time.monotonic() - sent))
                shown = rows(board)  # a long duel shows only its last rows
                if not shown or shown != played[-len(shown) :] or "timed out" in text(board):
                    raise LookupError("the board does not show the move")
        except (TimeoutError, LookupError):
            self.lost += 1

    def milliseconds(self, start: float, stop: float) -> list[float]:
        return [1000 * wait for sent, wait in self.moves if start <= sent < stop]


async def measure(setup: Setup) -> None:
    posts: dict[int, list[Json]] = {FIRST_CHANNEL + n: [] for n in range(setup.servers)}
    arrivals: list[float] = []

    def watch(message: Json) -> None:
        if (channel_id := int(message["channel_id"])) in posts:
            posts[channel_id].append(message)
            arrivals.append(time.monotonic())

    async with Discord() as discord:
        bot, duels = Bot(discord, setup.folder), _Duels(discord)
        discord.latency, discord.on_message, discord.calls = 0.05, watch, deque()
        discord.gateway.guilds += [
            {"id": str(FIRST_SERVER + n), "name": "server"} for n in range(setup.servers)
        ]
        _fill(bot, setup.servers)
        due = _make_due(bot, STARTING_SECONDS + GUESS_SECONDS + RECHALLENGE_SECONDS)
        gc.disable()  # a pause in this process would be charged to the bot
        async with bot.running():
            await asyncio.sleep(due - RECHALLENGE_SECONDS - GUESS_SECONDS - time.monotonic())
            playing = asyncio.gather(*map(duels.play, range(setup.morning_duels)))
            patience = due - time.monotonic() + 10 + setup.servers / SLOWEST_POSTS_A_SECOND
            with suppress(TimeoutError):
                await until(lambda: len(arrivals) >= setup.servers, patience)
            done = time.monotonic()
            duels.end = done + RECHALLENGE_SECONDS
            await playing
            report("memory, MB", bot.megabytes())
        gc.enable()

    # Discord does not count an interaction's answers, or calls by its token.
    by_token = ("/interactions/", "/webhooks/")
    counted = [at for at, _, path in discord.calls if not path.startswith(by_token)]
    busiest = max(bisect(counted, at + 1) - n for n, at in enumerate(counted))
    complete = sum(
        len(sent) == 1 and f"p{FIRST_PLAYER + n * RESULTS}" in text(sent[0])
        for n, sent in enumerate(posts.values())
    )
    report("thousands of servers", setup.servers / 1000)
    report("servers without exactly one post of their results", setup.servers - complete, most=0)
    report("most requests in one second", busiest, most=50)
    report("from due to the last post, s", done - due)
    report("live duels", setup.morning_duels)
    report("duels with a lost move or answer", duels.lost, most=0)
    _compare(duels, due, done)


def _compare(duels: _Duels, due: float, done: float) -> None:
    """With the time both before and after the posts, since boards grow as a duel goes on."""
    before = duels.milliseconds(due - RECHALLENGE_SECONDS, due)
    during, after = duels.milliseconds(due, done), duels.milliseconds(done, duels.end)
    for name, figure in (("median", median), ("p99", p99)):
        for when, waits in (("before", before), ("during", during), ("after", after)):
            report(f"{len(waits)} moves {when} the posts, {name}, ms", figure(waits))
        ratio = figure(during) / figure(before + after)
        report(f"a move's {name} with posts, as a ratio to without", ratio, most=1.25)
