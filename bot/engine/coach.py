"""Judges a guess, by the method in docs/rules.md.

A miss hides a new random word, so a guess is worth two things: its chance to win now, and how well
the board will tell all the answers apart for whoever guesses next.
"""

from collections import Counter
from functools import lru_cache
from heapq import nlargest
from typing import NamedTuple

from bot.engine.deduction import (
    duel_win_chance,
    interpolated,
    partition_by,
    untried_letters,
)
from bot.engine.game import SOLO_TRIES, Game
from bot.engine.hard_mode import unused_letter
from bot.engine.review import fitting_now
from bot.engine.scoring import score

# A candidate either fits the board, or is a probe: an answer chosen for its untried letters.
_FITTING_CANDIDATES, _PROBE_CANDIDATES = 20, 6
# Each point pairs the chance to win on the next guess with the number of guesses that a good player
# then needs on average.
_GUESSES_LEFT = ((0, 3.3), (0.03, 2.6), (0.12, 2.2), (0.35, 1.75), (0.63, 1.4), (1, 1))
_MAX_SCORE = 99


class Option(NamedTuple):
    """An option is a word that could be guessed, with how good a guess it would be."""

    word: str
    now: float  # the chance that it wins
    next: float  # after a miss, the chance of whoever guesses next, if they read the board well
    worth: float  # higher is better; comparable only with other options for the same move


class Assessment(NamedTuple):
    """An assessment compares a guess with the best option. Skill and luck run from 0 to 99."""

    played: Option
    best: Option
    skill: int
    luck: int
    is_repeat: bool


def advice(game: Game) -> str:
    """Return the best guess for the side to move, using only what the board shows."""
    return max(_options(game), key=lambda option: option.worth).word


@lru_cache(maxsize=256)  # a review's summary assesses the same guesses as its pages
def assess(game: Game, index: int, hard: bool = False) -> Assessment:
    """Judge guess number `index`. With `hard`, compare it only with what hard mode allows."""
    before, word = game.before(index), game.guesses[index].word
    played, *others = _options(before, word)
    if hard:  # hard mode always allows a word that fits
        others = [other for other in others if other.now or not unused_letter(before, other.word)]
    best = max(played, *others, key=lambda option: option.worth)
    if (played.now, round(100 * played.next)) == (best.now, round(100 * best.next)):
        best = played  # they differ by less than a review can show
    span = best.worth - (worst := min(option.worth for option in (played, *others)))
    skill = round(_MAX_SCORE * (played.worth - worst) / span) if span else _MAX_SCORE
    luck = min(_MAX_SCORE, round(100 * _luck(game, index)))
    return Assessment(played, best, skill, luck, word in _guessed_words(before))


@lru_cache(maxsize=64)
def most_useful(game: Game) -> int | None:
    """Return the index of the miss that most raised the next guess's chance, if there is one."""
    misses = _guessed_words(game)[: len(game.trail) - 1]
    chances = [partition_by(game.words, misses[:n]).chance for n in range(len(misses) + 1)]
    return max(range(len(misses)), key=lambda n: chances[n + 1] - chances[n], default=None)


def _guessed_words(game: Game) -> list[str]:
    return [guess.word for guess in game.guesses]


def _options(game: Game, *also: str) -> list[Option]:
    """Evaluate the words in `also`, and then the candidates, in that order.

    The candidates are the most promising words, plus the least promising word that fits and a
    repeat, which give the skill scale its low end.
    """
    typed, fits = _guessed_words(game), fitting_now(game)
    partition, answers = partition_by(game.words, typed), game.words.answers
    # A player cannot see the list of answers, so a word that fits is judged as if it were on it.
    colours = [score(word, game.hidden) for word in typed]
    unlisted = [word for word in also if [score(row, word) for row in typed] == colours]
    alone, fitting = game.sides == 1, {*fits, *(word for word in unlisted if typed)}
    novelty = dict(zip(answers, untried_letters(game.words, typed), strict=True)).__getitem__
    by_novelty = sorted(fits, key=novelty, reverse=alone)
    probes = nlargest(_PROBE_CANDIDATES, answers, key=novelty)
    words = [*also, *by_novelty[:_FITTING_CANDIDATES], by_novelty[-1], *probes, *typed[-1:]]

    def evaluate(word: str) -> Option:
        now, next_chance = (word in fitting) / len(fits), partition.chance_with(word)
        if not alone:
            worth = now + (1 - now) * duel_win_chance(next_chance)
        elif len(typed) == SOLO_TRIES - 1:
            worth = now
        else:
            worth = -(1 - now) * interpolated(_GUESSES_LEFT, next_chance)
        return Option(word, now, next_chance, worth)

    return list(map(evaluate, dict.fromkeys(words)))


def _luck(game: Game, index: int) -> float:
    """Return the share of a guess's possible outcomes that were worse, counting ties as half."""
    word, used = game.guesses[index].word, set(game.trail[:index])
    possible = [answer for answer in fitting_now(game.before(index)) if answer not in used]
    miss = 1 - (word in possible) / len(possible)
    if word == game.trail[index]:
        return (1 + miss) / 2
    if index + 1 == len(game.trail):
        return miss / 2
    typed = _guessed_words(game)[: index + 1]
    places, sizes = game.words.answer_index, partition_by(game.words, typed).sizes
    excluded = {places[w] for w in (*typed, *game.trail[: index + 1]) if w in places}
    counts = Counter([size for place, size in sizes.items() if place not in excluded])
    counts[1] = len(places) - len(excluded) - counts.total()
    drawn_size = sizes.get(places[game.trail[index + 1]], 1)
    # Having few answers left helps a solo player, but in a duel it helps the opponent.
    share_larger = (
        sum(n for size, n in counts.items() if size > drawn_size) + counts[drawn_size] / 2
    ) / counts.total()
    return miss * (share_larger if game.sides == 1 else 1 - share_larger)
