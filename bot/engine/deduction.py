"""What a board tells someone who reads it perfectly."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache

from bot.engine.scoring import WORD_LENGTH, Colour, score
from bot.engine.words import Words

Clue = tuple[str, tuple[Colour, ...]]
"""A word on the board, and its colours."""

_FEW = 20  # answers, which are quicker to score one by one


class _Lanes:
    """The answers as big integers with a byte each, so one sum works on all of them at once."""

    def __init__(self, answers: Sequence[str]) -> None:
        self.size = len(answers)
        self.ones = int.from_bytes(b"\1" * self.size)
        marks: defaultdict[tuple[int, str], bytearray] = defaultdict(lambda: bytearray(self.size))
        for lane, answer in enumerate(answers):
            for place_and_letter in enumerate(answer):
                marks[place_and_letter][lane] = 1
        self.has = {key: int.from_bytes(mark) for key, mark in marks.items()}

    def patterns(self, guess: str) -> bytes:
        greens = [self.has.get(key, 0) for key in enumerate(guess)]
        spare = {
            letter: sum(
                self.has.get((p, letter), 0) for p in range(WORD_LENGTH) if guess[p] != letter
            )
            for letter in guess
        }
        total = 0
        for letter, green in zip(guess, greens, strict=True):
            copies = spare[letter]
            yellow = (copies | copies >> 1 | copies >> 2) & self.ones & ~green
            spare[letter] -= yellow
            total = total * 3 + green * 2 + yellow
        return total.to_bytes(self.size)


@cache
def _lanes(words: Words) -> _Lanes:
    return _Lanes(words.answers)


def patterns(words: Words, guess: str) -> bytes:
    """For each answer, the colours that `guess` would get, as a number in base 3."""
    return _lanes(words).patterns(guess)


def fitting(words: Words, clues: Sequence[Clue]) -> list[str]:
    """The answers that would give these colours."""
    left: Sequence[int] = range(len(words.answers))
    for word, colours in dict.fromkeys(clues):
        if len(left) <= 1:
            break  # on a true board, that is the hidden word
        if len(left) > _FEW:
            wanted = int("".join(str(colour.value) for colour in colours), 3)
            scored = patterns(words, word)
            left = [n for n in left if scored[n] == wanted]
        else:
            left = [n for n in left if score(word, words.answers[n]) == colours]
    return [words.answers[n] for n in left]
