"""Works out what a board tells someone who reads it perfectly."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache
from itertools import pairwise
from operator import add, itemgetter

from bot.engine.scoring import WORD_LENGTH, Colour, score
from bot.engine.words import Words

Clue = tuple[str, tuple[Colour, ...]]
"""A clue is a word on the board, with its colours."""

# Each point pairs the opponent's chance to win on the next guess with a good player's chance to win
# the duel from there. They were measured in simulated duels against a player who always guesses a
# word that fits.
_DUEL_WIN_CHANCE = ((0.0, 0.6), (0.1, 0.55), (0.2, 0.53), (0.45, 0.42), (0.75, 0.22), (1.0, 0.0))
# Only this many of a board's words are used. Further words tell no more answers apart, unless the
# first ones were chosen to reveal little.
_MAX_BOARD_WORDS = 24
_PATTERNS = 3**WORD_LENGTH
_FEW_ANSWERS = 20  # this few answers are quicker to score one by one


class _Lanes:
    """Packs the answers into big integers, so that one operation works on all of them at once.

    Each answer has one byte, its lane. In `at_position` and `anywhere`, a lane is 1 if
    that answer has the letter.
    """

    def __init__(self, answers: Sequence[str]) -> None:
        self.size = len(answers)
        self.ones = int.from_bytes(b"\1" * self.size)
        marks: defaultdict[tuple[int, str], bytearray] = defaultdict(lambda: bytearray(self.size))
        for lane, answer in enumerate(answers):
            for place_and_letter in enumerate(answer):
                marks[place_and_letter][lane] = 1
        self.at_position = {key: int.from_bytes(mark) for key, mark in marks.items()}
        self.anywhere: defaultdict[str, int] = defaultdict(int)
        for (_, letter), lanes in self.at_position.items():
            self.anywhere[letter] |= lanes

    def patterns(self, guess: str) -> bytes:
        """Score `guess` against every answer at once, as one base-3 byte for each.

        `spare` counts a letter's copies that no green has taken. The shifts test it for non-zero.
        """
        greens = [self.at_position.get(key, 0) for key in enumerate(guess)]
        spare = {
            letter: sum(
                self.at_position.get((p, letter), 0)
                for p in range(WORD_LENGTH)
                if guess[p] != letter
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
    """Return a byte for each answer: the colours that `guess` would get, as a number in base 3."""
    return _lanes(words).patterns(guess)


def fitting(words: Words, clues: Sequence[Clue]) -> list[str]:
    """Return the answers that would give the colours in `clues`."""
    left: Sequence[int] = range(len(words.answers))
    for word, colours in dict.fromkeys(clues):
        if len(left) <= 1:
            break  # if the clues are consistent, that is the hidden word
        if len(left) > _FEW_ANSWERS:
            wanted = int("".join(str(colour.value) for colour in colours), 3)
            scored = patterns(words, word)
            left = [n for n in left if scored[n] == wanted]
        else:
            left = [n for n in left if score(word, words.answers[n]) == colours]
    return [words.answers[n] for n in left]


class Partition:
    """Groups the answers that the words on a board cannot tell apart.

    `chance` is how often someone who reads the board perfectly finds a random answer in one guess:
    the number of groups over the number of answers.
    """

    def __init__(self, words: Words, groups: Mapping[int, int]) -> None:
        """Build the partition from `groups`, which maps an answer's index to its group's number.

        An answer that is left out forms a group of its own.
        """
        sizes = Counter(groups.values())
        numbers = {group: _PATTERNS * n for n, group in enumerate(sizes)}
        self._words = words
        self._grouped_indices = [place for place, group in groups.items() if sizes[group] > 1]
        self._groups = [numbers[groups[place]] for place in self._grouped_indices]
        self._singletons = len(words.answers) - len(self._grouped_indices)
        # The size of each answer's group, for the answers that are not alone.
        self.sizes = {place: sizes[groups[place]] for place in self._grouped_indices}
        self.chance = (self._singletons + len(set(self._groups))) / len(words.answers)

    def chance_with(self, word: str) -> float:
        """Return what `chance` would be with `word` added to the board."""
        return (self._singletons + len(set(self._split_by(word)))) / len(self._words.answers)

    def refined(self, word: str) -> "Partition":
        """Return the partition with `word` added to the board."""
        return Partition(
            self._words, dict(zip(self._grouped_indices, self._split_by(word), strict=True))
        )

    def _split_by(self, word: str) -> Iterable[int]:
        """Return each grouped answer's new group number, with `word` added to the board."""
        if not self._grouped_indices:
            return ()
        scored: Sequence[int] = patterns(self._words, word)
        return map(
            add,
            self._groups,
            itemgetter(*self._grouped_indices)(scored) if self._singletons else scored,
        )


def partition_by(words: Words, typed: Iterable[str]) -> Partition:
    """Return the partition of the answers by a board with the words in `typed`."""
    return _partition(words, tuple(dict.fromkeys(typed))[:_MAX_BOARD_WORDS])


@lru_cache(maxsize=32)
def _partition(words: Words, typed: tuple[str, ...]) -> Partition:
    if typed:
        return _partition(words, typed[:-1]).refined(typed[-1])
    return Partition(words, dict.fromkeys(range(len(words.answers)), 0))


def untried_letters(words: Words, typed: Iterable[str]) -> bytes:
    """Return a byte for each answer, which is higher the more common its untried letters are."""
    counts, lanes, tried = letter_counts(words), _lanes(words), set("".join(typed))
    scale = 255 // WORD_LENGTH / max(counts.values())
    parts = [int(n * scale) * lanes.anywhere[c] for c, n in counts.items() if c not in tried]
    return sum(parts).to_bytes(lanes.size)


def duel_win_chance(opponents_chance: float) -> float:
    """Return the chance to win a duel, given the opponent's chance to win on the next guess."""
    return interpolated(_DUEL_WIN_CHANCE, opponents_chance)


def interpolated(points: Sequence[tuple[float, float]], x: float) -> float:
    """Interpolate linearly at `x` between `points`, which must be sorted by x."""
    (x0, y0), (x1, y1) = next(pair for pair in pairwise(points) if x <= pair[1][0])
    return y0 + (y1 - y0) * (x - x0) / (x1 - x0)


@cache
def letter_counts(words: Words) -> Counter[str]:
    """Count how often each letter occurs in the answers."""
    return Counter("".join(words.answers))
