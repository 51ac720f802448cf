"""Holds a game as its moves, and derives everything on the board from them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import NamedTuple, Self

from bot.engine.errors import GameOver, IllegalMove
from bot.engine.scoring import NO_SPARKS, Colour, Row, score, sparks_between
from bot.engine.words import Words

SOLO_TRIES = 10
FREE_SKIPS = 3

Pick = Callable[[Sequence[str]], str]
"""A pick chooses the next hidden word from those still allowed, as `secrets.choice` does."""


class Termination(StrEnum):
    SOLVED = "solved"
    OUT_OF_TRIES = "out-of-tries"
    OUT_OF_WORDS = "out-of-words"
    TIMED_OUT = "timed-out"
    RESIGNED = "resigned"
    ABORTED = "aborted"
    AGREED = "agreed"


class Outcome(NamedTuple):
    termination: Termination
    winner: int | None


class Guess(NamedTuple):
    word: str
    side: int
    turn: int


@dataclass(frozen=True, slots=True)
class Game:
    """A game is an immutable position: each move returns the next game.

    Start one with `solo` or `duel`.
    """

    words: Words
    sides: int
    first: int
    # Every hidden word so far, in order. It is left out of the repr, so that logging a game cannot
    # give the word away.
    trail: tuple[str, ...] = field(repr=False)
    guesses: tuple[Guess, ...] = ()
    turn: int = 0
    outcome: Outcome | None = None

    @classmethod
    def solo(cls, words: Words, pick: Pick) -> Self:
        return cls(words, 1, 0, (pick(words.answers),))

    @classmethod
    def duel(cls, words: Words, pick: Pick, first: int = 0) -> Self:
        if first not in (0, 1):
            raise ValueError("the sides of a duel are 0 and 1")
        return cls(words, 2, first, (pick(words.answers),))

    @property
    def hidden(self) -> str:
        return self.trail[-1]

    @property
    def to_move(self) -> int:
        return (self.first + self.turn) % self.sides

    @property
    def just_skipped(self) -> int | None:
        """Return the side that skipped the last turn, or None if that turn was not skipped."""
        guessed_until = self.guesses[-1].turn + 1 if self.guesses else 0
        return 1 - self.to_move if self.turn > guessed_until else None

    def skips(self, side: int) -> int:
        """Return how many turns `side` has skipped."""
        turns = len(range((side - self.first) % self.sides, self.turn, self.sides))
        return turns - [guess.side for guess in self.guesses].count(side)

    def guess(self, text: str, pick: Pick) -> Self:
        """Play `text` for the side to move."""
        self._require_live()
        word = self.words.read(text)
        guesses = (*self.guesses, Guess(word, self.to_move, self.turn))
        trail, outcome = self.trail, None
        if word == self.hidden:
            outcome = Outcome(Termination.SOLVED, self.to_move)
        elif self.sides == 1 and len(guesses) == SOLO_TRIES:
            outcome = Outcome(Termination.OUT_OF_TRIES, None)
        else:
            if allowed := self.words.answers_without({*trail, *[guess.word for guess in guesses]}):
                trail = (*trail, pick(allowed))
            else:
                outcome = Outcome(Termination.OUT_OF_WORDS, None)
        return type(self)(
            self.words, self.sides, self.first, trail, guesses, self.turn + 1, outcome
        )

    def skip(self) -> Self:
        """Skip the turn of the side to move, which ran out of time. One skip too many loses."""
        self._require_live()
        if self.sides == 1:
            raise IllegalMove("a solo game has no clock")
        lost = self.skips(self.to_move) == FREE_SKIPS
        outcome = Outcome(Termination.TIMED_OUT, 1 - self.to_move) if lost else None
        return replace(self, turn=self.turn + 1, outcome=outcome)

    def resign(self, side: int = 0) -> Self:
        self._require_live()
        if side not in range(self.sides):
            raise IllegalMove(f"this game has no side {side}")
        winner = 1 - side if self.sides == 2 else None
        return replace(self, outcome=Outcome(Termination.RESIGNED, winner))

    def draw(self) -> Self:
        """End the game in a draw that both sides have agreed to."""
        self._require_live()
        if self.sides == 1:
            raise IllegalMove("a solo game cannot be drawn")
        return replace(self, outcome=Outcome(Termination.AGREED, None))

    def abort(self) -> Self:
        """End the game without a result."""
        self._require_live()
        return replace(self, outcome=Outcome(Termination.ABORTED, None))

    def before(self, index: int) -> Self:
        """Return the game as it stood just before guess number `index`, counted from 0."""
        index = range(len(self.guesses))[index]
        return replace(
            self,
            trail=self.trail[: index + 1],
            guesses=self.guesses[:index],
            turn=self.guesses[index].turn,
            outcome=None,
        )

    def row(self, index: int) -> Row:
        """Return guess number `index` as the board shows it now, with its colours and sparks."""
        word, side, _ = self.guesses[index]
        colours = score(word, self.hidden)
        count = len(self.guesses)
        word_moved = len(self.trail) > count
        if not word_moved or index % count == count - 1:
            return Row(word, side, colours, NO_SPARKS)
        return Row(word, side, colours, sparks_between(score(word, self.trail[-2]), colours))

    @property
    def rows(self) -> tuple[Row, ...]:
        return tuple(map(self.row, range(len(self.guesses))))

    @property
    def keyboard(self) -> dict[str, Colour]:
        """Return the best colour of each letter on the board. Untried letters are absent."""
        # A tried letter that the word has is at least yellow somewhere, so no row need be scored.
        typed = "".join([guess.word for guess in self.guesses])
        keys = dict.fromkeys(typed, Colour.GREY)
        for place, letter in enumerate(self.hidden):
            if letter in typed[place :: len(self.hidden)]:
                keys[letter] = Colour.GREEN
            elif letter in keys:
                keys[letter] = max(keys[letter], Colour.YELLOW)
        return keys

    def _require_live(self) -> None:
        if self.outcome:
            raise GameOver
