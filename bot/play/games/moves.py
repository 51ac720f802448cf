"""The one way to start or change a game: lock it, commit, and only then announce it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from math import inf
from typing import TypeVar

from bot.engine import BadCharacter, Game, UnknownWord, Words, WrongLength
from bot.engine.typed import capitals
from bot.engine.words import languages
from bot.play.events import Events
from bot.play.games.clock import TurnClock
from bot.play.games.clock_policy import Clock
from bot.play.games.match import Match
from bot.play.games.matches import Matches
from bot.play.mode import Mode
from bot.play.refusal import Refused
from bot.play.servers import Place
from bot.play.showable import Ping, PingReason
from bot.runtime.ids import Ids
from bot.runtime.scheduler import Scheduler
from bot.store import games
from bot.store.database import Database, Db, StorageError
from bot.store.games import GameRow
from bot.store.records import Player, Seat, Series

T = TypeVar("T")

_LATE_SECONDS = 15
_CROSSING_SECONDS = 2  # in which nobody can have read a new board and typed a word

AlongWith = Callable[[Db, int], None]
"""Is given a new game's id, and shares the transaction that creates it."""


def read_word(words: Words, text: str) -> str:
    language = languages()[words.language].name
    try:
        return words.read(text)
    except BadCharacter as error:
        raise Refused("bad-character", typed=error.character, language=language) from None
    except WrongLength as error:
        raise Refused("wrong-length", length=error.length, language=language) from None
    except UnknownWord as error:
        raise Refused("unknown-word", typed=capitals(error.word), language=language) from None


@dataclass
class Moves:
    db: Database
    scheduler: Scheduler
    ids: Ids
    events: Events
    matches: Matches
    clock: TurnClock

    def __post_init__(self) -> None:
        self.clock.commit = self.commit

    async def start(
        self,
        mode: Mode,
        game: Game,
        seats: Sequence[Seat],
        *,
        level: str | None = None,
        day: int | None = None,
        zone: str | None = None,
        series: Series = Series(),  # noqa: B008 (immutable)
        along_with: AlongWith | None = None,
    ) -> Match:
        row = GameRow(self.ids.new(), mode.kind, game, seats, level, day, zone, series)
        match = self.matches.from_row(row)
        clock = self.clock.for_next_turn(match, game)
        deadline, now = self.clock.time_of_day(clock), self.scheduler.now()

        def create(db: Db) -> float | None:
            games.create(db, row, deadline, now)
            if along_with:
                along_with(db, row.id)
            return mode.record_turn(db, match, now)

        stored_deadline = await self.db.write(create)
        self._begin_turn(self.matches.keep(match), clock, stored_deadline)
        self.events.game_started.announce(match)
        return match

    async def guess(self, match: Match, player: Player, text: str, turn: int | None = None) -> None:
        """Play `text`, if `turn` is still the current one."""
        async with match.lock:
            if turn is None:
                turn = self._turn_typed_for(match, player)
            seat = match.require_turn(player, turn)
            word = read_word(match.game.words, text)
            await match.mode.allow_guess(match, seat, word)
            game = match.game.guess(word, match.mode.pick(match))
            try:
                await self.commit(match, game, seat if match.mode.open_to_all else None)
            except StorageError:
                self.clock.restart_turn(match)
                raise
            match.guessed_at = self.scheduler.monotonic()
        self.events.guessed.announce(seat.player)

    def _turn_typed_for(self, match: Match, player: Player) -> int | None:
        """A turn that has only just gone: to someone else's guess, or to the clock."""
        if match.mode.open_to_all:
            crossed = self.scheduler.monotonic() - match.guessed_at < _CROSSING_SECONDS
            return match.game.turn - 1 if crossed else None
        side = match.require_playing(player.id).side
        turn, lost_at = match.timed_out.pop(side, (None, -inf))
        if match.game.just_skipped == side:
            return match.game.turn - 1
        return turn if self.scheduler.monotonic() - lost_at < _LATE_SECONDS else None

    async def resign(self, match: Match, player_id: int, place: Place) -> None:
        async with match.lock:
            side = match.mode.side_to_resign(match, player_id, place)
            await self.commit(match, match.game.resign(side))

    async def commit(self, match: Match, game: Game, author: Seat | None = None) -> None:
        """Make `game` the state of the match. The caller holds its lock.

        `author` played its newest row, where a side is shared, and may be new to the game.
        """
        credited = author and replace(author, rows=(*author.rows, len(game.guesses) - 1))

        async def write(job: Callable[[Db], T]) -> T:
            def with_author(db: Db) -> T:
                if credited:
                    games.add_seat(db, match.id, match.mode.kind, credited)
                return job(db)

            written = await self.db.write(with_author)
            if credited:
                match.seats = [*(seat for seat in match.seats if seat is not author), credited]
            return written

        if game.outcome:
            ended_at = self.scheduler.now()
            conclude = await write(lambda db: self.record_end(db, match, game, ended_at))
            conclude()
            return
        clock = self.clock.for_next_turn(match, game)
        deadline, now = self.clock.time_of_day(clock), self.scheduler.now()

        def save(db: Db) -> float | None:
            games.save_move(db, match.id, game, deadline, now)
            return match.mode.record_turn(db, match, now)

        stored_deadline = await write(save)
        if game.just_skipped is not None:
            match.timed_out[game.just_skipped] = (game.turn - 1, self.scheduler.monotonic())
        else:
            match.timed_out.pop(match.game.to_move, None)
        match.game = game
        waiting = [
            player for player in match.players_at(game.to_move) if player.preferences.turn_ping
        ]
        match.ping = Ping(PingReason.YOUR_TURN, waiting) if waiting and deadline else None
        self._begin_turn(match, clock, stored_deadline)

    async def set_paused(self, match: Match, paused: bool) -> None:
        """A paused game has no clock and claims nobody. The caller holds its lock."""
        await self.db.write(games.save_paused, match.id, paused)
        match.paused, match.ping = paused, None
        (self.matches.release if paused else self.matches.keep)(match)
        self.clock.set(match, Clock())
        self.events.changed.announce(match)

    def _begin_turn(self, match: Match, clock: Clock, stored_deadline: float | None) -> None:
        self.clock.set(match, clock)
        match.deadline = match.deadline or stored_deadline
        match.mode.turn_began(match)
        self.events.changed.announce(match)

    def record_end(self, db: Db, match: Match, game: Game, now: float) -> Callable[[], None]:
        """Write a game's end, in the caller's transaction. Returns what to call once it commits."""
        games.save_move(db, match.id, game, None, now)
        for side in range(game.sides):
            games.save_result(db, match.id, side, match.mode.result(game, side), len(game.guesses))
        afterwards = match.mode.record_end(db, match, game, now)

        def conclude() -> None:
            match.game, match.ping = game, None
            if afterwards:
                afterwards()
            self.clock.set(match, Clock())
            self.matches.release(match)
            self.events.changed.announce(match)
            self.events.game_finished.announce(match)

        return conclude
