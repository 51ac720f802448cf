"""Finding the pairs among 10,000 players in the queue. Starting their duels is paced, and apart."""

import asyncio
import gc
import time
from collections.abc import Callable
from random import Random
from statistics import median

from bot.core.assembly import Core
from bot.core.place import Place
from bot.engine.words import languages
from bot.features.duels.pairing.invite import Invite
from bot.features.duels.pairing.matching import Matching
from bot.runtime.scheduler import Scheduler
from bot.store.database import Database
from bot.store.pairs import Meeting
from bot.store.records import Skill
from scripts.bench.figures import Setup, report
from scripts.staging import offline_features

WAITING = 10_000


async def measure(setup: Setup) -> None:
    db, scheduler, random = (
        await Database(setup.folder / "bot.db").open(),
        Scheduler(time.time),
        Random(1),
    )
    core = Core(db, scheduler, random)
    duels = offline_features(core).duels
    await core.load()
    await duels.load()
    matching = Matching(scheduler, core.servers, core.sanctions, duels.pair_limit)

    async def join(number: int) -> Invite:
        place = Place(number, number, None, core.servers[number], "en", False, False)
        return await duels.queue.join(await core.players.get(number, "name"), place, None)

    tickets = await asyncio.gather(*map(join, range(1, WAITING + 1)))
    await scheduler.stop(0)  # or its own rounds would match them
    gc.set_threshold(20_000)  # as in the running bot

    async def case(name: str, pairs: int, change: Callable[[Invite], None]) -> None:
        for ticket in tickets:
            ticket.posted = True
            change(ticket)
        found, seconds, slices = zip(
            *[await _round(matching, tickets) for _ in range(5)], strict=True
        )
        report(f"{name}: pairs", found[0], least=0.99 * pairs, most=pairs)
        report(f"{name}: a round, median of five, ms", 1000 * median(seconds), most=200)
        report(f"{name}: its longest slice, ms", 1000 * median(slices), most=10)

    def vary(ticket: Invite) -> None:
        ticket.host.skill = Skill(random.gauss(25, 5), 3, 20)
        count = random.randint(2, 3) if random.random() < 0.2 else 1
        ticket.languages = frozenset(random.sample(sorted(languages()), count))
        ticket.meetings = [Meeting(random.randrange(WAITING), scheduler.today()) for _ in range(5)]

    await case("all alike", WAITING // 2, lambda _: None)
    await case("mixed ratings, languages and histories", WAITING // 2, vary)
    closing = (core.servers.change(t.host.id, other_servers=False) for t in tickets)
    await asyncio.gather(*closing)
    await case("each in a server that keeps to itself", 0, lambda _: None)

    def share_a_server(ticket: Invite) -> None:
        ticket.guild_id = (ticket.host.id + 1) // 2
        ticket.languages = frozenset({("en", "nb")[ticket.host.id % 2]})

    await case("two in each, with no language in common", 0, share_a_server)
    await db.close()


async def _round(matching: Matching, tickets: list[Invite]) -> tuple[int, float, float]:
    began = last = time.perf_counter()
    pairing, longest = asyncio.create_task(matching.pairs(tickets)), 0.0
    while not pairing.done():
        await asyncio.sleep(0)
        longest, last = max(longest, time.perf_counter() - last), time.perf_counter()
    return len(pairing.result()), last - began, longest
