"""Live duels on the real process: as many as fit, twice that, and through an outage."""

import asyncio
import gc
import time
from bisect import bisect
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from random import Random

from scripts.bench.figures import Setup, p99, report
from scripts.bench.load import baseline_rate, new_id
from scripts.loopback.gateway import Json
from scripts.loopback.people import MISSES, People, TurnedAway, rows, text, to_guess
from scripts.loopback.process import Bot
from scripts.loopback.server import CHANNEL_ID, Discord, Fault

GUESS_SECONDS, TURN_SECONDS = 20, 45
FILLING_SECONDS, LOAD_SECONDS = 160, 120
IDLE_DUELS = 250  # beside the others, so that there are timeouts to measure
OUTAGE_DUELS, OUTAGE_SECONDS = 5000, 1200
_SHARE_ASKED, _SHARE_WANTED = 0.6, 0.45  # of the baseline's flat-out rate


@dataclass
class Crowd:
    """Each duel has a click and a guess every 20 seconds. Whoever is turned away asks again."""

    people: People
    began: float = field(default_factory=time.monotonic)
    random: Random = field(default_factory=lambda: Random(1))
    admitted: int = 0
    lost: int = 0
    turned_away: int = 0
    unanswered: int = 0
    lateness: list[float] = field(default_factory=list)
    _due: dict[str, tuple[float, int | None]] = field(default_factory=dict)

    def watch(self, board: Json) -> None:
        if board["id"] in self._due and to_guess(board) != self._due[board["id"]][1]:
            self.lateness.append(time.monotonic() - self._due.pop(board["id"])[0])

    async def duel(self, number: int, *, idle: bool = False, asks_until: float) -> None:
        # Fewer begin as more are being played, which keeps the load even. Those that will idle
        # begin while there is room.
        random = self.random
        share = random.uniform(0, 0.2) if idle else random.triangular(0, 0.9, 0)
        await asyncio.sleep(FILLING_SECONDS * share)
        if board := await self.admit(number, self.began + asks_until):
            try:
                await self._play(board, idle)
            except (TimeoutError, LookupError):
                self.lost += 1

    async def admit(self, number: int, until: float) -> Json | None:
        while True:
            try:
                board = await self.people.duel(new_id(), new_id(), CHANNEL_ID + number)
            except TurnedAway:
                self.turned_away += 1
            except (TimeoutError, LookupError):
                self.unanswered += 1
            else:
                self.admitted += 1
                return board
            if time.monotonic() + (pause := self.random.uniform(30, 90)) > until:
                return None
            await asyncio.sleep(pause)  # about the minute that they are told

    async def _play(self, board: Json, idle: bool) -> None:
        moment, played = time.monotonic() + self.random.uniform(0, GUESS_SECONDS), []
        while moment < self.began + FILLING_SECONDS + LOAD_SECONDS:
            await asyncio.sleep(moment - time.monotonic())
            played.append(self.random.choice(MISSES))
            sent = await self.people.move(board, played[-1])
            if idle and moment > self.began + FILLING_SECONDS:
                # The turn cannot have begun before the guess was sent.
                self._due[board["id"]] = (sent.sent + TURN_SECONDS, to_guess(board))
                moment += TURN_SECONDS + 5
            else:
                moment += GUESS_SECONDS
        if rows(board) != played:  # an answer that was only acknowledged follows as an edit
            await asyncio.sleep(5)
        self.lost += rows(board) != played or (not idle and "timed out" in text(board))


@asynccontextmanager
async def _staged(setup: Setup) -> AsyncIterator[tuple[Bot, Crowd]]:
    gc.disable()  # a pause in this process would be charged to the bot
    async with Discord() as discord, (bot := Bot(discord, setup.folder)).running():
        crowd = Crowd(People(discord))
        discord.latency, discord.on_message = 0.05, crowd.watch
        yield bot, crowd


async def steady(setup: Setup) -> None:
    flat_out = await baseline_rate(setup)
    count = setup.duels or round(_SHARE_ASKED * flat_out * GUESS_SECONDS / 2)
    async with _staged(setup) as (bot, crowd):
        playing = asyncio.gather(
            *(
                crowd.duel(n, idle=n >= count, asks_until=FILLING_SECONDS)
                for n in range(count + IDLE_DUELS)
            )
        )
        await asyncio.sleep(FILLING_SECONDS)
        (waits := crowd.people.waits).clear()
        used = bot.cpu_seconds()
        await playing
        report("duels asked for", count + IDLE_DUELS)
        report("live duels", crowd.admitted)
        report("interactions a second", rate := len(waits) / LOAD_SECONDS)
        report("share of the baseline's rate", rate / flat_out, least=_SHARE_WANTED)
        report("share of one core", (bot.cpu_seconds() - used) / LOAD_SECONDS)
        report("duels with a lost move or answer", crowd.lost, most=0)
        report("acknowledgement p99, ms", 1000 * p99(waits), most=300)
        report("timeouts", len(crowd.lateness), least=IDLE_DUELS)
        report("their lateness p99, ms", 1000 * p99(crowd.lateness), most=250)
        report("memory, MB", bot.megabytes(), most=150)


async def overload(setup: Setup) -> None:
    """No more fit than three quarters of the baseline's rate would serve."""
    count = 2 * (setup.duels or round(0.75 * await baseline_rate(setup) * GUESS_SECONDS / 2))
    async with _staged(setup) as (_, crowd):
        until = FILLING_SECONDS + LOAD_SECONDS
        await asyncio.gather(*(crowd.duel(n, asks_until=until) for n in range(count)))
        report("duels asked for", count)
        report("admitted", crowd.admitted, most=count / 2)
        report("times turned away", crowd.turned_away, least=1)
        report("newcomers without an answer", crowd.unanswered, most=0)
        report("admitted duels with a lost move, answer or turn", crowd.lost, most=0)
        report("acknowledgement p99, ms", 1000 * p99(crowd.people.waits))
        report("the slowest, ms", 1000 * max(crowd.people.waits))
        ended = time.monotonic()
        while not await crowd.admit(0, 0) and time.monotonic() < ended + 120:  # noqa: ASYNC110
            await asyncio.sleep(1)
        report("from the load's end to a new duel, s", time.monotonic() - ended, most=30)


async def outage(setup: Setup) -> None:
    """Every edit is answered 429 for twenty minutes, while the duels stand idle."""
    count = setup.duels or OUTAGE_DUELS
    async with _staged(setup) as (bot, crowd):
        discord, asked = crowd.people.discord, []
        for number in range(count):
            asked.append(asyncio.create_task(crowd.admit(number, time.monotonic() + 300)))
            await asyncio.sleep(0.012)
        boards = [board for board in await asyncio.gather(*asked) if board]
        discord.fault = lambda method, _: Fault(status=429) if method == "PATCH" else None
        await asyncio.sleep(15)  # for the skips that were under way
        skips = "SELECT sum(length(moves)), count(termination) FROM games"
        before = bot.sql(skips)
        await asyncio.sleep(OUTAGE_SECONDS - 15)
        report("live duels", len(boards), least=count)
        report("turns lost in the outage", int(bot.sql(skips) != before), most=0)
        stale, ended = {board["id"] for board in boards}, time.monotonic()
        discord.fault, discord.on_message = (
            lambda *_: None,
            lambda board: stale.discard(board["id"]),
        )
        while stale and time.monotonic() < ended + 900:  # noqa: ASYNC110
            await asyncio.sleep(1)
        refused = discord.refused_at
        worst = max(bisect(refused, at + 600) - n for n, at in enumerate(refused))
        report("most refused requests in ten minutes", worst, most=5000)
        report("boards that never caught up", len(stale), most=0)
        report("from its end to the last board, s", time.monotonic() - ended)
