"""Lets anyone in the channel guess, and remembers who played each row."""

import math
from collections.abc import Iterable, Mapping

from bot.core.place import Place
from bot.core.refusal import Refused
from bot.core.turn_taking import TurnTaking
from bot.engine import Game
from bot.store import coop
from bot.store.coop import CoopRow
from bot.store.database import Db
from bot.store.records import Player, Seat

TWICE_RUNNING_SECONDS = 20
_CROSSING_SECONDS = 2  # in which nobody can have read a new board and typed a word


class OpenToAll(TurnTaking):
    """A player gets a seat with their first guess. The starter or a moderator can end the game."""

    board_is_the_channels = True

    def __init__(
        self,
        seats: Iterable[Seat],
        row: CoopRow,
        author_ids: Mapping[int, int],
        guessed_at: float = -math.inf,
    ) -> None:
        """Take who played each row so far, and the monotonic time of the last guess."""
        super().__init__(seats)
        self._starter_id, self._guild_id = row.starter_id, row.guild_id
        self._author_ids = dict(author_ids)
        self._guessed_at = guessed_at
        # It outlasts their seat, so that deleting one's data earns no second guess running.
        self._last_guesser_id = author_ids[max(author_ids)] if author_ids else None

    def author(self, index: int) -> Seat | None:
        """Return who played a row, or None if they have deleted their data."""
        return self.seat_of(self._author_ids[index]) if index in self._author_ids else None

    def first_rows(self) -> dict[Seat, int]:
        """Map everyone who has guessed to the index of their first row, in that order."""
        found: dict[Seat, int] = {}
        for index in sorted(self._author_ids):
            if seat := self.author(index):
                found.setdefault(seat, index)
        return found

    def unseat(self, seat: Seat) -> None:
        super().unseat(seat)
        self._author_ids = {n: id_ for n, id_ in self._author_ids.items() if id_ != seat.player.id}

    def require_turn(self, game: Game, player: Player, turn: int | None = None) -> Seat:
        if game.outcome or turn not in (None, game.turn):
            own = turn is not None and self._author_ids.get(turn) == player.id
            key = "turn-already-played" if own else "game-over" if game.outcome else "overtaken"
            raise Refused(key)
        return self.seat_of(player.id) or Seat(0, player)

    def require_not_twice_running(self, player_id: int, now: float) -> None:
        wait = round(TWICE_RUNNING_SECONDS - (now - self._guessed_at), 3)
        if player_id == self._last_guesser_id and wait > 0:
            raise Refused("coop-twice-running", seconds=math.ceil(wait))

    def turn_just_missed(self, game: Game, player_id: int, now: float) -> int | None:
        """Return the turn that another guess has only just taken, if there is one."""
        return game.turn - 1 if now - self._guessed_at < _CROSSING_SECONDS else None

    def side_to_resign(self, game: Game, player_id: int, place: Place) -> int:
        if game.outcome:
            raise Refused("game-over")
        moderates_it = place.moderator and place.guild_id == self._guild_id
        if player_id != self._starter_id and not moderates_it:
            raise Refused("coop-starter-only")
        return 0

    def record_guess(self, db: Db, game_id: int, game: Game, guesser: Seat) -> None:
        coop.add_played_row(db, game_id, guesser, len(game.guesses) - 1)

    def note_move(self, before: Game, after: Game, guesser: Seat | None, now: float) -> None:
        if guesser:
            if guesser not in self.seats:
                self.seats.append(guesser)
            self._author_ids[len(after.guesses) - 1] = self._last_guesser_id = guesser.player.id
            self._guessed_at = now
