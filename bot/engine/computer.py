"""The computer opponent. It is given the board, and never the hidden word."""

from collections.abc import Sequence
from enum import StrEnum
from random import Random

from bot.engine.deduction import (
    Clue,
    fitting,
    letter_counts,
    partition_by,
    share_of_duel,
)
from bot.engine.words import Words


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


_CARE = {Level.EASY: 0.25, Level.MEDIUM: 0.65}  # how often a level plays a word that fits
_LAST_WAITING_ROW = 16  # from here on hard always tries to win, so that duels end
_TOLERANCE = 0.004  # moves this close to the best are all played, for variety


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
    partition = partition_by(words, played)

    def worth(word: str) -> float:
        now = 1 / len(fits) if word in fits else 0.0
        return now + (1 - now) * share_of_duel(partition.chance_with(word))

    # Weighing every word would hold up other games, so take the promising and a few at random.
    told = set("".join(played))
    counts = letter_counts(words)
    sample = random.sample(fits, min(len(fits), 200))
    quiet = sorted(sample, key=lambda word: sum(counts[c] for c in set(word) - told))
    options = quiet[:12] + sample[:4]
    if played:
        options.append(random.choice(played))  # a repeat gives nothing away
    worths = {word: worth(word) for word in dict.fromkeys(options)}
    best = max(worths.values())
    return random.choice([word for word in worths if worths[word] >= best - _TOLERANCE])
