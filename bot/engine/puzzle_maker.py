"""Makes puzzles that have one solution in the whole dictionary, and estimates their difficulty."""

from collections import Counter
from collections.abc import Container, Iterator
from functools import cache
from itertools import islice
from random import Random
from statistics import fmean

from bot.engine.deduction import letter_counts, patterns
from bot.engine.dictionary_search import solving
from bot.engine.puzzles import Kind, Puzzle
from bot.engine.scoring import WORD_LENGTH
from bot.engine.words import Words

# Points of difficulty, on the scale of the puzzle rating.
_BASE = 300
_PER_OPEN_PLACE = 130
_PER_UNSEEN_LETTER = 110
_PER_REPEATED_LETTER = 100
_PER_RARE_LETTER = 40
_PER_NEAR_MISS, _MOST_NEAR_MISSES = 70, 6  # other answers that only one tile rules out
_FOR_KIND = {Kind.FIND: 0, Kind.CHAIN: 220, Kind.REWIND: 250}
_EASIEST, _HARDEST = 600, 1600  # of a single board, as far as such boards are common
_RARE_SHARE = 0.02  # of all letters in the answers

_ROW_COUNTS, _FEW_ROWS = (3, 3, 4, 4, 5), (2, 3, 3)
_FEW_ROWS_FROM = 1150  # more rows seldom give a board that is this hard
_CHAIN_LENGTH = 3
_WEIGHED, _CHECKED = 80, 10  # solutions in one try, which must not hold the event loop for long
_FIRST_TOLERANCE, _TOLERANCE_GROWTH = 50.0, 1.35


def difficulty(words: Words, puzzle: Puzzle) -> int:
    """Estimate the rating of a player who solves a puzzle at the first try half of the time."""
    boards = [_reading(words, puzzle.rows, solution) for solution in puzzle.solutions]
    return round(fmean(boards)) + _FOR_KIND[puzzle.kind]


def tries_to_make(
    words: Words, kind: Kind, wanted: float, random: Random, avoided: Container[str] = ()
) -> Iterator[Puzzle | None]:
    """Yield a puzzle near a difficulty, or None, for one set of random rows after another.

    Each try is short, and accepts a wider miss than the last.
    """
    target = min(max(wanted - _FOR_KIND[kind], _EASIEST), _HARDEST)
    needed = _CHAIN_LENGTH if kind is Kind.CHAIN else 1
    row_counts, tolerance = _FEW_ROWS if target >= _FEW_ROWS_FROM else _ROW_COUNTS, _FIRST_TOLERANCE
    while True:
        rows = tuple(random.sample(words.answers, random.choice(row_counts)))
        near = (
            _single_stage(words, kind, rows, word, random)
            for word in _told_apart(words, rows, random)
            if word not in avoided and abs(_reading(words, rows, word) - target) <= tolerance
        )
        sound = (board for board in islice(near, _CHECKED) if _has_one_solution(words, board))
        found = list(islice(sound, needed))
        hidden = tuple(word for board in found for word in board.hidden)
        yield Puzzle(kind, rows, hidden) if len(found) == needed else None
        tolerance *= _TOLERANCE_GROWTH


def _has_one_solution(words: Words, puzzle: Puzzle) -> bool:
    return all(word == puzzle.solutions[0] for word in solving(words, puzzle.tiles(0)))


def _told_apart(words: Words, rows: tuple[str, ...], random: Random) -> list[str]:
    """Return some answers that the rows tell from all others, without spelling them in green."""
    colours = list(zip(*(patterns(words, row) for row in rows), strict=True))
    sharing = Counter(colours)
    alone = [word for word, own in zip(words.answers, colours, strict=True) if sharing[own] == 1]
    some = random.sample(alone, min(len(alone), _WEIGHED))
    return [word for word in some if _open_places(rows, word)]


def _single_stage(
    words: Words, kind: Kind, rows: tuple[str, ...], solution: str, random: Random
) -> Puzzle:
    if kind is not Kind.REWIND:
        return Puzzle(Kind.FIND, rows, (solution,))
    return Puzzle(kind, rows, (solution, random.choice(words.answers_without({solution, *rows}))))


def _open_places(rows: tuple[str, ...], solution: str) -> int:
    columns = zip(solution, *rows, strict=True)
    return sum(column.count(column[0]) == 1 for column in columns)


def _reading(words: Words, rows: tuple[str, ...], solution: str) -> int:
    """Estimate how hard one board is to read."""
    letters, counts = set(solution), letter_counts(words)
    rare_below = _RARE_SHARE * WORD_LENGTH * len(words.answers)
    return (
        _BASE
        + _PER_OPEN_PLACE * _open_places(rows, solution)
        + _PER_UNSEEN_LETTER * len(letters.difference(*rows))
        + _PER_REPEATED_LETTER * (WORD_LENGTH - len(letters))
        + _PER_RARE_LETTER * sum(counts[letter] < rare_below for letter in letters)
        + _PER_NEAR_MISS * min(_near_misses(words, rows, solution), _MOST_NEAR_MISSES)
    )


def _near_misses(words: Words, rows: tuple[str, ...], solution: str) -> int:
    """Count the answers that agree with all tiles but one, adding up a byte for each at once."""
    index, wrong_tiles = words.answer_index[solution], 0
    for scored in (patterns(words, row) for row in rows):
        wrong_tiles += int.from_bytes(scored.translate(_tiles_differing_from(scored[index])))
    return wrong_tiles.to_bytes(len(words.answers)).count(1)


@cache
def _tiles_differing_from(pattern: int) -> bytes:
    """Return a table from each pattern to the number of its tiles that differ from this one's."""
    differing = [0]
    for place in range(WORD_LENGTH):
        own = pattern // 3**place % 3
        differing = [before + (colour != own) for colour in range(3) for before in differing]
    return bytes(differing).ljust(256, b"\0")
