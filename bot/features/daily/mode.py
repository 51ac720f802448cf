"""Plays the daily puzzle: the same order of hidden words for everyone, once a day."""

from contextlib import suppress
from dataclasses import dataclass, field
from random import Random

from bot.core.days import time_in
from bot.core.match import result_of
from bot.core.mode import AfterCommit
from bot.core.place import Place
from bot.core.refusal import Refused
from bot.core.secret_order import secret_pick
from bot.core.servers import Servers
from bot.core.turn_taking import Seated
from bot.engine import Game, load_words
from bot.engine.game import Pick
from bot.engine.words import words_as_of
from bot.features.daily import leaks, scoring
from bot.features.daily.player_days import PlayerDay, PlayerDays, player_day
from bot.features.daily.puzzle import DailyGame, Outlook, puzzle_number
from bot.features.daily.streaks import daily_streak, is_milestone
from bot.features.daily.tables import DailyTables, list_result
from bot.features.solo.one_player import OnePlayerMode
from bot.runtime.scheduler import Scheduler
from bot.store import daily, games, luck, meta, reminders, solo
from bot.store.database import Db, StorageError
from bot.store.games import GameRow
from bot.store.periods import Period
from bot.store.podiums import Score
from bot.store.records import Player, Result, Seat

_JUST_OPENED_SECONDS = 600  # for which a puzzle without a guess is kept after its day


@dataclass
class DailyMode(OnePlayerMode[DailyGame]):
    kind = "daily"

    scheduler: Scheduler
    servers: Servers
    days: PlayerDays
    tables: DailyTables
    _secret: bytes = field(default=b"", repr=False)

    async def load(self) -> None:
        self._secret = await self.db.write(meta.secret, "daily_secret")
        await self.db.write(scoring.note_new_rules, self.scheduler.now())

    async def play(self, player: Player, place: Place, language: str | None) -> DailyGame:
        """Return the player's unfinished game or today's finished one, or else start today's."""
        async with self.players.locks[player.id]:
            today = await self.days.of(player.id, place.guild_id)
            language = await self.language_for(player, place, language)
            game_id = await self._current_game(player, language, today)
            if not (game_id and (match := await self.matches.find(game_id, DailyGame))):
                match = await self._start(player, place, language, today.day, today.day_zone)
            await self._note_played(match, place)
            return match

    async def language_for(self, player: Player, place: Place, asked: str | None) -> str:
        """Return whose puzzle a player gets. In a server, their Discord language has no say."""
        if chosen := place.chosen_language(player, asked):
            return chosen
        if place.guild_id:
            return place.puzzle_language(player)
        return (await self.days.of(player.id)).language or place.language_for(player, None)

    async def has_begun(self, player: Player, place: Place, language: str) -> bool:
        """Return whether `play` would bring back a game in that language, and not start one."""
        today = await self.days.of(player.id, place.guild_id)
        return bool(await self._current_game(player, language, today))

    async def follow_listing(self, player: Player) -> None:
        """Have the tables follow the player's new choice of being listed."""
        # No earlier day can still be open anywhere.
        recent = await self.db.read(daily.finished_since, player.id, self.scheduler.today() - 1)
        found = [await self.matches.find(game_id, DailyGame) for game_id in recent]
        await self.tables.follow_listing(player, [match for match in found if match])

    async def _current_game(self, player: Player, language: str, today: PlayerDay) -> int | None:
        opened_after = self.scheduler.now() - _JUST_OPENED_SECONDS
        return await self.db.read(daily.current_game, player.id, language, today.day, opened_after)

    async def _start(
        self, player: Player, place: Place, language: str, day: int, zone: str
    ) -> DailyGame:
        if await self.db.read(daily.played_before_erasing, player.id, language, day):
            raise Refused("daily-played-before")
        # Everyone gets the same words, even if an upgrade has changed the list since the first.
        version = await self.db.read(daily.words_version, day, language)
        words = words_as_of(language, version) if version else load_words(language)
        place.require_can_start()
        if place.guild_id:
            await self.servers.settle_daily_language(place.guild_id, place.puzzle_language(player))
        await self._close_unplayed(player, language)
        match = DailyGame(
            id=self.moves.new_game_id(),
            mode=self,
            game=Game.solo(words, secret_pick(self._secret, words, day)),
            turns=Seated([Seat(0, player, place.guild_id)]),
            day=day,
            zone=zone,
            is_newcomers=not await self.db.read(games.has_played, player.id),
        )
        await self.moves.start(match, lambda db: daily.save_puzzle(db, match.id, day, zone))
        return match

    async def _close_unplayed(self, player: Player, language: str) -> None:
        """End another day's puzzle that was only opened, which then does not count."""
        for old in await self.matches.unfinished(player.id, [self.kind]):
            async with old.lock:
                if old.language == language and not (old.ended or old.game.guesses):
                    await self.moves.commit(old, old.game.resign(0))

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
        await self._read_outlook(match)
        return match

    def pick(self, match: DailyGame, random: Random) -> Pick:
        return secret_pick(self._secret, match.game.words, match.day)

    async def after_guess(self, match: DailyGame, place: Place) -> None:
        await self._note_played(match, place)

    def record_end(self, db: Db, match: DailyGame, game: Game, now: float) -> AfterCommit | None:
        if not game.guesses:
            return None
        won = result_of(game, 0) is Result.WIN
        daily.add_to_tally(db, match.day, match.language, len(game.guesses) if won else 0)
        list_result(db, match, game, now)
        outlook = _outlook(db, match, game, now)
        if won and is_milestone(outlook.streak.current):
            daily.save_milestone(db, match.players[0].id, match.day, outlook.streak.current)
        if outlook.is_first_to_finish:
            player_id, solve = match.players[0].id, leaks.quick_solve(game)
            luck.save(db, player_id, leaks.after(luck.load(db, player_id), solve, now))

        def remember() -> None:
            match.outlook = outlook
            self.tables.wake_jobs()

        return remember

    async def share_number(self, match: DailyGame, player_id: int) -> int:
        return puzzle_number(match.day)

    async def _note_played(self, match: DailyGame, place: Place) -> None:
        match.chat_id = place.chat_id or match.chat_id
        with suppress(StorageError):  # it is tried again at the next guess
            for player in match.players:
                await self.days.note_played_in(player.id, place.guild_id)
            await self.tables.join_chat(match, place)
        await self._read_outlook(match)

    async def _read_outlook(self, match: DailyGame) -> None:
        with suppress(StorageError):  # the board is shown with the last one
            game = match.game
            outlook = await self.db.read(_outlook, match, game, self.scheduler.now())
            if match.game is game:  # or an ending has brought a newer one
                match.outlook = outlook


def _outlook(db: Db, match: DailyGame, game: Game, now: float) -> Outlook:
    if not match.players:
        return Outlook()
    player_id, day = match.players[0].id, match.day
    is_first = daily.is_first_to_finish(db, player_id, day, match.id)
    if game.outcome is None:
        return Outlook(is_first)
    chat_id = match.chat_id or daily.home_of(db, player_id) or 0

    def own_score(days: range) -> Score | None:
        """Rank the whole chat, but only for a game that can have earned points."""
        table = scoring.scores(db, chat_id, days) if is_first else []
        return next((score for score in table if score.player_id == player_id), None)

    of_day, of_week = own_score(range(day, day + 1)), own_score(Period.WEEK.days_containing(day))
    results = {d: found for d, found in daily.results_by_day(db, player_id).items() if d <= day}
    last_day = max(day, daily.last_finished(db, player_id, match.language))
    return Outlook(
        is_first_to_finish=is_first,
        next_at=time_in(player_day(db, player_id, now).zone, last_day + 1),
        tally=daily.tally(db, day, match.language),
        streak=daily_streak(results, day),
        points=of_day.points if of_day else None,
        place=of_week.place if of_week else None,
        has_reminder=reminders.load(db, player_id) is not None,
    )
