"""The lettered tiles: which exist, and which of them Discord has."""

from collections.abc import Iterator, Mapping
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
        self._emojis: Mapping[Tile, str] = {}
        self._kits: dict[tuple[str, bool], Kit | None] = {}

    def use(self, emojis: Mapping[Tile, str]) -> None:
        self._emojis, self._kits = dict(emojis), {}

    def kit(self, language: str, high_contrast: bool) -> Kit | None:
        """None until every tile that such a board could need exists."""
        key = (language, high_contrast)
        if key not in self._kits:
            needed = list(tiles_for(languages()[language].alphabet, high_contrast))
            complete = all(tile in self._emojis for tile in needed)
            self._kits[key] = {t[:3]: self._emojis[t] for t in needed} if complete else None
        return self._kits[key]
