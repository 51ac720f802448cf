"""The real process under load, with tiles on and every move committed."""

import asyncio
import itertools
import sys
import time
from collections.abc import Awaitable, Callable
from random import Random
from statistics import median

from bot.engine import load_words
from scripts.bench.figures import Setup, report
from scripts.loopback import baseline_bot
from scripts.loopback.people import People, button, clues
from scripts.loopback.process import Bot
from scripts.loopback.server import Discord
from scripts.simulation import careful

AT_ONCE = 50
new_id = itertools.count(10**18).__next__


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


async def _baseline(setup: Setup, discord: Discord) -> tuple[float, float]:
    async def click(people: People) -> None:
        who = new_id()
        board = people.shown(await people.slash(who, "play"))
        for _ in range(200):
            await people.click(who, board, "noop")

    baseline = Bot(discord, setup.folder)
    baseline.command = (sys.executable, baseline_bot.__file__)
    return await _cost(baseline, 50, click)


async def baseline_rate(setup: Setup) -> float:
    async with Discord() as discord:
        rate = median([(await _baseline(setup, discord))[1] for _ in range(3)])
    report("baseline, interactions a second flat out", rate)
    return rate


async def cpu(setup: Setup) -> None:
    random, words, strategy = Random(1), load_words("en"), careful(0.5)

    async def play(people: People) -> None:
        who = new_id()
        board = await people.solo(who)
        while button(board, "guess"):
            await people.guess(who, board, strategy(words, clues(board), random))

    runs = []
    for _ in range(5):
        async with Discord() as discord:
            theirs = await _baseline(setup, discord)
            runs.append((theirs, await _cost(Bot(discord, setup.folder), 1000, play)))
    report("baseline, ms of CPU an interaction", median(theirs[0] for theirs, _ in runs))
    report("solo games, ms of CPU an interaction", median(ours[0] for _, ours in runs))
    report("ratio", median(ours[0] / theirs[0] for theirs, ours in runs), most=1.1)
    report("interactions a second, flat out", median(ours[1] for _, ours in runs))


async def memory(setup: Setup) -> None:
    async def play() -> None:
        who, people = new_id(), People(discord)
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
