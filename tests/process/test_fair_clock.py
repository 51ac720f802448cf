"""The clock's rules as a property: seeded players do all that they can, under random latency."""

import asyncio
import itertools
import re
from contextlib import suppress
from random import Random

from scripts.loopback.people import MISSES, button, rows, text, to_guess, until
from scripts.loopback.server import CHANNEL_ID, Fault

TURN_SECONDS = 6
SEEDS = range(3)


class Duel:
    def __init__(self, bot, people, number, seed):
        self.bot, self.people, self.random = bot, people, Random(f"{number} {seed}")
        self.players, self.channel = (2 * number + 1, 2 * number + 2), CHANNEL_ID + 2 * number

    async def start(self):
        self.board = await self.people.duel(*self.players, self.channel, ranked=True)
        self.id = button(self.board, "guess").split(":")[2]
        self.mover = to_guess(self.board)
        self.other = sum(self.players) - self.mover
        self.panels = {
            who: self.people.shown(await self.people.slash(who, "transwordle settings"))
            for who in self.players
        }

    def moves(self):
        return self.bot.sql("SELECT moves FROM games WHERE id = ?", self.id)[0][0].split()

    def boards(self, who):
        seen = [self.people.visible_to(who, self.channel + n) for n in (0, 1)]
        return [message for message in itertools.chain(*seen) if button(message, "guess")]

    async def meddle(self, who, tricks):
        """As fast as the cooldown allows."""

        async def keep_up(trick, seconds):
            for count in itertools.count():
                acting.create_task(self.trick(who, trick, count))
                await asyncio.sleep(seconds)

        async with asyncio.TaskGroup() as acting:
            for trick in tricks:
                acting.create_task(keep_up(trick, {"sparks": 0.2, "delete": 0.9}.get(trick, 0.55)))

    async def trick(self, who, trick, count):
        people = self.people
        with suppress(TimeoutError, IndexError):
            if trick == "sparks":
                await people.press(who, self.panels[who], f"tw:set:sparks:{count % 2}")
            elif trick == "fetch":
                await people.slash(who, "duel", self.channel)
            elif trick == "wander":
                await people.slash(who, "duel", self.channel + self.random.randrange(2))
            elif trick == "stale":
                await people.press(who, self.boards(who)[-1], f"tw:guess:{self.id}:99")
            elif trick == "typo":
                await people.slash(who, "guess", self.channel, word="qqqqq")
            elif trick == "delete":
                for board in self.boards(0):
                    del people.discord.messages[board["id"]]

    def deadline(self, board):
        return re.search(r"<t:(\d+):R>", text(board))[1]


async def lengthen_own_turn(duel, tricks):
    """Rule 1: the deadline never moves, and the skip comes."""
    deadlines = {duel.deadline(duel.board)}
    meddling = asyncio.create_task(duel.meddle(duel.mover, tricks))

    def skipped():
        own_turn = [b for b in duel.boards(duel.mover) if button(b, "guess").endswith(":0")]
        deadlines.update(map(duel.deadline, own_turn))
        return duel.moves() or len(deadlines) > 1

    try:
        await until(skipped, 3 * TURN_SECONDS)
    finally:
        meddling.cancel()
    assert (duel.moves()[:1], len(deadlines)) == (["-"], 1), tricks


async def cost_the_opponent_a_turn(duel, tricks):
    """Rule 2: someone who needs one board to stay for half a turn gets their guess in."""
    await asyncio.sleep(duel.random.uniform(0, 1))
    meddling = asyncio.create_task(duel.meddle(duel.other, tricks))
    loop, since = asyncio.get_running_loop(), {}

    def read_for_long_enough():
        for board in duel.boards(duel.mover):
            if loop.time() - since.setdefault(board["id"], loop.time()) > TURN_SECONDS / 2:
                return board
        return None

    try:
        await until(lambda: duel.moves() or read_for_long_enough(), 4 * TURN_SECONDS)
        assert duel.moves() == [], tricks
        board = read_for_long_enough()
        await duel.people.guess(duel.mover, board, MISSES[0])
        await until(lambda: rows(board) or "`" in text(board))
    finally:
        meddling.cancel()
    assert duel.moves()[:1] == MISSES[:1], tricks


async def undo_a_turn_that_was_on_show(duel, _):
    """Rule 3: shutting the bot out in the last second comes too late."""
    discord, checked = duel.people.discord, duel.board["components"]
    await until(lambda: duel.board["components"] is not checked)
    await asyncio.sleep(1)
    discord.closed_channels[str(duel.channel)] = duel.random.choice([(404, 10003), (403, 50001)])
    await until(duel.moves)
    assert duel.moves()[0] == "-"


async def test_the_three_rules_hold_whatever_a_player_does(bot, people, discord):
    bot.environment["TRANSWORDLE_TURN_SECONDS"] = str(TURN_SECONDS)
    cases = [(lengthen_own_turn, ["fetch"]), (lengthen_own_turn, ["sparks"])]
    for seed in SEEDS:
        random = Random(seed)
        command, click = (
            random.choice(["fetch", "wander", "typo"]),
            random.choice(["sparks", "stale"]),
        )
        cases += [
            (lengthen_own_turn, [command, click]),
            (cost_the_opponent_a_turn, ["delete", *random.sample([command, click], seed)]),
            (undo_a_turn_that_was_on_show, None),
        ]
    latency = Random(1)
    discord.edits_in_five_seconds = 5

    async def play(number, attempt, tricks):
        duel = Duel(bot, people, number, tricks)
        await duel.start()
        await attempt(duel, tricks)

    async with bot.running(), asyncio.TaskGroup() as duels:
        discord.fault = lambda *_: Fault(delay=latency.uniform(0.05, 0.45))
        for number, case in enumerate(cases):
            duels.create_task(play(number, *case))
    assert "ERROR" not in bot.log
