"""The lettered tiles: which exist, and which of them Discord has."""

from collections import ChainMap
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from bot.engine import Colour, Spark
from bot.engine.words import languages

# The best colour cannot have been fallen to, nor the worst risen to.
_IMPOSSIBLE = {(Colour.GREEN, Spark.COLDER), (Colour.GREY, Spark.WARMER)}

Kit = Mapping[tuple[str, Colour | None, Spark], str]
"""Emojis by letter, colour and spark. An untried key has no colour, an empty cell no letter."""


class Tile(NamedTuple):
    letter: str
    colour: Colour | None = None
    spark: Spark = Spark.NONE
    high_contrast: bool = False

    @property
    def file_name(self) -> str:
        if not self.letter:
            return "empty.png"
        # By code point, since file systems disagree about how to spell å.
        parts = [f"{ord(self.letter):04x}", "untried" if self.colour is None else self.colour.name]
        parts += [self.spark.name] * bool(self.spark) + ["contrast"] * self.high_contrast
        return "-".join(parts).lower() + ".png"


def tiles_for(alphabet: str, high_contrast: bool) -> Iterator[Tile]:
    yield Tile("")
    for letter in alphabet:
        yield Tile(letter)
        for colour in Colour:
            for spark in Spark:
                if (colour, spark) not in _IMPOSSIBLE:
                    yield Tile(letter, colour, spark, high_contrast)


def all_tiles() -> list[Tile]:
    """In the order of upload: the default palette first."""
    return list(
        dict.fromkeys(
            tile
            for high_contrast in (False, True)
            for language in languages().values()
            for tile in tiles_for(language.alphabet, high_contrast)
        )
    )


class Tiles:
    def __init__(self) -> None:
        self._choices: Sequence[Mapping[Tile, str]] = ()
        self._kits: dict[tuple[str, bool], Kit | None] = {}

    def use(self, *drawings: Mapping[Tile, str]) -> None:
        """Takes the emojis that exist of each drawing, newest first."""
        copies = [dict(emojis) for emojis in drawings]
        # A board that mixes drawings is harder to read, so that is the last resort.
        self._choices, self._kits = [*copies, ChainMap(*copies)], {}

    def kit(self, language: str, high_contrast: bool) -> Kit | None:
        """None until every tile that such a board could need exists."""
        key = (language, high_contrast)
        if key not in self._kits:
            needed = list(tiles_for(languages()[language].alphabet, high_contrast))
            complete = (emojis for emojis in self._choices if all(t in emojis for t in needed))
            emojis = next(complete, None)
            self._kits[key] = {t[:3]: emojis[t] for t in needed} if emojis else None
        return self._kits[key]
