"""Provides the one way to start or change a game: lock it, commit, and only then announce it."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from bot.core.clock_policy import Clock
from bot.core.events import Events
from bot.core.match import Match, result_of
from bot.core.matches import Matches
from bot.core.mode import AfterCommit
from bot.core.place import Place
from bot.core.refusal import Refused
from bot.core.showable import Ping
from bot.core.turn_clock import TurnClock
from bot.engine import Game, Words
from bot.engine.errors import BadCharacter, UnknownWord, WrongLength
from bot.engine.typed import capitals
from bot.engine.words import languages
from bot.runtime.ids import Ids
from bot.runtime.scheduler import Scheduler
from bot.store import games
from bot.store.database import Database, Db, StorageError
from bot.store.games import GameRow
from bot.store.records import Player, Seat

YOUR_TURN = "your-turn"  # a ping's reason


def read_word(words: Words, text: str) -> str:
    """Return the dictionary word that a player typed, or refuse with what is wrong with it."""
    language, code = languages()[words.language].name, words.language
    try:
        return words.read(text)
    except BadCharacter as error:
        raise Refused("bad-character", typed=error.character, language=language) from None
    except WrongLength as error:
        raise Refused("wrong-length", length=error.length, language=language, code=code) from None
    except UnknownWord as error:
        typed = capitals(error.word)
        raise Refused("unknown-word", typed=typed, language=language, code=code) from None


@dataclass
class Moves:
    db: Database
    scheduler: Scheduler
    ids: Ids
    random: Random
    events: Events
    matches: Matches
    clock: TurnClock

    def new_game_id(self) -> int:
        return self.ids.new()

    async def start(self, match: Match, *also_write: Callable[[Db], object]) -> None:
        """Store a new match and begin its first turn. `also_write` shares the transaction."""
        clock = self.clock.for_next_turn(match, match.game)
        deadline, now = self.clock.unix_deadline(clock), self.scheduler.now()
        row = GameRow(match.id, match.mode.kind, match.game, match.seats, deadline)

        def create(db: Db) -> None:
            games.create(db, row, now)
            for write in also_write:
                write(db)
            match.mode.record_turn_start(db, match, now)

        await self.db.write(create)
        self.matches.track(match)
        self._begin_turn(match, clock, now)
        self.events.game_started.announce(match)

    async def guess(self, match: Match, player: Player, text: str, turn: int | None = None) -> None:
        """Play a typed word, or refuse. `turn` is the turn that it was typed for, if known."""
        async with match.lock:
            if turn is None:
                now = self.scheduler.monotonic()
                turn = match.turns.turn_just_missed(match.game, player.id, now)
            seat = match.turns.require_turn(match.game, player, turn)
            word = read_word(match.game.words, text)
            await match.mode.before_guess(match, seat, word)
            game = match.game.guess(word, match.mode.pick(match, self.random))
            try:
                await self.commit(match, game, seat)
            except StorageError:
                self.clock.restart_turn(match)
                raise
        self.events.guessed.announce(seat.player)

    async def resign(self, match: Match, player_id: int, place: Place) -> None:
        async with match.lock:
            side = match.turns.side_to_resign(match.game, player_id, place)
            await self.commit(match, match.game.resign(side))

    async def commit(self, match: Match, game: Game, guesser: Seat | None = None) -> None:
        """Make `game` the state of the match. The caller holds the match's lock.

        `guesser` is the person who played its newest row, if the move was a person's guess.
        """
        now = self.scheduler.now()
        clock = self.clock.for_next_turn(match, game)
        deadline = self.clock.unix_deadline(clock)

        def save(db: Db) -> AfterCommit | None:
            if guesser:
                match.turns.record_guess(db, match.id, game, guesser)
            if game.outcome:
                return self.record_end(db, match, game, now)
            games.save_move(db, match.id, game, deadline, now)
            match.mode.record_turn_start(db, match, now)
            return None

        finish_game = await self.db.write(save)
        match.turns.note_move(match.game, game, guesser, self.scheduler.monotonic())
        if finish_game:
            finish_game()
            return
        waiting = [p for p in match.players_at(game.to_move) if p.preferences.turn_ping]
        match.game = game
        match.ping = Ping(YOUR_TURN, waiting) if waiting and deadline else None
        self._begin_turn(match, clock, now)

    def record_end(self, db: Db, match: Match, game: Game, now: float) -> AfterCommit:
        """Store a game's end in the caller's transaction, and return what to call after it."""
        games.save_move(db, match.id, game, None, now)
        for side in range(game.sides):
            games.save_result(db, match.id, side, result_of(game, side), len(game.guesses))
        update_modes_state = match.mode.record_end(db, match, game, now)

        def finish() -> None:
            match.game, match.ping = game, None
            if update_modes_state:
                update_modes_state()
            self.clock.set(match, Clock())
            self.matches.free_players(match)
            self.events.changed.announce(match)
            self.events.game_finished.announce(match)

        return finish

    def _begin_turn(self, match: Match, clock: Clock, now: float) -> None:
        self.clock.set(match, clock)
        match.mode.turn_began(match, now)
        self.events.changed.announce(match)
