"""Judging a guess. docs/playing.md has the method.

A miss hides a word drawn afresh, so a guess is worth two things: its chance to win now, and how
well the board will tell all the answers apart for whoever guesses next.
"""

from collections import Counter
from functools import lru_cache
from heapq import nlargest
from typing import NamedTuple

from bot.engine.deduction import (
    interpolated,
    partition_by,
    share_of_duel,
    untried_letters,
)
from bot.engine.game import SOLO_TRIES, Game
from bot.engine.hard_mode import unused_letter
from bot.engine.review import fitting_now

_FITTING_WEIGHED, _PROBES_WEIGHED = 20, 6
# (the chance to win on the next guess, the guesses that a good player then needs on average)
_GUESSES_LEFT = ((0, 3.3), (0.03, 2.6), (0.12, 2.2), (0.35, 1.75), (0.63, 1.4), (1, 1))
_TOP = 99


class Option(NamedTuple):
    word: str
    now: float  # the chance that it wins
    next: float  # after a miss, the chance of whoever guesses next, if they read the board well
    worth: float


class Assessment(NamedTuple):
    played: Option
    best: Option
    skill: int
    luck: int
    is_repeat: bool


def advice(game: Game) -> str:
    """For the side to move. It goes by the board alone."""
    return max(_options(game), key=lambda option: option.worth).word


@lru_cache(maxsize=256)  # a summary repeats its pages
def assess(game: Game, index: int, hard: bool = False) -> Assessment:
    before, word = game.before(index), game.guesses[index].word
    played, *others = _options(before, word)
    if hard:  # a word that fits is always allowed
        others = [other for other in others if other.now or not unused_letter(before, other.word)]
    best = max(played, *others, key=lambda option: option.worth)
    span = best.worth - (worst := min(option.worth for option in (played, *others)))
    skill = round(_TOP * (played.worth - worst) / span) if span else _TOP
    luck = min(_TOP, round(100 * _luck(game, index)))
    return Assessment(played, best, skill, luck, word in _typed(before))


@lru_cache(maxsize=64)
def most_useful(game: Game) -> int | None:
    """The miss that raised the next guess's chance the most."""
    misses = _typed(game)[: len(game.trail) - 1]
    chances = [partition_by(game.words, misses[:n]).chance for n in range(len(misses) + 1)]
    return max(range(len(misses)), key=lambda n: chances[n + 1] - chances[n], default=None)


def _typed(game: Game) -> list[str]:
    return [guess.word for guess in game.guesses]


def _options(game: Game, *also: str) -> list[Option]:
    """`also` first, then the promising words, and the worst kinds to measure from."""
    typed, fits = _typed(game), fitting_now(game)
    partition, answers = partition_by(game.words, typed), game.words.answers
    alone, fitting = game.sides == 1, set(fits)
    news = dict(zip(answers, untried_letters(game.words, typed), strict=True)).__getitem__
    by_news = sorted(fits, key=news, reverse=alone)
    probes = nlargest(_PROBES_WEIGHED, answers, key=news)
    words = [*also, *by_news[:_FITTING_WEIGHED], by_news[-1], *probes, *typed[-1:]]

    def weighed(word: str) -> Option:
        now, following = (word in fitting) / len(fits), partition.chance_with(word)
        if not alone:
            worth = now + (1 - now) * share_of_duel(following)
        elif len(typed) == SOLO_TRIES - 1:
            worth = now
        else:
            worth = -(1 - now) * interpolated(_GUESSES_LEFT, following)
        return Option(word, now, following, worth)

    return list(map(weighed, dict.fromkeys(words)))


def _luck(game: Game, index: int) -> float:
    """The share of possible outcomes that were worse, and half of those that were as good."""
    word, used = game.guesses[index].word, set(game.trail[:index])
    possible = [answer for answer in fitting_now(game.before(index)) if answer not in used]
    miss = 1 - (word in possible) / len(possible)
    if word == game.trail[index]:
        return (1 + miss) / 2
    if index + 1 == len(game.trail):
        return miss / 2
    typed = _typed(game)[: index + 1]
    places, sizes = game.words.places, partition_by(game.words, typed).sizes
    gone = {places[w] for w in (*typed, *game.trail[: index + 1]) if w in places}
    counts = Counter([size for place, size in sizes.items() if place not in gone])
    counts[1] = len(places) - len(gone) - counts.total()
    drawn = sizes.get(places[game.trail[index + 1]], 1)
    # Few answers left is good for a player alone, and in a duel for the opponent.
    more = (
        sum(n for size, n in counts.items() if size > drawn) + counts[drawn] / 2
    ) / counts.total()
    return miss * (more if game.sides == 1 else 1 - more)
