"""The computer opponent. It is given the board, and never the hidden word."""

from collections import Counter
from collections.abc import Sequence
from enum import StrEnum
from functools import cache
from itertools import pairwise
from operator import add
from random import Random

from bot.engine.deduction import Clue, fitting, patterns
from bot.engine.words import Words


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


_CARE = {Level.EASY: 0.25, Level.MEDIUM: 0.65}  # how often a level plays a word that fits
_LAST_WAITING_ROW = 16  # from here on hard always tries to win, so that duels end
_TOLERANCE = 0.004  # moves this close to the best are all played, for variety
# (the opponent's chance to win on the next guess, hard's share of the duel from there), as
# measured in simulated duels against a player who always guesses a word that fits.
_SHARE = ((0.0, 0.6), (0.1, 0.55), (0.2, 0.53), (0.45, 0.42), (0.75, 0.22), (1.0, 0.0))


def choose(words: Words, clues: Sequence[Clue], level: Level, random: Random) -> str:
    """The computer's guess on a board that shows `clues`."""
    fits = fitting(words, clues)
    # Nothing fits only if the word lists were changed in mid-game.
    if not fits or (level in _CARE and random.random() >= _CARE[level]):
        played = {word for word, _ in clues}
        return random.choice([w for w in words.answers if w not in played] or words.answers)
    if level in _CARE or len(fits) == 1 or len(clues) >= _LAST_WAITING_ROW:
        return random.choice(fits)
    return _weigh(words, [word for word, _ in clues], fits, random)


def _weigh(words: Words, played: list[str], fits: list[str], random: Random) -> str:
    """Weigh each word's chance to win now against what it tells the opponent."""
    columns = [patterns(words, word) for word in set(played)] or [bytes(len(words.answers))]
    numbers: dict[tuple[int, ...], int] = {}
    boards = [256 * numbers.setdefault(b, len(numbers)) for b in zip(*columns, strict=True)]

    def worth(word: str) -> float:
        now = 1 / len(fits) if word in fits else 0.0
        # The next word is drawn evenly, so a perfect reader finds it with this chance.
        theirs = len(set(map(add, boards, patterns(words, word)))) / len(boards)
        return now + (1 - now) * _share(theirs)

    # Weighing every word would hold up other games, so take the promising and a few at random.
    told = set("".join(played))
    counts = _letter_counts(words)
    sample = random.sample(fits, min(len(fits), 200))
    quiet = sorted(sample, key=lambda word: sum(counts[c] for c in set(word) - told))
    options = quiet[:12] + sample[:4]
    if played:
        options.append(random.choice(played))  # a repeat gives nothing away
    worths = {word: worth(word) for word in dict.fromkeys(options)}
    best = max(worths.values())
    return random.choice([word for word in worths if worths[word] >= best - _TOLERANCE])


def _share(chance: float) -> float:
    (x0, y0), (x1, y1) = next(pair for pair in pairwise(_SHARE) if chance <= pair[1][0])
    return y0 + (y1 - y0) * (chance - x0) / (x1 - x0)


@cache
def _letter_counts(words: Words) -> Counter[str]:
    return Counter("".join(words.answers))
