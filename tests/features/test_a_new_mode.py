"""A mode that exists only here: two people share one side, and the words come in order."""

import asyncio
from dataclasses import dataclass

import discord
import pytest
from discord import app_commands

from bot.cog import Cog, action
from bot.core.activities import Activities
from bot.core.match import Match, result_of
from bot.core.mode import Mode
from bot.core.moves import Moves
from bot.core.players import PlayerDirectory
from bot.core.turn_taking import Seated
from bot.engine import Game, load_words
from bot.features.solo.mode import SoloMode
from bot.store import meta
from bot.store.records import Seat
from bot.ui.actions import GameAction
from bot.ui.views.board import Board
from bot.ui.views.components import button
from tests.world import MISSES, labels, rows, text, told

ANSWERS = sorted(load_words("en").answers)


@dataclass
class TandemMode(Mode[Match]):
    kind = "tandem"
    live = True
    claims = frozenset({"tandem"})
    busy_reason = "finish-this-duel"

    players: PlayerDirectory
    activities: Activities
    moves: Moves

    async def start(self, riders, place):
        async with self.players.locks.all(*(rider.id for rider in riders)):
            for rider in riders:
                self.activities.require_free(rider, self.claims)
            turns = Seated(Seat(0, rider, place.guild_id) for rider in riders)
            game = Game.solo(load_words("en"), min)
            match = Match(id=self.moves.new_game_id(), mode=self, game=game, turns=turns)
            await self.moves.start(match)
            return match

    async def restore(self, row):
        return Match(id=row.id, mode=self, game=row.game, turns=Seated(row.seats))

    def pick(self, match, random):
        return min

    def record_end(self, db, match, game, now):
        meta.put(db, "tandem", f"{result_of(game, 0)} in {len(game.guesses)}")


class Pedal(GameAction, name="pedal"):
    word: str


class TandemBoard(Board):
    def title(self):
        return "Tandem"

    def leave_question(self, side, free):
        return "Get off?"

    def playing_buttons(self):
        return [button("Pedal", Pedal(self.match.id, MISSES[9]))]

    @classmethod
    def stats(cls, t, kind, stats):
        return f"Tandem wins: {stats.results(kind)['win']}"


class TandemCog(Cog):
    def __init__(self, bot):
        super().__init__(bot)
        core = bot.core
        self.mode = core.modes.install(TandemMode(core.players, core.activities, core.moves))
        self.renderer.add_board(self.mode.kind, TandemBoard)

    @app_commands.command(description="Ride together")
    async def tandem(self, interaction: discord.Interaction, friend: discord.User):
        await self.bot.dispatcher.answer(interaction, self.start, friend=friend)

    async def start(self, reply, friend):
        riders = [await self.caller(reply), await self.player(friend)]
        await self.delivery.post(reply, await self.mode.start(riders, reply.place))

    @action(Pedal)
    async def pedal(self, reply, pedal):
        match = await self.match(pedal)
        await self.mode.moves.guess(match, await self.caller(reply), pedal.word)
        await asyncio.sleep(0.05)  # a cog may take its time
        await self.delivery.update(reply, match)


@pytest.fixture
async def board(w):
    def prepare(bot):
        load_cogs = bot.load_cogs

        async def with_tandem():
            await load_cogs()
            await bot.add_cog(TandemCog(bot))

        bot.load_cogs = with_tandem

    w.prepare = prepare
    await w.restart()
    return await w.show(w.alice, "tandem", friend=w.bob)


async def test_it_is_played_to_the_end_across_a_restart(w, board):
    assert f"### Tandem\n{w.alice.mention}, {w.bob.mention} · try 1 of 10" in text(board)
    assert labels(board) == ["Guess", "Pedal", "Give up"]
    await w.guess(w.alice, board, MISSES[0])
    assert "someone else's game" in told(await w.click(w.carol, board, "Guess"))
    await w.restart()
    await w.wait(600)  # two seats make no duel, so no clock runs
    await w.slash(w.bob, "guess", word=MISSES[1])
    await w.guess(w.bob, board, ANSWERS[2])
    assert " → ".join(ANSWERS[:3]).upper() in text(board)
    assert w.sql("SELECT value FROM meta WHERE key = 'tandem'") == [("win in 3",)]
    assert "guess 1 of 3" in told(await w.click(w.carol, board, "Review"))
    for person in (w.alice, w.bob):
        assert "Tandem wins: 1" in await w.stats(person)


async def test_a_move_costs_one_call_however_long_the_cog_waits(w, board):
    before = len(w.env.http_requests)
    await w.click(w.alice, board, "Pedal")
    assert (rows(board), len(w.env.http_requests) - before) == ([MISSES[9]], 1)


async def test_it_excludes_only_what_shares_its_claim(w, board):
    assert "Finish this" in told(await w.slash(w.carol, "tandem", friend=w.bob))
    duel = await w.duel(w.alice, w.carol)
    question = await w.show(w.alice, "guess", word=MISSES[0])
    await w.click(w.alice, question, "Duel · English")
    assert (rows(board), rows(duel)) == ([], MISSES[:1])
    await w.leave(w.bob)
    assert "Guess" in labels(await w.show(w.carol, "tandem", friend=w.bob))


async def test_its_end_is_announced_once_after_the_commit(w, board, expected_errors):
    expected_errors.append("A listener failed")
    heard, finished = [], w.env.bot.core.events.game_finished
    finished.listen(lambda match: 1 / 0)
    finished.listen(lambda match: heard.append((type(match), w.sql("SELECT result FROM seats"))))
    await w.guess(w.alice, board, MISSES[0])
    await w.guess(w.bob, board, ANSWERS[1])
    assert "Solved in 2" in text(board)
    assert heard == [(Match, [("win",), ("win",)])]


async def test_its_part_of_the_ending_shares_the_results_transaction(w, board, expected_errors):
    expected_errors.append("Could not write")
    w.sql("CREATE TRIGGER fault BEFORE INSERT ON meta BEGIN SELECT raise(FAIL, 'x'); END")
    assert "did not count" in told(await w.guess(w.alice, board, ANSWERS[0]))
    assert w.sql("SELECT termination FROM games") == [(None,)]


async def test_two_modes_cannot_share_a_kind(w):
    class Impostor(TandemMode):
        kind = SoloMode.kind

    with pytest.raises(ValueError, match="belongs to SoloMode"):
        w.env.bot.core.modes.install(Impostor(None, None, None))


async def test_one_players_deletion_leaves_the_other_playing(w, board):
    await w.erase(w.bob)
    await w.guess(w.alice, board, ANSWERS[0])
    assert "Solved in 1" in text(board)
