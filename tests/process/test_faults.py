"""The real process against the loopback server, in real time."""

import asyncio
import re
import signal

import pytest

from scripts.loopback.people import MISSES, button, rows, text, to_guess, until
from scripts.loopback.server import EPHEMERAL, Fault
from scripts.soak.run import soak


def once(discord, fault, fragment):
    """Have the next request with `fragment` in its path go wrong, but not a ping's removal."""
    faults = [fault]
    discord.fault = lambda method, path: (
        faults.pop(0) if faults and fragment in path and method != "DELETE" else None
    )


def moves(bot):
    return [played.split() for (played,) in bot.sql("SELECT moves FROM games ORDER BY id")]


async def test_a_solo_game_and_a_duel_to_the_end_across_a_kill(bot, people, hidden):
    async with bot.running():
        solo = await people.solo(3)
        logged_anyway = set(re.findall(r"\w+", bot.log.lower()))  # "token" can be hidden too
        await people.guess(3, solo, MISSES[0])
        await people.guess(3, solo, hidden())
        duel = await people.duel(1, 2, ranked=True)
        await people.move(duel, MISSES[1])
        modal = await people.click(to_guess(duel), duel, "guess")
    async with bot.running():
        await people.submit(modal, duel, hidden())
        assert {part.stat().st_mode & 0o777 for part in bot.folder.glob("bot.db*")} == {0o600}
    assert "Solved in 2" in text(solo)
    assert f"u{modal.user_id} **wins!**" in text(duel)
    logged = set(re.findall(r"\w+", bot.log.lower())) - logged_anyway
    assert not logged & {rows(solo)[-1], rows(duel)[-1]}
    assert "ERROR" not in bot.log


@pytest.mark.parametrize("during", ["play", "a stalled database", "a hung request", "an outage"])
async def test_sigterm_exits_cleanly(bot, people, discord, during):
    async def terminate():
        bot.process.send_signal(signal.SIGTERM)
        assert await asyncio.wait_for(bot.process.wait(), 5) == 0

    async with bot.running():
        board = await people.duel(1, 2)
        await people.move(board, MISSES[0])
        if during == "a stalled database":
            with bot.database_stalled():
                await people.move(board, MISSES[1])
                await terminate()
        else:
            if during == "a hung request":
                discord.fault = lambda method, _: Fault(delay=60) if method == "PATCH" else None
                await people.slash(to_guess(board), "guess", word=MISSES[1])
            elif during == "an outage":
                await discord.gateway.shards[0].drop()
            await terminate()
    assert "Traceback" not in bot.log
    assert moves(bot) == [MISSES[: 1 + (during == "a hung request")]]


@pytest.mark.parametrize("outage", ["gateway", "silent gateway", "frozen process"])
async def test_an_outage_never_costs_a_turn(bot, people, discord, outage):
    bot.environment["TRANSWORDLE_TURN_SECONDS"] = "1.5"
    async with bot.running():
        board = await people.duel(1, 2)
        before = text(board)
        if outage == "gateway":
            await discord.gateway.shards[0].drop()
            await asyncio.sleep(4)
            discord.gateway.shards[0].reachable.set()
        elif outage == "silent gateway":
            discord.gateway.silent = True
            await until(lambda: text(board) != before)
            discord.gateway.silent = False
        else:
            bot.process.send_signal(signal.SIGSTOP)
            await asyncio.sleep(4)
            bot.process.send_signal(signal.SIGCONT)
        await until(lambda: text(board) != before)
        assert "ran out" not in text(board)
        await until(lambda: "ran out of time" in text(board))


async def test_whatever_happens_to_an_answer_the_move_counts_once_and_is_shown(
    bot, people, discord
):
    faults = [
        Fault(status=429),
        Fault(status=502),
        Fault(reset="before"),
        Fault(reset="after"),
        Fault(delay=3.1),
    ]
    async with bot.running():
        board = await people.duel(1, 2)
        for turn, fault in enumerate(faults, 1):
            modal = await people.click(to_guess(board), board, "guess")
            once(discord, fault, "/callback")
            await asyncio.gather(
                people.submit(modal, board, MISSES[turn - 1]), return_exceptions=True
            )
            await until(lambda: rows(board) == MISSES[:turn])  # noqa: B023
        # The board arrives, but the guess comes before the bot has found that out.
        faults = [Fault(reset="after"), Fault(delay=0.5)]
        discord.fault = lambda _, path: faults.pop(0) if faults and "/callback" in path else None
        solo = await people.solo(3)
        await people.slash(3, "guess", word=MISSES[0])
        await until(lambda: rows(solo) == MISSES[:1])
    assert moves(bot) == [MISSES[:5], MISSES[:1]]


async def test_a_slow_edit_is_not_overtaken(bot, people, discord):
    async with bot.running():
        board = await people.duel(1, 2)
        first, seen = to_guess(board), []
        discord.on_message = lambda message: message is board and seen.append(len(rows(board)))
        once(discord, Fault(delay=2), "/messages/")
        discord.calls.clear()
        slow = asyncio.create_task(people.slash(first, "guess", word=MISSES[0]))
        await until(lambda: any(method == "PATCH" for _, method, _ in discord.calls))
        await people.guess(3 - first, board, MISSES[1])
        await slow
        await until(lambda: len(seen) >= 2)
    assert (seen[0], set(seen[1:])) == (1, {2})


async def test_a_database_that_stalls_for_four_seconds(bot, people, discord):
    async with bot.running():
        board = await people.solo(1)
        with bot.database_stalled():
            stall = asyncio.create_task(asyncio.sleep(4))
            # Each of these fails unless it is acknowledged within three seconds.
            _, start = await asyncio.gather(
                people.guess(1, board, MISSES[0]), people.slash(2, "transwordle solo")
            )
            await stall
            assert rows(board) == []
        await until(lambda: rows(board) == MISSES[:1] and start.followups)
        assert button(start.followups[0], "guess")
        assert not start.followups[0]["flags"] & EPHEMERAL
        await until(lambda: start.message_id not in discord.messages)


async def test_a_full_disk_is_told_and_costs_no_move_or_turn(bot, people):
    bot.environment["TRANSWORDLE_TURN_SECONDS"] = "1.5"
    async with bot.running():
        board = await people.duel(1, 2)
        with bot.disk_full():
            refusal = people.shown(await people.move(board, MISSES[0]))
            await asyncio.sleep(2)
        assert "could not save that, so it did not count" in text(refusal)
        assert refusal["flags"] & EPHEMERAL
        await people.move(board, MISSES[1])
        assert moves(bot) == [rows(board)] == [MISSES[1:2]]


async def test_a_short_soak(tmp_path):
    run = await soak(tmp_path, kills=3, seed=1)
    assert run.broken == []
    assert run.tally["guesses"] > 5


async def test_a_stalled_edit_of_the_last_turn_does_not_pass_for_this_one(bot, people, discord):
    bot.environment["TRANSWORDLE_TURN_SECONDS"] = "3"
    async with bot.running():
        board = await people.duel(1, 2)
        first = to_guess(board)
        once(discord, Fault(delay=3.2), "/messages/")
        await people.press(first, board, button(board, "guess") + "9")  # a stale button repaints
        await people.slash(first, "guess", word=MISSES[0])
        await until(lambda: rows(board))
        await asyncio.sleep(1)
        assert moves(bot) == [MISSES[:1]]


async def test_a_move_does_not_wait_for_an_edit_that_is_waiting_out_a_rate_limit(
    bot, people, discord
):
    async with bot.running():
        board = await people.duel(1, 2)
        first, seen = to_guess(board), []
        discord.on_message = lambda message: message is board and seen.append(len(rows(board)))
        once(discord, Fault(status=429, retry_after=4), "/messages/")
        await people.slash(first, "guess", word=MISSES[0])
        answer = await people.guess(3 - first, board, MISSES[1])
        assert (answer.answer.result()["type"], rows(board)) == (7, MISSES[:2])
        await asyncio.sleep(4)
    assert seen == [2]


async def test_a_slow_private_answer_fills_in_its_placeholder(bot, people):
    async with bot.running():
        with bot.database_stalled():
            sent = await people.slash(1, "transwordle daily")
        await until(lambda: button(people.shown(sent), "guess"))
        assert sent.followups == []


async def test_a_guess_box_outlives_its_board(bot, people):
    async with bot.running():
        old = await people.duel(1, 2)
        modal = await people.click(first := to_guess(old), old, "guess")
        board = people.shown(await people.slash(3 - first, "duel"))
        await until(lambda: old["id"] not in people.discord.messages)
        await people.submit(modal, old, MISSES[0])
        await until(lambda: rows(board) == MISSES[:1])
    assert "ERROR" not in bot.log
