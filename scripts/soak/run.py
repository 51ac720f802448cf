"""One soak: the crowd, the mishaps and the checks.

The seed fixes what is attempted; the timing of two processes is never quite the same.
"""

import asyncio
import re
import signal
import time
from collections import Counter, defaultdict, deque
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from itertools import chain
from pathlib import Path
from random import Random

from bot.engine import load_words
from bot.engine.deduction import fitting
from scripts.loopback.gateway import Json, Shard
from scripts.loopback.people import MISSES, People, button, clues, controls, rows, text, until
from scripts.loopback.process import Bot
from scripts.loopback.server import CHANNEL_ID, GUILD_ID, TOKEN, Discord, Fault
from scripts.soak.regulars import Regulars

PLAYERS = range(1, 25)
CHANNELS = range(CHANNEL_ID, CHANNEL_ID + 4)
SERVERS = (GUILD_ID, GUILD_ID + (1 << 22))  # on a shard each; channels alternate between them
# These keep out of the crowd's way.
RACE_CHANNEL, ARENA_CHANNEL, TRAINING_CHANNEL = range(CHANNEL_ID + 4, CHANNEL_ID + 7)
RACERS, ARENA_PLAYERS, TRAINEE = (101, 102, 103), (104, 105, 106, 107), 108
IDLE_DUELS = {CHANNEL_ID + 8: (111, 112), CHANNEL_ID + 9: (113, 114)}  # by channel
TRICKSTER, FRIEND = PLAYERS[:2]
TURN_SECONDS = 1.5
NETWORK_FAULTS = (
    Fault(status=429),
    Fault(status=502),
    Fault(reset="before"),
    Fault(reset="after"),
    Fault(delay=0.4),
    Fault(delay=3.2),
)
CLOSURES = ((404, 10003), (403, 50001), (403, 50013), (400, 50083), (400, 160005))
# As often as each is listed.
ACTIONS = (
    *("accept", "ready", "join", "play") * 3,
    *("start", "rematch", "leave!", "guess-in", "decline", "leave", "review", "share", "draw"),
    "open",
)
TERMS: tuple[dict[str, str | float], ...] = (
    {},
    {},
    {"ranked": True},
    {"ranked": True, "best_of": 3.0},
    {"clock": "2m"},
    {"clock": "1d"},
)
COMMANDS = (
    "transwordle solo",
    "transwordle daily",
    "transwordle ranked",
    "transwordle practice",
    "duel",
    "transwordle coop",
    "transwordle race",
    "transwordle arena",
    "transwordle games",
)
SHORT: dict[str, list[dict[str, float]]] = {
    "transwordle race": [{"rounds": 1.0}, {"rounds": 2.0}],
    "transwordle arena": [{"minutes": 2.0}],
}
_REMEMBERED = 100
_BOARD_AND_GAME = (
    "SELECT games.id, side, private, settled_at, kind, moves, termination, started_at, moved_at"
    " FROM messages JOIN games ON games.id = subject_id WHERE message_id = ?"
)


def game_of(message: Json) -> int | None:
    custom_id = button(message, "guess") or button(message, "review") or button(message, "view")
    return int(custom_id.split(":")[2]) if custom_id else None


class Screens:
    """What people have before their eyes: the messages that changed last, by their buttons."""

    def __init__(self, discord: Discord) -> None:
        self._discord = discord
        self._texts: defaultdict[str, dict[str, str]] = defaultdict(dict)  # by action and message

    def note(self, message: Json) -> None:
        shown, actions = text(message), {id_.split(":")[1] for id_ in controls(message)}
        for texts in self._texts.values():
            texts.pop(message["id"], None)
        for action in actions:
            (texts := self._texts[action])[message["id"]] = shown
            if len(texts) > _REMEMBERED:
                del texts[next(iter(texts))]

    def offering(self, who: int, action: str, *phrases: str) -> list[Json]:
        """Those that someone can see and that have any of the phrases, the newest last."""
        messages, texts = self._discord.messages, self._texts[action].items()
        found = (id_ for id_, shown in texts if any(phrase in shown for phrase in phrases))
        readers = self._discord.readers
        return [messages[id_] for id_ in found if id_ in messages and readers.get(id_, who) == who]


class Soak:
    def __init__(self, discord: Discord, folder: Path, seed: int) -> None:
        self.discord, self.people = discord, People(discord)
        self.bot = Bot(discord, folder, TURN_SECONDS)
        self.seed, self.random = seed, Random(seed)
        self.shown: defaultdict[int, set[tuple[str, ...]]] = defaultdict(set)
        self.unused_misses = iter(MISSES * 100)  # so that a miss twice in a game is a fault
        self.tally: Counter[str] = Counter()
        self.broken: list[str] = []
        self.turns: dict[tuple[str, int], float] = {}  # the latest that each board has shown
        self.history: defaultdict[str, deque[object]] = defaultdict(lambda: deque(maxlen=8))
        self.tricksters: dict[int, tuple[str, set[str]]] = {}  # by game: its title and players
        self.erased: set[int] = set()  # the games that the trickster has asked to be out of
        self.screens = Screens(discord)
        self.killed_at = 0.0
        # Boards that were closed off, or overwritten by the late request of a dead process.
        self.out_of_reach: set[str] = set()
        self.last_edit_lost: set[str] = set()  # to the same two causes
        self.rush_rows: defaultdict[int, set[str]] = defaultdict(set)  # that were shown, by run
        discord.on_message = self._watch
        gateway = discord.gateway
        gateway.guilds = [{"id": str(id_), "name": "server"} for id_ in SERVERS]
        gateway.shards, gateway.max_concurrency = [Shard(), Shard()], 2
        discord.guild_of_channel = {str(CHANNEL_ID + n): SERVERS[n % 2] for n in range(10)}

    def _watch(self, message: Json) -> None:
        self.screens.note(message)
        if self.discord.request_arrived < self.killed_at < self.discord.gateway.identified_at:
            self.last_edit_lost.add(message["id"])
        else:
            self.last_edit_lost.discard(message["id"])
        if rush := button(message, "rush-guess"):
            self.rush_rows[int(rush.split(":")[2])].update(rows(message))
        if game := game_of(message):
            self.shown[game].add(tuple(rows(message)))
            if f"<@{TRICKSTER}>" in (shown := text(message)):
                self.tricksters[game] = (shown.splitlines()[0], {*re.findall(r"<@(\d+)>", shown)})
            guess = button(message, "guess")
            turn = float(guess.split(":")[3] if guess else "inf")
            history = self.history[message["id"]]
            history.append(
                (round(self.discord.request_arrived, 2), self.discord.request, game, turn)
            )
            if self.discord.request_arrived < self.killed_at:
                self.out_of_reach.add(message["id"])
            elif turn < self.turns.get((message["id"], game), 0):
                self.broken.append(f"an edit overtook a newer one: {list(history)}")
            self.turns[message["id"], game] = turn

    def _note_if_refused(self, edit_path: str) -> None:
        *_, token, _, message_id = edit_path.split("/")
        if message_id == "@original":
            message_id = self.discord.interactions[token].message_id or ""
        message = self.discord.messages.get(message_id)
        if message and message["channel_id"] in self.discord.closed_channels:
            self.last_edit_lost.add(message_id)

    def _network_fault(self, method: str, path: str) -> Fault | None:
        if method == "PATCH":
            self._note_if_refused(path)
        if (
            path.startswith(("/channels", "/webhooks", "/interactions"))
            and self.random.random() < 0.04
        ):
            self.tally["network faults"] += 1
            return self.random.choice(NETWORK_FAULTS)
        return None

    async def person(self, who: int) -> None:
        random = Random(f"{self.seed} {who}")
        while True:
            await asyncio.sleep(random.uniform(0.05, 0.4))
            with suppress(TimeoutError, ConnectionError, LookupError):
                tricky = who == TRICKSTER and random.random() < 0.6
                await (self._trick(random) if tricky else self._act(who, random))

    async def regular(self, step: Callable[[], Awaitable[None]]) -> None:
        while True:
            await asyncio.sleep(0.15)
            with suppress(TimeoutError, ConnectionError, LookupError):
                await step()

    async def _trick(self, random: Random) -> None:
        """What a bad loser would try."""
        people, channel = self.people, random.choice(CHANNELS)
        trick = random.choice(("fetch", "restyle", "delete boards", "erase", "daily", "farm"))
        self.tally[f"trick: {trick}"] += 1
        if trick == "fetch":
            await people.slash(TRICKSTER, "duel", channel)
        elif trick == "delete boards":
            for board in people.visible_to(0, channel):
                if button(board, "view") and f"<@{TRICKSTER}>" in text(board):
                    del self.discord.messages[board["id"]]
        elif trick == "daily":
            await people.slash(TRICKSTER, "transwordle daily", channel)
        elif trick == "farm":
            sent = await people.slash(TRICKSTER, "duel", channel, friend=FRIEND, ranked=True)
            await people.click(FRIEND, people.shown(sent), "accept")
            await people.leave(TRICKSTER, people.shown(sent))
        else:
            panel = people.shown(await people.slash(TRICKSTER, "transwordle settings", channel))
            if trick == "erase":  # a co-op board does not say who started it
                seats = self.bot.sql("SELECT game_id FROM seats WHERE player_id = ?", TRICKSTER)
                self.erased.update(game for (game,) in seats)
            sparks = [f"tw:set:sparks:{n % 2}" for n in range(4)]
            for custom_id in ["tw:erase!"] if trick == "erase" else sparks:
                await people.press(TRICKSTER, panel, custom_id)

    async def _act(self, who: int, random: Random) -> None:
        people, channel, roll = self.people, random.choice(CHANNELS), random.random()
        me = f"<@{who}>"
        boards = self.screens.offering(who, "guess", me, *["Anyone may guess"] * (who % 4 == 0))
        if boards and roll < 0.65:
            board = random.choice(boards[-2:])
            fits = fitting(load_words("en"), clues(board))
            word = random.choice(fits) if random.random() < 0.5 else next(self.unused_misses)
            modal = await people.click(who, board, "guess")
            doubled = [people.submit(modal, board, word) for _ in range(random.choice((1, 1, 2)))]
            await asyncio.gather(*doubled, return_exceptions=True)
        elif roll < 0.7:
            await people.slash(who, "guess", channel, word=next(self.unused_misses))
        elif roll < 0.75:
            terms = random.choice(TERMS)
            await people.slash(who, "duel", channel, friend=random.choice(PLAYERS), **terms)
        elif roll < 0.83:
            command = random.choice((*COMMANDS, "transwordle leave"))
            await people.slash(who, command, channel, **random.choice(SHORT.get(command, [{}])))
        elif roll < 0.87 and (standings := self.screens.offering(who, "cancel", me)):
            await people.click(who, random.choice(standings), "play")  # as when pinged
        else:
            action = "cancel" if roll > 0.99997 else random.choice(ACTIONS)
            offering = self.screens.offering(who, action, me) or self.screens.offering(
                who, action, ""
            )
            sent = await people.click(who, random.choice(offering[-3:]), action)
            if action == "cancel":
                await people.click(who, people.shown(sent), "cancel!")

    async def life(self) -> None:
        """One run of the process, with one mishap, ending in a kill."""
        bot, discord, random = self.bot, self.discord, self.random
        mishap = random.choice(
            ("none", "start-up", "stall", "disk", "gateway", "shard", "server", "delete", "close")
        )
        self.tally["kills"] += 1
        self.tally[f"mishap: {mishap}"] += 1
        if mishap == "start-up":
            async with bot.running(wait=False):
                await asyncio.sleep(random.uniform(0.2, 0.9))
            return
        skips = self._skips()
        async with bot.running():
            await asyncio.sleep(random.uniform(0, 1))
            skipped, online_at = self._skips() > skips, discord.gateway.identified_at
            if skipped and time.monotonic() - online_at < TURN_SECONDS:
                self.broken.append("downtime cost a turn")
            if self.tally["kills"] % 100 == 50:
                await self._outlast_breaks()
            await self._suffer(mishap)
            await asyncio.sleep(random.uniform(0, 2))
            if bot.process.returncode is not None:
                self.broken.append(f"the bot died of: {mishap}")
        closed = [
            m for m in discord.messages.values() if m["channel_id"] in discord.closed_channels
        ]
        self.out_of_reach.update(message["id"] for message in closed if button(message, "guess"))
        discord.closed_channels.clear()

    async def _outlast_breaks(self) -> None:
        """A break between rounds starts again with the bot, and an ordinary life is too short."""
        with suppress(TimeoutError):
            await until(
                lambda: not self.bot.sql("SELECT 1 FROM tournaments WHERE phase = 'break'"), 30
            )

    def _skips(self) -> int:
        return sum(moves.count("-") for (moves,) in self.bot.sql("SELECT moves FROM games"))

    async def _suffer(self, mishap: str) -> None:
        discord, random = self.discord, self.random
        if mishap == "stall":
            with self.bot.database_stalled():
                await asyncio.sleep(random.uniform(0.5, 4))
        elif mishap == "disk":
            with self.bot.disk_full():
                await asyncio.sleep(1)
        elif mishap == "gateway":
            for shard in discord.gateway.shards:
                await shard.drop()
            await asyncio.sleep(0.5)  # a skip that was already being committed may land
            skips = self._skips()
            await asyncio.sleep(TURN_SECONDS)
            if self._skips() > skips:
                self.broken.append("a dropped gateway cost a turn")
            for shard in discord.gateway.shards:
                shard.reachable.set()
        elif mishap in ("shard", "server"):
            discord.fault = lambda method, path: None  # any of which may stop a clock too
            with suppress(TimeoutError, LookupError):
                await self._cut_off_one_server(mishap)
            discord.fault = self._network_fault
        elif mishap == "delete":
            for board in [m for m in discord.messages.values() if button(m, "guess")][-3:]:
                del discord.messages[board["id"]]
        elif mishap == "close":
            discord.closed_channels[str(random.choice(CHANNELS))] = random.choice(CLOSURES)

    async def _cut_off_one_server(self, mishap: str) -> None:
        """Watch an idle duel in each server: only the one that is cut off may stand still."""
        gateway, games = self.discord.gateway, {}
        for channel, pair in IDLE_DUELS.items():
            for who in pair:
                await self._leave_everything(who, channel)
        for channel, pair in IDLE_DUELS.items():
            board = await self.people.duel(*pair, channel)
            games[self.discord.guild_of_channel[str(channel)]] = game_of(board)
        cut, other = self.random.sample(SERVERS, 2)
        shard = gateway.shard_of(cut)

        def skips(guild_id: int) -> int:
            ((moves,),) = self.bot.sql("SELECT moves FROM games WHERE id = ?", games[guild_id])
            return int(moves.count("-"))

        if None in games.values():
            return
        await (shard.drop() if mishap == "shard" else gateway.set_available(cut, False))
        await asyncio.sleep(0.3)  # a skip that was already being committed may land
        before = {guild_id: skips(guild_id) for guild_id in SERVERS}
        try:
            await until(lambda: skips(other) >= before[other] + 2, 8 * TURN_SECONDS)
        except TimeoutError:
            self.broken.append(f"the outage of another {mishap} stopped a clock")
        if skips(cut) > before[cut]:
            self.broken.append(f"the outage of its {mishap} cost a turn")
        self.tally[f"watched: {mishap}"] += 1
        shard.reachable.set()
        await gateway.set_available(cut, True)

    async def run(self, kills: int) -> None:
        async with self.bot.running():
            await self.people.solo(PLAYERS[0])
        self.discord.fault = self._network_fault
        crowd = [asyncio.create_task(self.person(who)) for who in PLAYERS]
        regulars = Regulars(self.people, self.bot, Random(self.seed))
        steps = [
            partial(regulars.tournament, command, SHORT[command][0], channel, players)
            for command, channel, players in (
                ("transwordle race", RACE_CHANNEL, RACERS),
                ("transwordle arena", ARENA_CHANNEL, ARENA_PLAYERS),
            )
        ]
        steps.append(partial(regulars.training, TRAINING_CHANNEL, TRAINEE))
        crowd += [asyncio.create_task(self.regular(step)) for step in steps]
        for kill in range(1, kills + 1):
            await self.life()
            self.killed_at = time.monotonic() + 0.05
            if kill % 50 == 0:
                print(f"{kill} kills, with these faults so far: {self.broken}", flush=True)
        for person in crowd:
            person.cancel()
        for ending in await asyncio.gather(*crowd, return_exceptions=True):
            if isinstance(ending, Exception):
                raise ending
        self.discord.fault = lambda method, path: None
        await asyncio.sleep(3.3)  # until the slowest request of the last process has landed
        async with self.bot.running():
            await self._nobody_is_stuck()
            self.bot.process.send_signal(signal.SIGTERM)
            if await asyncio.wait_for(self.bot.process.wait(), 5):
                self.broken.append("SIGTERM did not end the bot cleanly")
        self._audit()

    async def _nobody_is_stuck(self) -> None:
        """Everyone can get out of everything, and then finds a board that is up to date."""
        people, sql = self.people, self.bot.sql
        await self._cancel_tournaments()
        for who in [*PLAYERS] * 2:  # a series can play on before its second player has left it
            for channel in CHANNELS:  # each may have a co-op board
                await self._leave_everything(who, channel)
        for who in (*RACERS, *ARENA_PLAYERS, *chain(*IDLE_DUELS.values())):
            await self._leave_everything(who, TRAINING_CHANNEL)
        if stuck := sql(
            "SELECT player_id FROM seats WHERE result IS NULL UNION SELECT host_id FROM invites"
        ):
            self.broken.append(f"stuck: {stuck}")

        def outdated() -> list[Json]:
            listed = sql("SELECT message_id FROM messages JOIN games ON games.id = subject_id")
            boards = [self.discord.messages.get(str(message_id)) for (message_id,) in listed]
            return [
                board
                for board in boards
                if board and not re.search("The word was|Left before", text(board))
            ]

        def mendable() -> list[Json]:
            """Without Guess, nobody can ask for an edit that Discord has refused."""
            lost = self.last_edit_lost
            return [b for b in outdated() if button(b, "guess") or b["id"] not in lost]

        for number, board in enumerate(outdated(), 1000):
            if board["id"] in self.out_of_reach and button(board, "guess"):
                self.tally["boards that needed a click to catch up"] += 1
                await people.click(number, board, "guess")
        try:
            await until(lambda: not mendable(), 15)
        except TimeoutError:
            for board in mendable():
                stored = sql(_BOARD_AND_GAME, board["id"])
                self.broken.append(f"a board never showed its end: {text(board)!r} {stored}")
        self.tally["boards that stayed outdated"] = len(outdated())

    async def _cancel_tournaments(self) -> None:
        """Everyone on the loopback server is a moderator."""
        panel = self.people.shown(await self.people.slash(999, "transwordle help"))
        for (id_,) in self.bot.sql(
            "SELECT id FROM tournaments WHERE phase IN ('lobby', 'playing', 'break')"
        ):
            await self.people.press(999, panel, f"tw:cancel!:{id_}")

    async def _leave_everything(self, who: int, channel: int) -> None:
        people = self.people
        for _ in range(20):
            answer = people.shown(await people.slash(who, "transwordle leave", channel))
            for step in ("leave", "leave!", "leave-series!", "withdraw", "rematch-withdraw"):
                if button(answer, step):
                    answer = people.shown(await people.click(who, answer, step))
            if "no game going" in text(answer):
                break
            if wait := re.search(r"Try again in (\d+) s", text(answer)):
                await asyncio.sleep(int(wait[1]))

    def _audit(self) -> None:
        sql, broken, answers = self.bot.sql, self.broken, set(load_words("en").answers)
        games = {
            id_: [w for w in moves.split() if w != "-"]
            for id_, moves in sql("SELECT id, moves FROM games")
        }
        for game, boards in self.shown.items():
            gone = game not in games and (game in self.tricksters or game in self.erased)
            for board in () if gone else boards:
                played = iter(games.get(game, ()))
                if game not in games or not all(word in played for word in board):
                    broken.append(f"game {game} lost a move that was shown: {board}")
        for game, words in games.items():
            misses = [word for word in words if word not in answers]
            if len(set(misses)) < len(misses):
                broken.append(f"game {game} counted a move twice: {words}")
        titles = Counter(t for game, (t, _) in self.tricksters.items() if any(self.shown[game]))
        if repeated := [title for title, count in titles.items() if "Daily" in title and count > 1]:
            broken.append(f"deleting one's data gave a second go at: {repeated}")
        ranked = "SELECT id, CAST(started_at / 86400 AS INTEGER) FROM games WHERE kind = 'ranked'"
        meetings = Counter(
            (day, *sorted(self.tricksters[game][1]))
            for game, day in sql(f"{ranked} AND termination != 'aborted'")
            if len(self.tricksters.get(game, ("", ()))[1]) == 2
        )
        if max(meetings.values(), default=0) > 3:
            broken.append(f"deleting one's data lifted the pair limit: {meetings}")
        rated = "FROM seats WHERE player_id = players.id AND rating_after IS NOT NULL"
        miscounted = sql(
            f"SELECT id FROM players"
            " LEFT JOIN standings ON player_id = id AND period = 'all' AND guild_id = 0"
            f" WHERE rated_duels != (SELECT count(*) {rated})"
            f" OR coalesce(wins, 0) != (SELECT count(*) {rated} AND result = 'win')"
        )
        if miscounted or sql("PRAGMA integrity_check") != [("ok",)]:
            broken.append(f"the database is damaged, or ratings are off for: {miscounted}")
        if unscored := sql(
            "SELECT game_id FROM entries JOIN games ON id = game_id"
            " WHERE (ending IS NULL) != (termination IS NULL)"
        ):
            broken.append(f"a tournament's scores and games disagree: {unscored}")
        rushes = {id_: guesses.split() for id_, guesses in sql("SELECT id, guesses FROM rushes")}
        if lost := [id_ for id_, shown in self.rush_rows.items() if shown - {*rushes.get(id_, ())}]:
            broken.append(f"rushes lost a guess that was shown: {lost}")
        self.tally["rush guesses"] = sum(map(len, rushes.values()))
        self.tally["puzzles ended"] = sql("SELECT count(ending) FROM puzzles")[0][0]
        if "Traceback" in self.bot.log or TOKEN in self.bot.log:
            broken.append(self.bot.log[self.bot.log.find("Traceback") - 300 :][:3000])
        self.tally["guesses"] = sum(map(len, games.values()))
        self.tally["skips"] = self._skips()
        self.tally.update(dict(sql("SELECT kind || ' games', count(*) FROM games GROUP BY 1")))
        events = "SELECT kind || 's ' || phase, count(*) FROM tournaments GROUP BY 1"
        self.tally.update(dict(sql(events)))


async def soak(folder: Path, kills: int, seed: int) -> Soak:
    async with Discord() as discord:
        run = Soak(discord, folder, seed)
        await run.run(kills)
        return run
