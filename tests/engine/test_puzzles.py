"""Puzzles and Rush, checked by a solver that shares no code with the engine."""

from collections import Counter
from random import Random
from statistics import fmean

import pytest

from bot.engine import load_words
from bot.engine.puzzle_maker import difficulty, tries_to_make
from bot.engine.puzzles import Kind
from bot.engine.rush import Rush
from bot.engine.words import languages


def colours(row, hidden):
    spare, found = Counter(h for r, h in zip(row, hidden, strict=True) if r != h), []
    for letter, wanted in zip(row, hidden, strict=True):
        yellow = letter != wanted and spare[letter] > 0
        spare[letter] -= yellow
        found.append(2 if letter == wanted else int(yellow))
    return found


def explains(word, row, rewinds):
    own = colours(row.word, word)
    if not rewinds:
        return own == list(row.colours)
    return [(now > old) - (now < old) for now, old in zip(row.colours, own, strict=True)] == list(
        row.sparks
    )


def solutions(dictionary, board, rewinds):
    """Every word is tried. To save time, first against the letters plainly absent or there."""
    tiles = [tile for row in board for tile in zip(row.word, row.colours, row.sparks, strict=True)]
    absent = {t[0] for t in tiles} - {letter for letter, colour, spark in tiles if colour or spark}
    there = {letter for letter, colour, spark in tiles if colour and not (rewinds and spark > 0)}
    there |= {letter for letter, _, spark in tiles if rewinds and spark < 0}
    left = filter(there.issubset, filter(absent.isdisjoint, dictionary))
    return [word for word in left if all(explains(word, row, rewinds) for row in board)]


def make(words, kind, wanted, random):
    return next(filter(None, tries_to_make(words, kind, wanted, random)))


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("kind", Kind)
def test_exactly_one_word_in_the_dictionary_solves_each(language, kind):
    words, random = load_words(language), Random(1)
    for _ in range(200 if language in ("en", "nb") else 15):
        puzzle = make(words, kind, random.randrange(600, 1500), random)
        assert 2 <= len(puzzle.rows) <= 5
        assert set(puzzle.rows + puzzle.hidden) <= set(words.answers)
        assert len(set(puzzle.solutions)) == (3 if kind is Kind.CHAIN else 1)
        for stage, solution in enumerate(puzzle.solutions):
            assert solutions(words.guesses, puzzle.board(stage), kind is Kind.REWIND) == [solution]


def test_a_harder_puzzle_has_fewer_greens():
    words, random, greens = load_words("en"), Random(2), []
    for wanted in (600, 1000, 1400):
        made = [make(words, Kind.FIND, wanted, random) for _ in range(20)]
        assert abs(fmean(difficulty(words, puzzle) for puzzle in made) - wanted) < 50
        greens.append(fmean(5 - len(puzzle.open_places(0)) for puzzle in made))
    assert greens[0] > greens[1] > greens[2]


def test_a_rush_changes_the_word_at_every_guess_and_keeps_five_rows():
    words, hidden = (
        load_words("en"),
        iter(["light", "brave", "stone", "dream", "plant", "house", "about"]),
    )
    pick = lambda allowed: next(hidden)  # noqa: E731
    rush = Rush.start(words, pick)
    for word in ("crane", "brave", "stone", "moist", "plant", "fuzzy"):
        rush = rush.guess(words, word, pick)
    assert (rush.score, rush.missed) == (3, ["light", "dream", "house"])
    assert [row.word for row in rush.rows] == ["brave", "stone", "moist", "plant", "fuzzy"]
    assert all(explains("about", row, rewinds=False) for row in rush.rows)
