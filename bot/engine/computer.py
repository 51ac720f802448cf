"""Chooses the computer opponent's guesses. It is given the board, and never the hidden word."""

from collections.abc import Sequence
from enum import StrEnum
from random import Random

from bot.engine.deduction import (
    Clue,
    duel_win_chance,
    fitting,
    letter_counts,
    partition_by,
)
from bot.engine.words import Words


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


# How often each level plays a word that fits the board.
_FIT_RATE = {Level.EASY: 0.25, Level.MEDIUM: 0.65}
# From this many rows on, the hard level always tries to win, so that duels end.
_PLAY_TO_WIN_ROWS = 16
# A repeat gives nothing away, but a player takes many of them for a fault.
_ROWS_BETWEEN_REPEATS = 6
_TOLERANCE = 0.004  # for variety, any move this close to the best may be played


def choose(words: Words, clues: Sequence[Clue], level: Level, random: Random) -> str:
    """Return the computer's guess on a board that shows `clues`."""
    fits = fitting(words, clues)
    # Nothing fits only if the word lists were changed in mid-game.
    if not fits or (level in _FIT_RATE and random.random() >= _FIT_RATE[level]):
        played = {word for word, _ in clues}
        return random.choice([w for w in words.answers if w not in played] or words.answers)
    if level in _FIT_RATE or len(fits) == 1 or len(clues) >= _PLAY_TO_WIN_ROWS:
        return random.choice(fits)
    return _best_guess(words, [word for word, _ in clues], fits, random)


def _best_guess(words: Words, played: list[str], fits: list[str], random: Random) -> str:
    """Choose a guess by weighing its chance to win now against what it tells the opponent."""
    partition = partition_by(words, played)

    def worth(word: str) -> float:
        now = 1 / len(fits) if word in fits else 0.0
        return now + (1 - now) * duel_win_chance(partition.chance_with(word))

    # Weighing every word would hold up other games, so take the promising and a few at random.
    tried = set("".join(played))
    counts = letter_counts(words)
    sample = random.sample(fits, min(len(fits), 200))
    least_revealing = sorted(sample, key=lambda word: sum(counts[c] for c in set(word) - tried))
    options = least_revealing[:12] + sample[:4]
    recent = range(len(played))[-_ROWS_BETWEEN_REPEATS:]
    has_just_waited = any(played[row] in played[:row] for row in recent[-2::-2])
    if not has_just_waited and (earlier := [word for word in played if word != played[-1]]):
        options.append(random.choice(earlier))
    worths = {word: worth(word) for word in dict.fromkeys(options)}
    best = max(worths.values())
    return random.choice([word for word in worths if worths[word] >= best - _TOLERANCE])
