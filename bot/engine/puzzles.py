"""Defines puzzles: fixed rows, painted for one word after another."""

from enum import StrEnum
from typing import NamedTuple

from bot.engine.game import SOLO_TRIES, Game
from bot.engine.review import fits, fitted
from bot.engine.scoring import NO_SPARKS, WORD_LENGTH, Colour, Row, Spark, score, sparks_between

_REVIEWED_GUESSES = 2 * SOLO_TRIES


class Kind(StrEnum):
    FIND = "find"
    CHAIN = "chain"
    REWIND = "rewind"


class Tile(NamedTuple):
    """A tile says which colours the solution can give one letter of a row."""

    word: str
    place: int
    colours: tuple[Colour, ...]

    @property
    def letter(self) -> str:
        return self.word[self.place]

    def colour_for(self, hidden: str) -> Colour:
        return score(self.word, hidden)[self.place]


_BEFORE_THE_REPAINT = {
    (now, spark): tuple(old for old in Colour if (now > old) - (now < old) == spark)
    for now in Colour
    for spark in Spark
}


class Puzzle(NamedTuple):
    """A puzzle has a stage for each word to be found."""

    kind: Kind
    rows: tuple[str, ...]
    hidden: tuple[str, ...]  # in order; a rewind shows its second, and asks for its first

    @property
    def solutions(self) -> tuple[str, ...]:
        return self.hidden[:1] if self.kind is Kind.REWIND else self.hidden

    def board(self, stage: int) -> list[Row]:
        return painted(self.rows, self.hidden[: stage + 1 + (self.kind is Kind.REWIND)])

    def tiles(self, stage: int) -> list[Tile]:
        """Return all that the board says about a stage's solution."""
        rewinds = self.kind is Kind.REWIND
        return [
            Tile(row.word, place, _BEFORE_THE_REPAINT[colour, spark if rewinds else Spark.NONE])
            for row in self.board(stage)
            for place, (colour, spark) in enumerate(zip(row.colours, row.sparks, strict=True))
        ]

    def objection(self, stage: int, word: str) -> Tile | None:
        """Return a tile that rules a word out, or None if the word solves the stage."""
        against = [t for t in self.tiles(stage) if t.colour_for(word) not in t.colours]
        # A tile whose letter is in its row only once is the easiest to understand.
        return min(against, key=lambda tile: tile.word.count(tile.letter), default=None)

    def open_places(self, stage: int) -> list[int]:
        """Return the places of the solution that no tile shows to be green."""
        green = {tile.place for tile in self.tiles(stage) if tile.colours == (Colour.GREEN,)}
        return [place for place in range(WORD_LENGTH) if place not in green]


def painted(rows: tuple[str, ...], trail: tuple[str, ...]) -> list[Row]:
    """Paint rows for the last word of a trail, with sparks from the word before it."""
    board = []
    for word in rows:
        colours = score(word, trail[-1])
        sparks = sparks_between(score(word, trail[-2]), colours) if trail[1:] else NO_SPARKS
        board.append(Row(word, 0, colours, sparks))
    return board


def missed_in(game: Game, side: int) -> list[Puzzle]:
    """Return each position at which one answer fitted, and a side's word did not."""
    typed = [guess.word for guess in game.guesses[:_REVIEWED_GUESSES]]
    return [
        Puzzle(Kind.FIND, tuple(dict.fromkeys(typed[:n])), (game.trail[n],))
        for n in range(len(typed))
        if game.guesses[n].side == side and not fits(game, n) and len(fitted(game, n)) == 1
    ]
