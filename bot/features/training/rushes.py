"""Starts, plays and ends runs of Rush."""

from dataclasses import dataclass, field
from random import Random

from bot.core.moves import read_word
from bot.core.place import Place
from bot.core.players import PlayerDirectory
from bot.core.refusal import Refused
from bot.engine import load_words
from bot.engine.rush import Rush
from bot.features.training.rush_clocks import TRAVEL_SECONDS, RushClocks
from bot.runtime.scheduler import Scheduler
from bot.runtime.signal import Signal
from bot.store import players, rushes, training_scores
from bot.store.database import Database, Db
from bot.store.records import Player
from bot.store.rushes import Run
from bot.store.training_scores import Discipline

RUSH_SECONDS = 180


@dataclass
class Rushes:
    """After a restart a run waits for the next guess, with the time that it had at the last."""

    db: Database
    scheduler: Scheduler
    random: Random
    players: PlayerDirectory
    clocks: RushClocks
    changed: Signal[Run] = field(default_factory=Signal)  # by the clock, not by its player

    def __post_init__(self) -> None:
        self.clocks.outdated.listen(lambda id_: self.scheduler.spawn(self._follow_clock(id_)))

    def deadline(self, run: Run) -> float | None:
        """Return when a run will end, or None if it has ended or is paused."""
        left = None if run.ended else self.clocks.seconds_left(run.player_id)
        return None if left is None else self.scheduler.now() + left

    async def best(self, player_id: int) -> int:
        return await self.db.read(training_scores.of, player_id, Discipline.RUSH) or 0

    async def unfinished(self, player_id: int) -> Run | None:
        return await self.db.read(rushes.unfinished, player_id)

    async def start(self, player: Player, place: Place, language: str | None) -> Run:
        """Return the player's unfinished run, or else start one."""
        async with self.players.locks[player.id]:
            if run := await self.unfinished(player.id):
                return run
            place.require_can_start()
            words, best = (
                load_words(place.language_for(player, language)),
                await self.best(player.id),
            )
            rush = Rush.start(words, self.random.choice)

            def save(db: Db) -> Run:
                players.upsert(db, player)
                new = Run(0, player.id, place.guild_id, words.language, rush, RUSH_SECONDS, best)
                return rushes.save(db, new)

            run = await self.db.write(save)
            self.clocks.start(player.id, place.guild_id, RUSH_SECONDS)
            return run

    async def current(self, player_id: int, run_id: int) -> Run:
        """Return a run, and end it first if its time is up."""
        async with self.players.locks[player_id]:
            run, left = await self._get(player_id, run_id), self.clocks.seconds_left(player_id)
            return run if run.ended or left is None or left > 0 else await self._end(run)

    def require_none_running(self, player_id: int) -> None:
        """Refuse a command that the player may mean for their rush, but that would hit a game."""
        if self.clocks.seconds_left(player_id) is not None:
            raise Refused("rush-on-its-board")

    async def guess(
        self, player_id: int, place: Place, run_id: int, turn: int, typed: str, sent_at: float
    ) -> Run:
        """Play a word, if it was sent in time and for the board as it is."""
        async with self.players.locks[player_id]:
            if (run := await self._get(player_id, run_id)).ended:
                return run
            left, words = self._time_left(run, place), load_words(run.language)
            on_its_way = min(max(self.scheduler.now() - sent_at, 0), TRAVEL_SECONDS)
            if left + on_its_way > 0 and turn == len(run.rush.guesses):
                rush = run.rush.guess(words, read_word(words, typed), self.random.choice)
                run = run._replace(rush=rush, seconds_left=left)
            return await (self.db.write(rushes.save, run) if left > 0 else self._end(run))

    async def stop(self, player_id: int, run_id: int) -> Run:
        async with self.players.locks[player_id]:
            run = await self._get(player_id, run_id)
            return run if run.ended else await self._end(run)

    async def mark_shared(self, player_id: int, run_id: int, *, shared: bool) -> Run:
        async with self.players.locks[player_id]:
            if not (run := await self._get(player_id, run_id)).ended:
                raise Refused("game-not-over")
            if shared and run.shared:
                raise Refused("already-shared")
            return await self.db.write(rushes.save, run._replace(shared=shared))

    async def _get(self, player_id: int, run_id: int) -> Run:
        if run := await self.db.read(rushes.load, player_id, run_id):
            return run
        raise Refused("game-gone")

    def _time_left(self, run: Run, place: Place) -> float:
        """Return an unfinished run's time. A guess has come from `place`, so it runs there."""
        if (left := self.clocks.seconds_left(run.player_id)) is None:
            left = run.seconds_left or 0
        self.clocks.start(run.player_id, place.guild_id, left)
        return left

    async def _end(self, run: Run) -> Run:
        def save(db: Db) -> Run:
            if run.rush.score:
                training_scores.save_rush(db, run.player_id, run.guild_id, run.rush.score)
            return rushes.save(db, run._replace(seconds_left=None))

        ended = await self.db.write(save)
        self.clocks.stop(run.player_id)
        return ended

    async def _follow_clock(self, player_id: int) -> None:
        if run := await self.unfinished(player_id):
            self.changed.announce(await self.current(player_id, run.id))
