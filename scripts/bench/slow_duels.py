"""What 100,000 open slow duels add to start-up and to memory."""

import asyncio
import sqlite3
import time
from contextlib import closing
from random import Random
from statistics import median

from bot.engine import Game, load_words
from bot.features.duels import slow_turns
from bot.store import games, notices, upgrade
from bot.store.games import GameRow
from bot.store.records import DAY_SECONDS, Player, Seat
from scripts.bench.figures import Setup, report
from scripts.loopback.people import People
from scripts.loopback.process import Bot
from scripts.loopback.server import Discord

DUELS = 100_000


def _fill(bot: Bot) -> None:
    """With deadlines spread over the next day, and the notices that were due sent."""
    random, now, words = Random(1), time.time(), load_words("en")
    with closing(sqlite3.connect(bot.database)) as db, db:
        for game_id in range(1, DUELS + 1):
            seats = [Seat(side, Player(10**17 + 2 * game_id + side, "p")) for side in (0, 1)]
            games.create(db, GameRow(game_id, "slow", Game.duel(words, min), seats), now)
            deadline = now + random.uniform(0, DAY_SECONDS)
            slow_turns.begin(db, game_id, now, deadline)
            notices.cancel(db, slow_turns.BEGAN_NOTICE, game_id)
            if deadline < now + slow_turns.LAST_HOUR:
                notices.cancel(db, slow_turns.WARNING_NOTICE, game_id)
        slow_turns.note_alive(db, now)


async def _start(bot: Bot) -> tuple[float, float]:
    began = time.monotonic()
    async with bot.running():
        await People(bot.discord).slash(1, "transwordle help")
        seconds = time.monotonic() - began
        await asyncio.sleep(20)  # in which some of the turns run out
        return seconds, bot.megabytes()


async def measure(setup: Setup) -> None:
    async with Discord() as discord:
        empty, full = Bot(discord, setup.folder), Bot(discord, setup.folder / "full")
        full.folder.mkdir()
        for bot in (empty, full):
            upgrade.prepare(bot.database)
        _fill(full)
        runs = [(await _start(empty), await _start(full)) for _ in range(3)]
        ((skipped,),) = full.sql("SELECT count(*) FROM games WHERE moves != ''")
    report("turns that ran out meanwhile", skipped, least=1)
    report("start-up with none, s", median(none[0] for none, _ in runs))
    report("start-up added, s", median(many[0] - none[0] for none, many in runs), most=1)
    report("memory with none, MB", median(none[1] for none, _ in runs))
    report("memory added, MB", median(many[1] - none[1] for none, many in runs), most=20)
