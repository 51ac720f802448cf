"""Overload, the budget of refused requests and the metrics, on the real process."""

import asyncio
import re
import signal
import socket
from contextlib import suppress

import aiohttp
import pytest
from prometheus_client.parser import text_string_to_metric_families

from scripts.loopback.people import MISSES, TurnedAway, rows, to_guess, until
from scripts.loopback.server import CHANNEL_ID, Fault


@pytest.fixture
async def get(bot):
    with socket.create_server(("127.0.0.1", 0)) as free:
        address = bot.environment["TRANSWORDLE_METRICS"] = f"127.0.0.1:{free.getsockname()[1]}"
    async with aiohttp.ClientSession() as session:

        async def fetch(path):
            async with session.get(f"http://{address}{path}") as response:
                return response.status, await response.text()

        yield fetch


async def metrics(get):
    page = (await get("/metrics"))[1]
    assert not re.search(r"\d{15}(?!\d*e)", re.sub(r"\d+\.\d+", "", page)), "no ids"
    samples = [s for family in text_string_to_metric_families(page) for s in family.samples]
    return {
        " ".join([s.name.removeprefix("transwordle_"), *s.labels.values()]): s.value
        for s in samples
    }


async def eventually(check):
    async with asyncio.timeout(30):
        while not await check():  # noqa: ASYNC110 (the other side is another process)
            await asyncio.sleep(0.1)


async def test_a_starved_bot_turns_games_away_plays_on_and_recovers(bot, people, discord, get):
    async def starve():
        while True:
            bot.process.send_signal(signal.SIGSTOP)
            try:
                await asyncio.sleep(0.25)
            finally:
                bot.process.send_signal(signal.SIGCONT)
            await asyncio.sleep(0.05)

    async def busy(wanted):
        return (await metrics(get))["busy"] == wanted

    async def health(wanted):
        return (await get("/healthz"))[0] == wanted

    async with bot.running():
        board = await people.duel(10**17, 10**17 + 1)
        starving = asyncio.create_task(starve())
        await eventually(lambda: busy(1))
        with pytest.raises(TurnedAway):
            await people.duel(3, 4)
        await people.move(board, MISSES[0])
        await until(lambda: rows(board) == MISSES[:1])
        assert await health(200)
        starving.cancel()
        await eventually(lambda: busy(0))
        await people.duel(3, 4)
        found = await metrics(get)
        assert (found["live_games friendly"], found["games_turned_away_total"]) == (2, 1)
        assert found["acknowledgement_seconds_count"] >= 6
        assert found["loop_lag_seconds_sum"] > 0.5
        with bot.disk_full():
            await people.move(board, MISSES[1])
            assert await health(503)
        await people.move(board, MISSES[1])
        assert await health(200)
        await discord.gateway.shards[0].drop()
        await eventually(lambda: health(503))


async def test_answers_that_are_all_refused_stop_far_short_of_a_ban(bot, people, discord, get):
    async def held_back():
        found = await metrics(get)
        return found["held_back_requests_total"] and found["refused_requests_total 429"] > 1000

    async with bot.running():
        board = await people.solo(1)
        discord.fault = lambda *_: Fault(status=429, retry_after=0.01)
        for who in range(2, 502):  # five tries at an answer and five at an acknowledgement each
            await discord.interact(3, who, {"custom_id": "tw:none", "component_type": 2}, 0, board)
            await asyncio.sleep(0.002)
        await eventually(held_back)
        await asyncio.sleep(1)
        assert len(discord.refused_at) < 1800
        discord.fault = lambda *_: None
        await asyncio.sleep(1)
        await people.guess(1, board, MISSES[0])
        assert rows(board) == MISSES[:1]


async def test_a_global_429_pauses_every_edit_but_no_answer(bot, people, discord):
    async with bot.running():
        boards = [await people.duel(n, n + 1, CHANNEL_ID + n) for n in (1, 3)]
        faults = [Fault(status=429, retry_after=2, is_global=True)]
        discord.fault = lambda method, _: faults.pop() if faults and method == "PATCH" else None
        await people.slash(to_guess(boards[0]), "guess", CHANNEL_ID + 1, word=MISSES[0])
        await until(lambda: discord.refused_at)
        await asyncio.sleep(0.3)
        await people.slash(to_guess(boards[1]), "guess", CHANNEL_ID + 3, word=MISSES[0])
        await until(lambda: all(map(rows, boards)))
    (paused_at,) = discord.refused_at
    later = [at for at, method, _ in discord.calls if method == "PATCH" and at > paused_at]
    assert min(later) >= paused_at + 1.9


async def test_a_port_in_use_is_named(bot):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        bot.environment["TRANSWORDLE_METRICS"] = str(taken.getsockname()[1])
        status, output = await bot.run()
    assert (status, "Traceback" in output) == (1, False)
    assert "Set TRANSWORDLE_METRICS to a free port" in output


async def test_a_silent_gateway_shows_in_the_check(bot, people, discord):
    async with bot.running():
        panel = people.shown(await people.slash(1, "transwordle-admin"))
        discord.latency = 0.02
        sent = await people.click(1, panel, "admin-check")
        discord.gateway.silent = True
        with suppress(TimeoutError):
            await until(lambda: any(message["content"] for message in sent.followups))
    report = sent.followups[-1]["content"]
    assert re.findall(r"(\S+): (?:FAILED|not)", report) == ["gateway"]
