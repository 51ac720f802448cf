"""What a board tells someone who reads it perfectly."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache
from itertools import pairwise
from operator import add, itemgetter

from bot.engine.scoring import WORD_LENGTH, Colour, score
from bot.engine.words import Words

Clue = tuple[str, tuple[Colour, ...]]
"""A word on the board, and its colours."""

# (the opponent's chance to win on the next guess, a good player's share of the duel from there),
# as measured in simulated duels against a player who always guesses a word that fits.
_SHARE = ((0.0, 0.6), (0.1, 0.55), (0.2, 0.53), (0.45, 0.42), (0.75, 0.22), (1.0, 0.0))
_WORDS_WEIGHED = 24  # of a board; more tell no more answers apart, unless chosen not to
_PATTERNS = 3**WORD_LENGTH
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
        self.anywhere: defaultdict[str, int] = defaultdict(int)
        for (_, letter), lanes in self.has.items():
            self.anywhere[letter] |= lanes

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


@lru_cache(maxsize=1024)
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


class Partition:
    """The groups of answers that the words on a board cannot tell apart."""

    def __init__(self, words: Words, groups: Mapping[int, int]) -> None:
        """`groups` has a number for each answer, by its place. Those left out stand alone."""
        sizes = Counter(groups.values())
        numbers = {group: _PATTERNS * n for n, group in enumerate(sizes)}
        self._words = words
        self._places = [place for place, group in groups.items() if sizes[group] > 1]
        self._groups = [numbers[groups[place]] for place in self._places]
        self._alone = len(words.answers) - len(self._places)
        self.sizes = {place: sizes[groups[place]] for place in self._places}  # those above 1
        self.chance = (self._alone + len(set(self._groups))) / len(words.answers)

    def chance_with(self, word: str) -> float:
        """A word is drawn evenly, so a perfect reader finds it with this chance."""
        return (self._alone + len(set(self._split_by(word)))) / len(self._words.answers)

    def refined(self, word: str) -> "Partition":
        return Partition(self._words, dict(zip(self._places, self._split_by(word), strict=True)))

    def _split_by(self, word: str) -> Iterable[int]:
        if not self._places:
            return ()
        scored: Sequence[int] = patterns(self._words, word)
        return map(add, self._groups, itemgetter(*self._places)(scored) if self._alone else scored)


def partition_by(words: Words, typed: Iterable[str]) -> Partition:
    return _partition(words, tuple(dict.fromkeys(typed))[:_WORDS_WEIGHED])


@lru_cache(maxsize=32)
def _partition(words: Words, typed: tuple[str, ...]) -> Partition:
    if typed:
        return _partition(words, typed[:-1]).refined(typed[-1])
    return Partition(words, dict.fromkeys(range(len(words.answers)), 0))


def untried_letters(words: Words, typed: Iterable[str]) -> bytes:
    """For each answer, how common those of its letters are that have not been typed."""
    counts, lanes, told = letter_counts(words), _lanes(words), set("".join(typed))
    scale = 255 // WORD_LENGTH / max(counts.values())
    parts = [int(n * scale) * lanes.anywhere[c] for c, n in counts.items() if c not in told]
    return sum(parts).to_bytes(lanes.size)


def share_of_duel(opponents_chance: float) -> float:
    return interpolated(_SHARE, opponents_chance)


def interpolated(points: Sequence[tuple[float, float]], x: float) -> float:
    (x0, y0), (x1, y1) = next(pair for pair in pairwise(points) if x <= pair[1][0])
    return y0 + (y1 - y0) * (x - x0) / (x1 - x0)


@cache
def letter_counts(words: Words) -> Counter[str]:
    return Counter("".join(words.answers))
