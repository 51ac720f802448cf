"""The real process under load, with tiles on and every move committed."""

import asyncio
import gc
import itertools
import sys
import time
from collections.abc import Awaitable, Callable
from random import Random
from statistics import median

from bot.engine import load_words
from scripts.bench.figures import Setup, p99, report
from scripts.loopback import baseline_bot
from scripts.loopback.gateway import Json
from scripts.loopback.people import MISSES, People, button, clues, rows, text, to_guess
from scripts.loopback.process import Bot
from scripts.loopback.server import CHANNEL_ID, Discord
from scripts.simulation import careful

AT_ONCE = 50
GUESS_SECONDS, TURN_SECONDS = 20, 45
FILLING_SECONDS, LOAD_SECONDS = 100, 140
IDLE_DUELS = 250  # beside the others, so that there are timeouts to measure
_ids = itertools.count(10**18)


async def _crowd(total: int, visit: Callable[[], Awaitable[None]]) -> None:
    left = iter(range(total))

    async def one_after_another() -> None:
        for _ in left:
            await visit()

    await asyncio.gather(*(one_after_another() for _ in range(AT_ONCE)))


async def _cost(
    bot: Bot, visits: int, visit: Callable[[People], Awaitable[None]]
) -> tuple[float, float]:
    """Milliseconds of CPU an interaction, and interactions a second."""
    async with bot.running():
        await _crowd(visits // 10, lambda: visit(People(bot.discord)))  # warm up
        people, used, began = People(bot.discord), bot.cpu_seconds(), time.monotonic()
        await _crowd(visits, lambda: visit(people))
        count = len(people.waits)
        return 1000 * (bot.cpu_seconds() - used) / count, count / (time.monotonic() - began)


async def cpu(setup: Setup) -> None:
    random, words, strategy = Random(1), load_words("en"), careful(0.5)

    async def click(people: People) -> None:
        who = next(_ids)
        board = people.shown(await people.slash(who, "play"))
        for _ in range(200):
            await people.click(who, board, "noop")

    async def play(people: People) -> None:
        who = next(_ids)
        board = await people.solo(who)
        while button(board, "guess"):
            await people.guess(who, board, strategy(words, clues(board), random))

    runs = []
    for _ in range(5):
        async with Discord() as discord:
            baseline = Bot(discord, setup.folder)
            baseline.command = (sys.executable, baseline_bot.__file__)
            runs.append(
                (
                    await _cost(baseline, 50, click),
                    await _cost(Bot(discord, setup.folder), 1000, play),
                )
            )
    report("baseline, ms of CPU an interaction", median(theirs[0] for theirs, _ in runs))
    report("solo games, ms of CPU an interaction", median(ours[0] for _, ours in runs))
    report("ratio", median(ours[0] / theirs[0] for theirs, ours in runs), most=1.25)
    report("interactions a second, flat out", median(ours[1] for _, ours in runs))


async def duels(setup: Setup) -> None:
    gc.disable()  # a pause in this process would be charged to the bot
    lost, late, random = 0, [], Random(1)
    due: dict[str, tuple[float, int | None]] = {}

    def watch(board: Json) -> None:
        if board["id"] in due and to_guess(board) != due[board["id"]][1]:
            late.append(time.monotonic() - due.pop(board["id"])[0])

    async def duel(number: int, idle: bool) -> None:
        nonlocal lost
        # Fewer begin as more are being played, which keeps the load even. Idle duels begin
        # last, or they would run out of skips.
        await asyncio.sleep(
            FILLING_SECONDS * (random.uniform(0.6, 1) if idle else random.triangular(0, 1, 0))
        )
        try:
            board = await people.duel(next(_ids), next(_ids), CHANNEL_ID + number)
            moment, played = time.monotonic() + random.uniform(0, GUESS_SECONDS), []
            while moment < end:
                await asyncio.sleep(moment - time.monotonic())
                played.append(random.choice(MISSES))
                sent = await people.move(board, played[-1])
                if idle:  # the turn cannot have begun before the guess was sent
                    due[board["id"]] = (sent.sent + TURN_SECONDS, to_guess(board))
                moment += TURN_SECONDS + 5 if idle else GUESS_SECONDS
            lost += rows(board) != played or (not idle and "timed out" in text(board))
        except (TimeoutError, LookupError):
            lost += 1

    async with Discord() as discord, (bot := Bot(discord, setup.folder)).running():
        people, discord.latency, discord.on_message = People(discord), 0.05, watch
        end = time.monotonic() + FILLING_SECONDS + LOAD_SECONDS
        playing = asyncio.gather(
            *(duel(n, n >= setup.duels) for n in range(setup.duels + IDLE_DUELS))
        )
        await asyncio.sleep(FILLING_SECONDS)
        people.waits.clear()
        used = bot.cpu_seconds()
        await playing
        report("live duels", setup.duels)
        report("interactions a second", len(people.waits) / LOAD_SECONDS)
        report("share of one core", (bot.cpu_seconds() - used) / LOAD_SECONDS)
        report("duels with a lost move or answer", lost, most=0)
        report("acknowledgement p99, ms", 1000 * p99(people.waits), most=300)
        report(f"lateness of {len(late)} timeouts on the board p99, ms", 1000 * p99(late), most=250)
        report("memory, MB", bot.megabytes(), most=150)
    gc.enable()


async def memory(setup: Setup) -> None:
    async def play() -> None:
        who, people = next(_ids), People(discord)
        board = await people.solo(who)
        await people.click(who, board, "guess")  # and dismiss the modal
        await people.leave(who, board)

    async with Discord() as discord, (bot := Bot(discord, setup.folder)).running():
        sizes = []
        for _ in range(20):
            await _crowd(5000, play)
            await asyncio.sleep(0.5)
            discord.messages.clear()
            discord.interactions.clear()
            discord.readers.clear()
            sizes.append(bot.megabytes())
        ((finished,),) = bot.sql("SELECT count(*) FROM games WHERE termination IS NOT NULL")
        report(
            "thousands of finished games, each with a dismissed modal", finished / 1000, least=100
        )
        report("memory after 20,000, MB", sizes[3])
        report("memory after 100,000, MB", sizes[-1], most=150)
        report("growth between them, MB", sizes[-1] - sizes[3], most=5)
