"""Implements the rules of a rush, in which every guess changes the word. It has no clock."""

from typing import NamedTuple

from bot.engine.game import Pick
from bot.engine.puzzles import painted
from bot.engine.scoring import Row
from bot.engine.words import Words

ROWS_KEPT = 5
_NOT_HIDDEN_AGAIN = 200  # of the newest hidden and typed words, so that some answer is always left


class Rush(NamedTuple):
    guesses: tuple[str, ...]
    trail: tuple[str, ...]  # the word that was hidden at each guess, and the one hidden now

    @staticmethod
    def start(words: Words, pick: Pick) -> "Rush":
        return Rush((), (pick(words.answers),))

    def guess(self, words: Words, word: str, pick: Pick) -> "Rush":
        """Play a dictionary word."""
        guesses = (*self.guesses, word)
        used = {*self.trail[-_NOT_HIDDEN_AGAIN:], *guesses[-_NOT_HIDDEN_AGAIN:]}
        allowed = words.answers_without(used)
        return Rush(guesses, (*self.trail, pick(allowed)))

    @property
    def rows(self) -> list[Row]:
        """Return the last guesses, painted for the word hidden now. Sparks would only be noise."""
        return painted(self.guesses[-ROWS_KEPT:], self.trail[-1:])

    @property
    def hits(self) -> list[bool]:
        return [word == hidden for word, hidden in zip(self.guesses, self.trail, strict=False)]

    @property
    def missed(self) -> list[str]:
        """Return the words that got away."""
        return [hidden for hidden, hit in zip(self.trail, self.hits, strict=False) if not hit]

    @property
    def score(self) -> int:
        return sum(self.hits)
