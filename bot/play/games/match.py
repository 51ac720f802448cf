"""A game, with who plays it."""

import asyncio
from dataclasses import dataclass, field
from math import inf
from typing import TYPE_CHECKING

from bot.engine import Game
from bot.play.games.clock_policy import Clock
from bot.play.mode import Mode
from bot.play.refusal import Refused
from bot.play.servers import Place
from bot.play.showable import Showable, Turn
from bot.store.records import OfferRow, Player, Seat, Series

if TYPE_CHECKING:
    from bot.play.tournaments.tournament import Tournament


@dataclass(slots=True, eq=False, kw_only=True)
class Match(Showable):
    mode: Mode
    game: Game
    seats: list[Seat]
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)  # held for every change
    clock: Clock = Clock()  # noqa: RUF009 (immutable)
    deadline: float | None = None  # the clock's, as a time of day
    timed_out: dict[int, tuple[int, float]] = field(default_factory=dict)  # by side: turn, when
    offer: OfferRow | None = None  # of a rematch
    have_offered: frozenset[int] = frozenset()  # sides
    guessed_at: float = -inf  # monotonic
    tournament: "Tournament | None" = None
    round: int = 0  # of the tournament
    next_game_at: float | None = None  # in the pause of a series

    # Stored with the game, for the modes that use them.
    level: str | None = None
    day: int | None = None
    zone: str | None = None
    hard: bool = False
    shared: bool = False
    rematched: bool = False
    series: Series = Series()  # noqa: RUF009 (immutable)
    paused: bool = False

    @property
    def ended(self) -> bool:
        return self.game.outcome is not None

    @property
    def final(self) -> bool:
        return self.ended and not self.mode.has_more_to_show(self)

    @property
    def live(self) -> bool:
        return self.mode.live and not self.paused

    @property
    def urgent(self) -> bool:
        return self.live

    @property
    def speaks_first(self) -> bool:
        return self.keeps_its_message or self.game.sides > 1

    @property
    def keeps_its_message(self) -> bool:
        return self.live or self.mode.open_to_all

    @property
    def turn(self) -> Turn:
        return Turn(self.game.turn, self.game.to_move)

    @property
    def claims(self) -> frozenset[str]:
        return self.mode.claims

    def busy_refusal(self) -> Refused:
        return self.mode.busy_refusal()

    @property
    def players(self) -> list[Player]:
        return [seat.player for seat in self.seats]

    def seat_at(self, side: int) -> Seat | None:
        return next((seat for seat in self.seats if seat.side == side), None)

    def seat_of(self, player_id: int) -> Seat | None:
        for seat in self.seats:
            if seat.player.id == player_id:
                return seat
        return None

    def side_of(self, player_id: int) -> int | None:
        seat = self.seat_of(player_id)
        return seat.side if seat else None

    def board_side_of(self, player_id: int) -> int | None:
        return None if self.mode.open_to_all else self.side_of(player_id)

    def author(self, index: int) -> Seat | None:
        """Of a row, in a game that is open to all."""
        return next((seat for seat in self.seats if index in seat.rows), None)

    def players_at(self, side: int | None) -> list[Player]:
        return [seat.player for seat in self.seats if side in (None, seat.side)]

    def next_turn_of(self, player_id: int) -> int:
        game = self.game
        return game.turn + ((self.side_of(player_id) or 0) - game.to_move) % game.sides

    def shown_in_private(self, place: Place, asked: bool | None, before: bool | None) -> bool:
        if self.mode.open_to_all:
            return False
        if place.forced_private or not place.games_allowed:
            return True
        return self.mode.shown_in_private(place, asked, before)

    def require_seat(self, player_id: int) -> Seat:
        seat = self.seat_of(player_id)
        if seat is None:
            raise self.mode.spectator_refusal()
        return seat

    def require_playing(self, player_id: int) -> Seat:
        seat = self.require_seat(player_id)
        if self.ended:
            raise Refused("game-over")
        return seat

    def require_played(self) -> None:
        """For looking back at it."""
        if not self.ended:
            raise Refused("game-not-over")
        if not self.game.guesses:
            raise Refused("no-guesses")
        if not self.mode.reveals_words(self):
            raise Refused("round-not-over")

    def require_turn(self, player: Player, turn: int | None = None) -> Seat:
        """`turn` is the one that the player believes it is. A newcomer gets a seat to be."""
        game = self.game
        if self.mode.open_to_all:
            if self.ended or turn not in (None, game.turn):
                author = None if turn is None else self.author(turn)
                own = author is not None and author.player is player
                key = "turn-already-played" if own else "game-over" if self.ended else "overtaken"
                raise Refused(key)
            return self.seat_of(player.id) or Seat(0, player)
        seat = self.require_playing(player.id)
        side = seat.side
        if turn is not None and turn != game.turn:
            if any(guess.turn == turn and guess.side == side for guess in game.guesses):
                raise Refused("turn-already-played")
            if turn < game.turn and (game.first + turn) % game.sides == side:
                raise Refused("turn-ran-out")
            raise Refused("turn-not-begun" if side == game.to_move else "not-your-turn")
        if side != game.to_move:
            raise Refused("not-your-turn")
        return seat
