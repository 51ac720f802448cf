"""A full race and a full arena in the real process, and how well an arena sorts its players."""

import asyncio
import heapq
import itertools
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from random import Random
from statistics import correlation, fmean, median

from bot.engine import load_words
from bot.features.tournaments import arena_scoring
from bot.features.tournaments.arena import DEFAULT_MINUTES
from bot.features.tournaments.arena_games import REST_SECONDS
from bot.features.tournaments.arena_pairing import Waiting, pair
from bot.features.tournaments.arena_scoring import WINS, Ending
from scripts.bench.figures import Setup, report
from scripts.loopback.gateway import Json
from scripts.loopback.people import People, button, clues, text, to_guess, until
from scripts.loopback.process import Bot
from scripts.loopback.server import CHANNEL_ID, Discord
from scripts.simulation import careful, duel

ARENA_MINUTES, ARENAS, ARENA_PLAYERS = 2, 40, 30
THINKING_SECONDS = (2.0, 6.0)
_ids = itertools.count(10**18)


class _Crowd:
    """People who play whatever private board they were last sent."""

    def __init__(self, discord: Discord, count: int) -> None:
        self.discord, self.people, self.random = discord, People(discord), Random(1)
        self.players = [next(_ids) for _ in range(count)]
        self.boards: dict[int, Json] = {}
        self.guesses = 0
        self.free_since: dict[int, float] = {}
        self.waits: list[float] = []  # from being ready to having a board
        discord.on_message = self._watch

    def _watch(self, message: Json) -> None:
        asyncio.get_running_loop().call_soon(self._seen, message)  # when its reader is known

    def _seen(self, message: Json) -> None:
        if (who := self.discord.readers.get(message["id"])) is None:
            return
        if button(message, "guess"):
            self.boards[who] = message
            if who in self.free_since:
                self.waits.append(max(0, time.monotonic() - self.free_since.pop(who)))
        elif self.boards.get(who) is message:
            self.free_since.setdefault(who, time.monotonic() + REST_SECONDS)

    async def open(self, kind: str, **options: float) -> Json:
        people, (host, *others) = self.people, self.players
        card = people.shown(await people.slash(host, f"transwordle {kind}", CHANNEL_ID, **options))
        for who in others:
            await people.click(who, card, "join")
        await people.click(host, card, "start")
        await until(lambda: button(card, "play"))
        return card

    async def play(self, who: int) -> None:
        words, strategy = load_words("en"), careful(0.5)
        while True:
            await asyncio.sleep(self.random.uniform(*THINKING_SECONDS))
            board = self.boards.get(who)
            if board and button(board, "guess") and to_guess(board) in (who, None):
                with suppress(LookupError):  # the round has just ended
                    await self.people.guess(who, board, strategy(words, clues(board), self.random))
                    self.guesses += 1

    async def cost(self, bot: Bot, until_done: Awaitable[None]) -> float:
        """Milliseconds of CPU a guess, with all that the game does around it."""
        used = bot.cpu_seconds()
        async with asyncio.TaskGroup() as group:
            playing = [group.create_task(self.play(who)) for who in self.players]
            await until_done
            for player in playing:
                player.cancel()
        return 1000 * (bot.cpu_seconds() - used) / self.guesses


async def _solo(bot: Bot, count: int, over: Callable[[], bool]) -> float:
    """As many people at the same pace, each of whom starts a new game after the last."""
    crowd = _Crowd(bot.discord, count)

    async def keep_starting() -> None:
        while not over():
            for who in crowd.players:
                if not button(crowd.boards.get(who, {}), "guess"):
                    await crowd.people.slash(who, "transwordle solo", private=True)
            await asyncio.sleep(1)

    return await crowd.cost(bot, keep_starting())


@asynccontextmanager
async def _running(setup: Setup, name: str) -> AsyncIterator[Bot]:
    (folder := setup.folder / name).mkdir()
    async with Discord() as discord, (bot := Bot(discord, folder)).running():
        discord.latency, discord.edits_in_five_seconds = 0.05, 5
        discord.follow_ups_a_minute = 30
        yield bot


async def _event(bot: Bot, other: Bot, kind: str, count: int, **options: float) -> None:
    """The other bot has solo games meanwhile, since a shared machine's speed keeps changing."""
    discord, crowd = bot.discord, _Crowd(bot.discord, count)
    card = await crowd.open(kind, **options)
    for who in crowd.players if kind == "arena" else ():
        crowd.free_since[who] = time.monotonic()
        await crowd.people.click(who, card, "play")

    def over() -> bool:
        return "Finished" in text(card)

    cost, solo = await asyncio.gather(crowd.cost(bot, until(over, 600)), _solo(other, count, over))
    report(f"{kind} of {count}: guesses", crowd.guesses, least=count)
    report(f"{kind}: requests answered 429", discord.rate_limited, most=0)
    report(f"{kind}: ms of CPU a guess", cost)
    report(f"{kind}: as a ratio to a solo guess", cost / solo, most=1.25)
    if kind == "arena":
        report("arena: median wait for a pairing, s", median(crowd.waits), most=5)


async def measure(setup: Setup) -> None:
    events = (("race", 50, {"rounds": 2.0}), ("arena", 200, {"minutes": float(ARENA_MINUTES)}))
    for kind, count, options in events:
        async with _running(setup, kind) as bot, _running(setup, f"beside {kind}") as other:
            await _event(bot, other, kind, count, **options)


def _simulated_arena(seed: int) -> list[int]:
    """The players, numbered from the strongest, in their final order."""
    random, words, everyone = Random(seed), load_words("en"), range(ARENA_PLAYERS)
    players = [careful(1 - 0.95 * n / (ARENA_PLAYERS - 1)) for n in everyone]
    endings: list[list[str | None]] = [[] for _ in everyone]
    points, starts = [0] * ARENA_PLAYERS, [0] * ARENA_PLAYERS
    free_at = {n: random.random() for n in everyone}
    last: dict[int, int] = {}
    results: list[tuple[float, int, Ending]] = []
    lots = random.sample(everyone, ARENA_PLAYERS)  # so that a tie favours nobody

    def order() -> list[int]:
        won = [sum(map(ended.count, WINS)) for ended in endings]
        return sorted(lots, key=lambda n: (-points[n], -won[n], endings[n].count(Ending.LOSS)))

    for now in range(0, DEFAULT_MINUTES * 60 + 1, 2):
        while results and results[0][0] <= now:
            _, n, ending = heapq.heappop(results)
            points[n] += arena_scoring.points(ending, endings[n])
            endings[n].append(ending)
        free = [(place, n) for place, n in enumerate(order()) if free_at[n] <= now]
        for two in pair([Waiting(n, place, free_at[n], [last.get(n)]) for place, n in free], False):
            sides = sorted((waiting.player_id for waiting in two), key=starts.__getitem__)
            game = duel(words, [players[n] for n in sides], 0, random)
            ends_at = now + sum(random.uniform(5, 25) for _ in game.guesses)
            for side, n in enumerate(sides):
                heapq.heappush(results, (ends_at, n, arena_scoring.ending(game, side, ())))
                free_at[n], last[n] = ends_at + REST_SECONDS, sides[1 - side]
                starts[n] += 1 - 2 * side
    return order()


async def sorting(_: Setup) -> None:
    orders = [_simulated_arena(seed) for seed in range(ARENAS)]
    correlations = [correlation(range(ARENA_PLAYERS), order) for order in orders]
    report("rank correlation of place and strength, mean", fmean(correlations))
    report("the same, in the worst arena", min(correlations))
    report("share won by one of the strongest third", fmean(order[0] < 10 for order in orders))
