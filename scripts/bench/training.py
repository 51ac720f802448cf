"""How fast puzzles are made, and whether puzzle ratings and rush scores follow strength."""

import time
from collections.abc import Sequence
from itertools import product
from random import Random
from statistics import correlation, fmean

from bot.engine import Colour, Words, load_words
from bot.engine.deduction import patterns
from bot.engine.puzzle_maker import difficulty, tries_to_make
from bot.engine.puzzles import Kind, Puzzle, Tile
from bot.engine.rush import Rush
from bot.engine.words import languages
from bot.features.training import rating
from scripts.bench.figures import Setup, p99, report
from scripts.simulation import careful

_PLAYERS, _PUZZLES, _SETTLED_AFTER, _RUSHES, _GUESSES = 16, 300, 100, 20, 20
# By a tile's place and colour, a table that turns each of its row's patterns into 1 if it agrees.
_AGREES = {
    (place, colour): bytes(pattern // 3 ** (4 - place) % 3 == colour for pattern in range(256))
    for place, colour in product(range(5), Colour)
}


async def measure(_: Setup) -> None:
    _speed()
    words = load_words("en")
    attentions = [0.5 + 0.4 * n / (_PLAYERS - 1) for n in range(_PLAYERS)]
    ratings, shares = zip(
        *(_career(words, a, Random(n)) for n, a in enumerate(attentions)), strict=True
    )
    report(
        "puzzle rating against strength", correlation(_ranks(ratings), range(_PLAYERS)), least=0.9
    )
    report("lowest settled rating", min(ratings))
    report("highest settled rating", max(ratings))
    report("least share solved, once settled", min(shares), least=0.6, most=0.8)
    report("greatest share solved, once settled", max(shares), least=0.6, most=0.8)
    report("players who solve 60 to 80%, of 16", sum(0.6 <= share <= 0.8 for share in shares))
    scores = [_mean_rush(words, (n + 1) / _PLAYERS, Random(n)) for n in range(_PLAYERS)]
    report("rush score against strength", correlation(_ranks(scores), range(_PLAYERS)), least=0.9)
    report("mean rush score when every guess fits", scores[-1])


def _speed() -> None:
    """Time the maker from a cold start, at difficulties from below its range to above it."""
    random, whole, slices = Random(1), dict[Kind, list[float]](), []
    for words in [load_words(code) for code in languages()]:
        for kind, wanted, _ in product(Kind, range(400, 2000, 100), range(20)):
            tries, began, puzzle = (
                tries_to_make(words, kind, wanted, random),
                time.perf_counter(),
                None,
            )
            while puzzle is None:
                sliced, puzzle = time.perf_counter(), next(tries)
                slices.append(time.perf_counter() - sliced)
            whole.setdefault(kind, []).append(time.perf_counter() - began)
    for kind, times in whole.items():
        report(f"making a {kind}, p99, ms", 1000 * p99(times), most=50)
    report("longest hold of the loop, ms", 1000 * max(slices), most=10)


def _career(words: Words, attention: float, random: Random) -> tuple[float, float]:
    """Return a player's mean rating and share of puzzles solved, once the rating has settled."""
    own, settled = rating.FIRST_RATING, []
    for number in range(_PUZZLES):
        kind, wanted = rating.next_kind(number, random), rating.wanted_difficulty(own)
        puzzle = next(filter(None, tries_to_make(words, kind, wanted, random)))
        solved = _solves(words, puzzle, attention, random)
        own += rating.change(own, number, difficulty(words, puzzle), solved=solved)
        settled += [(own, solved)] * (number >= _SETTLED_AFTER)
    return fmean(own for own, _ in settled), fmean(solved for _, solved in settled)


def _solves(words: Words, puzzle: Puzzle, attention: float, random: Random) -> bool:
    """Play as one who sees every green, and each other tile with the chance `attention`."""
    for stage, solution in enumerate(puzzle.solutions):
        tiles = puzzle.tiles(stage)
        seen = [t for t in tiles if t.colours == (Colour.GREEN,) or random.random() < attention]
        if random.choice(_agreeing(words, seen)) != solution:
            return False
    return True


def _agreeing(words: Words, tiles: Sequence[Tile]) -> list[str]:
    left = int.from_bytes(b"\1" * len(words.answers))
    for word, place, colours in tiles:
        left &= sum(
            int.from_bytes(patterns(words, word).translate(_AGREES[place, c])) for c in colours
        )
    return [
        w
        for w, agrees in zip(words.answers, left.to_bytes(len(words.answers)), strict=True)
        if agrees
    ]


def _mean_rush(words: Words, share: float, random: Random) -> float:
    scores = []
    for _ in range(_RUSHES):
        rush = Rush.start(words, random.choice)
        for _ in range(_GUESSES):
            word = careful(share)(words, [(row.word, row.colours) for row in rush.rows], random)
            rush = rush.guess(words, word, random.choice)
        scores.append(rush.score)
    return fmean(scores)


def _ranks(values: Sequence[float]) -> list[int]:
    return [sorted(values).index(value) for value in values]
