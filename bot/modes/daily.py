"""The daily puzzle: the same order of hidden words for everyone, once a day."""

import hashlib
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import lru_cache
from weakref import WeakKeyDictionary

from bot.engine import Game, Words, load_words, review
from bot.engine.game import Pick
from bot.engine.words import words_as_of
from bot.modes.alone import OnePlayerMode
from bot.play.days import UTC, day_in, puzzle_number
from bot.play.games.match import Match
from bot.play.players.streaks import Streak, streak
from bot.play.refusal import Refused
from bot.play.servers import Place
from bot.play.services import Services
from bot.store import daily, listings, meta
from bot.store.database import Db, StorageError
from bot.store.periods import over_everywhere
from bot.store.records import Player, Result


def day_of(match: Match) -> int:
    assert match.day is not None
    return match.day


def is_listed(match: Match) -> bool:
    """A game without a zone was begun before its board could say so."""
    return match.zone is not None and any(player.preferences.listed for player in match.players)


def daily_streak(results: Mapping[int, set[str | None]], today: int) -> Streak:
    """A day is won if a puzzle of any language was."""
    today = max([today, *results])  # a time zone further east may have had the next one
    days = list(range(min(results, default=today), today + 1))
    # Today, and a puzzle from yesterday that is still being played, can yet be won.
    if results.get(today, {None}) == {None}:
        del days[-1:]
        if results.get(today - 1) == {None}:
            days.pop()
    return streak(Result.WIN in results.get(day, ()) for day in days)


@lru_cache(maxsize=32)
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
        self._played_in: WeakKeyDictionary[Match, set[int]] = WeakKeyDictionary()  # chats

    async def load(self) -> None:
        self._secret = await self.services.db.write(meta.secret, "daily_secret")

    async def play(self, player: Player, place: Place, language: str | None) -> Match:
        """The player's unfinished game, or today's result, or else today's puzzle."""
        services = self.services
        async with services.players.locks[player.id]:
            language = place.language_for(player, language)
            day, zone = await self._day_for(player, place)
            game_id = await services.db.read(daily.current_game, player.id, language, day)
            if game_id is None:
                match = await self._begin(player, place, language, day, zone)
            else:
                match = await services.matches.get(game_id)
                await self._read_tally(match)
            await self.played_from(match, place)
            return match

    async def has_begun(self, player: Player, place: Place, language: str) -> bool:
        day, _ = await self._day_for(player, place)
        return bool(await self.services.db.read(daily.current_game, player.id, language, day))

    async def _day_for(self, player: Player, place: Place) -> tuple[int, str]:
        """Today, unless a change of time zone would skip a day that the player has not missed."""
        now, zone = self.services.scheduler.now(), place.zone_for(player)
        today = day_in(zone, now)
        if last := await self.services.db.read(daily.last_opened, player.id):
            following, old_zone = last[0] + 1, last[1] or UTC
            if day_in(old_zone, now) <= following < today:
                return following, zone if following + 1 == today else old_zone
        return today, zone

    async def _begin(
        self, player: Player, place: Place, language: str, day: int, zone: str
    ) -> Match:
        db = self.services.db
        if await db.read(daily.played_before_erasing, player.id, language, day):
            raise Refused("daily-played-before")
        begun_with = await db.read(daily.words_version, day, language)
        words = words_as_of(language, begun_with) if begun_with else load_words(language)
        return await self.start(
            player, place, words, daily_pick(self._secret, words, day), day, zone
        )

    async def played_from(self, match: Match, place: Place) -> None:
        chat_id, known = place.chat_id, self._played_in.setdefault(match, set())
        if chat_id is None or chat_id in known:
            return
        now = self.services.scheduler.now()

        def join(db: Db) -> None:
            listings.note_played(db, chat_id, day_of(match))
            if is_listed(match) and listings.join(db, chat_id, match.players[0].id):
                self._list(db, match, match.game, now)

        with suppress(StorageError):  # it is tried again at the next guess
            await self.services.db.write(join)
            if is_listed(match):  # which the player may yet choose
                known.add(chat_id)
            self.services.events.listings_changed.announce()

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
        self._list(db, match, game, now)
        tally = daily.tally(db, *puzzle)

        def remember() -> None:
            self.tallies[match] = tally
            self.services.events.listings_changed.announce()

        return remember

    def _list(self, db: Db, match: Match, game: Game, now: float) -> None:
        """Not once its date is over everywhere, when its words may be common knowledge."""
        if (
            game.outcome
            and game.guesses
            and is_listed(match)
            and now < over_everywhere(day_of(match))
            and daily.is_first_finished(db, match.players[0].id, day_of(match), match.id)
        ):
            won, count = self.result(game, 0) is Result.WIN, len(game.guesses)
            odds = len(review.fitted(game, count - 1)) if won else 0
            outcome = listings.Outcome(count * won, odds, bool(review.mistimed(game)))
            listings.record(db, match.players[0].id, day_of(match), outcome, now)

    async def share_number(self, match: Match, player_id: int) -> int:
        return puzzle_number(day_of(match))

    async def _read_tally(self, match: Match) -> None:
        if match.ended:
            with suppress(StorageError):  # the result is shown without it
                puzzle = (day_of(match), match.language)
                self.tallies[match] = await self.services.db.read(daily.tally, *puzzle)
