"""Computes the colours and sparks of a row."""

from collections.abc import Iterable
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

WORD_LENGTH = 5


class Colour(IntEnum):
    """A tile has one of these colours, which are ordered from cold to warm."""

    GREY = 0
    YELLOW = 1
    GREEN = 2


class Spark(IntEnum):
    """A spark shows how a tile's colour changed in the last repaint."""

    COLDER = -1
    NONE = 0
    WARMER = 1


class Row(NamedTuple):
    """A row is a guess as the board shows it."""

    word: str
    side: int
    colours: tuple[Colour, ...]
    sparks: tuple[Spark, ...]


# Every move repaints the whole board, and looking up an enum member is slow.
_GREY, _YELLOW, _GREEN = Colour
_COLDER, _NONE, _WARMER = Spark
NO_SPARKS = (_NONE,) * WORD_LENGTH


@lru_cache(maxsize=2048)  # a row is scored for the board, for the modal and for the next sparks
def score(guess: str, hidden: str) -> tuple[Colour, ...]:
    """Colour each letter of `guess` against `hidden`, by rules R2 and R3 in docs/rules.md."""
    colours = [_GREEN] * WORD_LENGTH
    open_places = [place for place in range(WORD_LENGTH) if guess[place] != hidden[place]]
    spare = [hidden[place] for place in open_places]
    for place in open_places:
        if guess[place] in spare:
            spare.remove(guess[place])
            colours[place] = _YELLOW
        else:
            colours[place] = _GREY
    return tuple(colours)


def sparks_between(before: tuple[Colour, ...], after: tuple[Colour, ...]) -> tuple[Spark, ...]:
    changes = zip(before, after, strict=True)
    return tuple(
        [_NONE if old is new else _WARMER if new > old else _COLDER for old, new in changes]
    )


def keyboard_of(rows: Iterable[Row]) -> dict[str, Colour]:
    """Return the best colour of each letter in some rows."""
    tiles = [tile for row in rows for tile in zip(row.word, row.colours, strict=True)]
    return dict(sorted(tiles))
