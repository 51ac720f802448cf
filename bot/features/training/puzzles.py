"""Gives a player their next puzzle, and judges what they do with it."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from bot.core.match import Match
from bot.core.moves import read_word
from bot.core.place import Place
from bot.core.players import PlayerDirectory
from bot.core.refusal import Refused
from bot.engine import load_words
from bot.engine.puzzle_maker import difficulty, tries_to_make
from bot.engine.puzzles import Kind, missed_in
from bot.features.training import rating
from bot.store import players, puzzles, training_scores
from bot.store.database import Database, Db
from bot.store.puzzles import Attempt, Ending, Progress
from bot.store.records import Player
from bot.store.training_scores import Discipline

_RECENT_PUZZLES = 60  # whose solutions are not used again


class Standing(NamedTuple):
    rating: int
    rated: int
    solved: int


@dataclass
class Puzzles:
    """Nothing is kept in memory. A control names its stage, so that a second click does nothing."""

    db: Database
    random: Random
    players: PlayerDirectory

    async def next(
        self, player: Player, place: Place, kind: Kind | None, language: str | None
    ) -> Attempt:
        """Return the player's open puzzle, or else make one near their rating."""
        async with self.players.locks[player.id]:
            recent = await self.db.read(puzzles.newest_made, player.id, _RECENT_PUZZLES)
            if recent and not recent[0].progress.ending:
                return recent[0]
            place.require_can_start()
            words = load_words(place.language_for(player, language))
            tries = tries_to_make(
                words,
                kind or rating.next_kind(len(recent), self.random),
                rating.wanted_difficulty(await self.rating(player.id)),
                self.random,
                avoided={word for attempt in recent for word in attempt.puzzle.solutions},
            )
            while True:
                if puzzle := next(tries):
                    level, fresh = difficulty(words, puzzle), Progress(at_stake=True)
                    made = Attempt(0, player.id, words.language, puzzle, level, None, fresh)
                    if (attempt := await self._add(player, made)).progress == fresh:
                        return attempt
                await asyncio.sleep(0)

    async def from_review(self, player: Player, match: Match) -> Attempt | None:
        """Return the first position that the player missed in a game and has not solved since."""
        match.require_reviewable()
        async with self.players.locks[player.id]:
            for puzzle in missed_in(match.game, match.require_seat(player.id).side):
                made = Attempt(0, player.id, match.language, puzzle, None, match.id, Progress())
                if not (attempt := await self._add(player, made)).progress.ending:
                    return attempt
        return None

    async def get(self, player_id: int, puzzle_id: int) -> Attempt:
        if attempt := await self.db.read(puzzles.load, player_id, puzzle_id):
            return attempt
        raise Refused("game-gone")

    async def guess(self, attempt: Attempt, place: Place, stage: int, typed: str) -> Attempt:
        word = read_word(load_words(attempt.language), typed)

        def play(now: Progress) -> Progress:
            if attempt.puzzle.objection(stage, word):
                return now._replace(wrong_word=word)
            if stage + 1 < len(attempt.puzzle.solutions):
                return now._replace(stage=stage + 1, wrong_word=None, hints=0)
            return now._replace(wrong_word=None, ending=Ending.SOLVED)

        return await self._advance(attempt, place, stage, play)

    async def hint(self, attempt: Attempt, place: Place, stage: int, number: int) -> Attempt:
        def reveal(now: Progress) -> Progress:
            return now._replace(hints=now.hints + (number == now.hints + 1), at_stake=False)

        return await self._advance(attempt, place, stage, reveal)

    async def show_solution(self, attempt: Attempt, place: Place, stage: int) -> Attempt:
        return await self._advance(attempt, place, stage, lambda p: p._replace(ending=Ending.SHOWN))

    async def rating(self, player_id: int) -> int:
        return await self.db.read(_rating, player_id)

    async def standing(self, player_id: int) -> Standing:
        counts = await self.db.read(puzzles.rated_counts, player_id)
        return Standing(await self.rating(player_id), *counts)

    async def _add(self, player: Player, attempt: Attempt) -> Attempt:
        def add(db: Db) -> Attempt:
            players.upsert(db, player)
            return puzzles.add(db, attempt)

        return await self.db.write(add)

    async def _advance(
        self, attempt: Attempt, place: Place, stage: int, step: Callable[[Progress], Progress]
    ) -> Attempt:
        """Take a step from the stored progress, and rate the first result."""

        def advance(db: Db) -> Attempt | None:
            stored = puzzles.load(db, attempt.player_id, attempt.id)
            if stored is None or stored.progress.ending or stored.progress.stage != stage:
                return stored
            progress = step(stored.progress)
            if progress.at_stake and (progress.wrong_word or progress.ending):
                change = _rate(db, stored, place.guild_id, solved=progress.ending == Ending.SOLVED)
                progress = progress._replace(at_stake=False, rating_change=change)
            puzzles.save_progress(db, stored.id, progress)
            return stored._replace(progress=progress)

        if advanced := await self.db.write(advance):
            return advanced
        raise Refused("game-gone")


def _rating(db: Db, player_id: int) -> int:
    stored = training_scores.of(db, player_id, Discipline.PUZZLES)
    return rating.FIRST_RATING if stored is None else stored


def _rate(db: Db, attempt: Attempt, guild_id: int | None, *, solved: bool) -> int:
    before, (rated, _) = _rating(db, attempt.player_id), puzzles.rated_counts(db, attempt.player_id)
    change = rating.change(before, rated, attempt.difficulty or 0, solved=solved)
    training_scores.save_rating(db, attempt.player_id, guild_id, before + change)
    return change
