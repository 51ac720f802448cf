"""The daily puzzle: the same order of hidden words for everyone, once a day."""

import hashlib
from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import date
from functools import lru_cache, partial
from weakref import WeakKeyDictionary

from bot.engine import Game, Words, load_words
from bot.engine.game import Pick
from bot.engine.words import words_as_of
from bot.modes.alone import OnePlayerMode
from bot.play.games.match import Match
from bot.play.players.streaks import Streak, streak
from bot.play.refusal import Refused
from bot.play.servers import Place
from bot.play.services import Services
from bot.store import daily, meta
from bot.store.database import Db, StorageError
from bot.store.records import Player, Result

_DAY_ZERO = (date(2025, 12, 31) - date(1970, 1, 1)).days


def day_of(match: Match) -> int:
    assert match.day is not None
    return match.day


def puzzle_number(match: Match) -> int:
    return day_of(match) - _DAY_ZERO


def daily_streak(results: Mapping[int, set[str | None]], today: int) -> Streak:
    """A day is won if a puzzle of any language was."""
    days = list(range(min(results, default=today), today + 1))
    # Today, and a puzzle from yesterday that is still being played, can yet be won.
    if results.get(today, {None}) == {None}:
        del days[-1:]
        if results.get(today - 1) == {None}:
            days.pop()
    return streak(Result.WIN in results.get(day, ()) for day in days)


@lru_cache(maxsize=8)
def daily_pick(secret: bytes, words: Words, day: int) -> Pick:
    """Takes the first allowed word in an order that only the secret gives away."""

    def place(word: str) -> bytes:
        message = f"{day} {words.language} {word}".encode()
        return hashlib.blake2b(message, key=secret, digest_size=8).digest()

    order = {word: place(word) for word in words.answers}
    return lambda allowed: min(allowed, key=order.__getitem__)


class DailyMode(OnePlayerMode):
    kind = "daily"
    _secret: bytes

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        # For each finished game, how its puzzle has gone for everyone, itself included.
        self.tallies: WeakKeyDictionary[Match, dict[int, int]] = WeakKeyDictionary()

    async def load(self) -> None:
        self._secret = await self.services.db.write(meta.secret, "daily_secret")

    async def play(self, player: Player, place: Place, language: str | None) -> Match:
        """The player's unfinished game, or today's result, or else today's puzzle."""
        services = self.services
        async with services.players.locks[player.id]:
            language, today = place.language_for(player, language), services.scheduler.today()
            game_id = await services.db.read(daily.current_game, player.id, language, today)
            if game_id is None:
                if await services.db.read(daily.played_before_erasing, player.id, language, today):
                    raise Refused("daily-played-before")
                begun_with = await services.db.read(daily.words_version, today, language)
                words = words_as_of(language, begun_with) if begun_with else load_words(language)
                pick = daily_pick(self._secret, words, today)
                return await self.start(player, place, words, pick, today)
            match = await services.matches.get(game_id)
            await self._read_tally(match)
            return match

    async def has_begun(self, player_id: int, language: str) -> bool:
        today = self.services.scheduler.today()
        return bool(await self.services.db.read(daily.current_game, player_id, language, today))

    def pick(self, match: Match) -> Pick:
        return daily_pick(self._secret, match.game.words, day_of(match))

    async def restored(self, match: Match) -> None:
        await self._read_tally(match)

    def shown_in_private(self, place: Place, asked: bool | None, before: bool | None) -> bool:
        return True

    def require_viewer(self, match: Match, player_id: int) -> None:
        if match.seat_of(player_id) is None:
            raise Refused("daily-not-yours")

    def reveals_words(self, match: Match) -> bool:
        return bool(match.game.guesses)  # a puzzle that was left unplayed can be begun again

    def record_end(self, db: Db, match: Match, game: Game, now: float) -> Callable[[], None] | None:
        if not game.guesses:
            return None
        puzzle = (day_of(match), match.language)
        won = self.result(game, 0) is Result.WIN
        daily.add_to_tally(db, *puzzle, len(game.guesses) if won else 0)
        return partial(self.tallies.update, {match: daily.tally(db, *puzzle)})

    async def share_number(self, match: Match, player_id: int) -> int:
        return puzzle_number(match)

    async def _read_tally(self, match: Match) -> None:
        if match.ended:
            with suppress(StorageError):  # the result is shown without it
                puzzle = (day_of(match), match.language)
                self.tallies[match] = await self.services.db.read(daily.tally, *puzzle)
