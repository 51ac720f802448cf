"""Plays the daily puzzle: the same order of hidden words for everyone, once a day."""

from contextlib import suppress
from dataclasses import dataclass, field
from random import Random

from bot.core.days import UTC, day_in
from bot.core.match import result_of
from bot.core.mode import AfterCommit
from bot.core.place import Place
from bot.core.refusal import Refused
from bot.core.secret_order import secret_pick
from bot.core.turn_taking import Seated
from bot.engine import Game, load_words
from bot.engine.game import Pick
from bot.engine.words import words_as_of
from bot.features.daily.puzzle import DailyGame, puzzle_number
from bot.features.daily.tables import DailyTables, list_result
from bot.features.solo.one_player import OnePlayerMode
from bot.runtime.scheduler import Scheduler
from bot.store import daily, meta, solo
from bot.store.database import Db, StorageError
from bot.store.games import GameRow
from bot.store.records import Player, Result, Seat


@dataclass
class DailyMode(OnePlayerMode[DailyGame]):
    kind = "daily"

    scheduler: Scheduler
    tables: DailyTables
    _secret: bytes = field(default=b"", repr=False)

    async def load(self) -> None:
        self._secret = await self.db.write(meta.secret, "daily_secret")

    async def play(self, player: Player, place: Place, language: str | None) -> DailyGame:
        """Return the player's unfinished game or today's finished one, or else start today's."""
        async with self.players.locks[player.id]:
            language = place.language_for(player, language)
            day, zone = await self._day_for(player, place)
            game_id = await self.db.read(daily.current_game, player.id, language, day)
            if game_id and (match := await self.matches.find(game_id, DailyGame)):
                await self._read_tally(match)
            else:
                match = await self._start(player, place, language, day, zone)
            await self.tables.join_chat(match, place)
            return match

    async def has_begun(self, player: Player, place: Place, language: str) -> bool:
        """Return whether `play` would bring back a game in that language, and not start one."""
        day, _ = await self._day_for(player, place)
        return bool(await self.db.read(daily.current_game, player.id, language, day))

    async def streak_day(self, player: Player, place: Place) -> int:
        """Return the day that counts as today for the player's streak.

        A streak stands until its next day is over, both where they last played and here.
        """
        last = await self.db.read(daily.last_opened, player.id)
        zones = [place.zone_for(player), *([last[1] or UTC] if last else [])]
        return min(day_in(zone, self.scheduler.now()) for zone in zones)

    async def _day_for(self, player: Player, place: Place) -> tuple[int, str]:
        """Return the day whose puzzle the player gets now, and the zone to play it in.

        That is today, unless a change of time zone would skip a day that they have not missed.
        """
        now, zone = self.scheduler.now(), place.zone_for(player)
        today = day_in(zone, now)
        if last := await self.db.read(daily.last_opened, player.id):
            following, old_zone = last[0] + 1, last[1] or UTC
            if day_in(old_zone, now) <= following < today:
                return following, zone if following + 1 == today else old_zone
        return today, zone

    async def _start(
        self, player: Player, place: Place, language: str, day: int, zone: str
    ) -> DailyGame:
        if await self.db.read(daily.played_before_erasing, player.id, language, day):
            raise Refused("daily-played-before")
        # Everyone gets the same words, even if an upgrade has changed the list since the first.
        version = await self.db.read(daily.words_version, day, language)
        words = words_as_of(language, version) if version else load_words(language)
        place.require_can_start()
        match = DailyGame(
            id=self.moves.new_game_id(),
            mode=self,
            game=Game.solo(words, secret_pick(self._secret, words, day)),
            turns=Seated([Seat(0, player, place.guild_id)]),
            day=day,
            zone=zone,
        )
        await self.moves.start(match, lambda db: daily.save_puzzle(db, match.id, day, zone))
        return match

    async def restore(self, row: GameRow) -> DailyGame:
        hard, shared = await self.db.read(solo.load, row.id)
        day, zone = await self.db.read(daily.load_puzzle, row.id)
        match = DailyGame(
            id=row.id,
            mode=self,
            game=row.game,
            turns=Seated(row.seats),
            hard=hard,
            shared=shared,
            day=day,
            zone=zone,
        )
        await self._read_tally(match)
        return match

    def pick(self, match: DailyGame, random: Random) -> Pick:
        return secret_pick(self._secret, match.game.words, match.day)

    async def after_guess(self, match: DailyGame, place: Place) -> None:
        await self.tables.join_chat(match, place)

    def record_end(self, db: Db, match: DailyGame, game: Game, now: float) -> AfterCommit | None:
        if not game.guesses:
            return None
        won = result_of(game, 0) is Result.WIN
        daily.add_to_tally(db, match.day, match.language, len(game.guesses) if won else 0)
        list_result(db, match, game, now)
        tally = daily.tally(db, match.day, match.language)

        def remember() -> None:
            match.tally = tally
            self.tables.wake_jobs()

        return remember

    async def share_number(self, match: DailyGame, player_id: int) -> int:
        return puzzle_number(match.day)

    async def _read_tally(self, match: DailyGame) -> None:
        if match.ended:
            with suppress(StorageError):  # the result is shown without it
                match.tally = await self.db.read(daily.tally, match.day, match.language)
