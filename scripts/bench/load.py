"""The real process under load, with tiles on and every move committed."""

import asyncio
import itertools
import sys
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from random import Random

from bot.engine import load_words
from scripts.bench.figures import Setup, report
from scripts.loopback import baseline_bot
from scripts.loopback.people import People, button, clues
from scripts.loopback.process import Bot
from scripts.loopback.server import Discord
from scripts.simulation import careful

AT_ONCE = 50
_BURSTS = 20
new_id = itertools.count(10**18).__next__


async def _crowd(total: int, visit: Callable[[], Awaitable[None]]) -> None:
    left = iter(range(total))

    async def one_after_another() -> None:
        for _ in left:
            await visit()

    await asyncio.gather(*(one_after_another() for _ in range(AT_ONCE)))


@dataclass
class _Meter:
    bot: Bot
    visit: Callable[[People], Awaitable[None]]
    visits: int  # in a burst, which lasts a second or two
    interactions: int = 0
    cpu_seconds: float = 0
    seconds: float = 0

    async def burst(self, *, counted: bool) -> None:
        people, used, began = People(self.bot.discord), self.bot.cpu_seconds(), time.monotonic()
        await _crowd(self.visits, lambda: self.visit(people))
        if counted:
            self.interactions += len(people.waits)
            self.cpu_seconds += self.bot.cpu_seconds() - used
            self.seconds += time.monotonic() - began

    @property
    def milliseconds(self) -> float:
        return 1000 * self.cpu_seconds / self.interactions


@asynccontextmanager
async def _baseline(setup: Setup) -> AsyncIterator[_Meter]:
    async def click(people: People) -> None:
        who = new_id()
        board = people.shown(await people.slash(who, "play"))
        for _ in range(25):
            await people.click(who, board, "noop")

    async with Discord() as discord:
        baseline = Bot(discord, setup.folder)
        baseline.command = (sys.executable, baseline_bot.__file__)
        async with baseline.running():
            yield _Meter(baseline, click, AT_ONCE)


async def baseline_rate(setup: Setup) -> float:
    async with _baseline(setup) as baseline:
        for burst in range(_BURSTS // 2):
            await baseline.burst(counted=burst > 0)
    rate = baseline.interactions / baseline.seconds
    report("baseline, interactions a second flat out", rate)
    return rate


async def cpu(setup: Setup) -> None:
    """In turns, since a shared machine's speed changes from one minute to the next."""
    random, words, strategy = Random(1), load_words("en"), careful(0.5)

    async def play(people: People) -> None:
        who = new_id()
        board = await people.solo(who)
        while button(board, "guess"):
            await people.guess(who, board, strategy(words, clues(board), random))

    async with (
        _baseline(setup) as theirs,
        Discord() as discord,
        (bot := Bot(discord, setup.folder)).running(),
    ):
        ours = _Meter(bot, play, 2 * AT_ONCE)
        for burst in range(_BURSTS):
            for meter in (theirs, ours):
                await meter.burst(counted=burst > 0)
    ((played,),) = bot.sql("SELECT count(*) FROM games")
    report("games turned away, which would cost less", _BURSTS * ours.visits - played, most=0)
    report("baseline, ms of CPU an interaction", theirs.milliseconds)
    report("solo games, ms of CPU an interaction", ours.milliseconds)
    report("ratio", ours.milliseconds / theirs.milliseconds, most=1.1)


async def memory(setup: Setup) -> None:
    async def play() -> None:
        who, people = new_id(), People(discord)
        while not button(board := await people.solo(who), "guess"):  # noqa: ASYNC110
            await asyncio.sleep(1)  # the bot is busy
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
