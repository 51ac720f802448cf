"""Lists the lettered tiles, and tracks which of them have been uploaded to Discord."""

from collections import ChainMap
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from bot.engine import Colour, Spark
from bot.engine.words import ORIGINAL_LANGUAGES, languages

# A tile cannot turn green by getting colder, or grey by getting warmer.
_IMPOSSIBLE = {(Colour.GREEN, Spark.COLDER), (Colour.GREY, Spark.WARMER)}

Kit = Mapping[tuple[str, Colour | None, Spark], str]
"""A kit maps letter, colour and spark to an emoji. Untried keys lack a colour, blanks a letter."""


class Tile(NamedTuple):
    letter: str
    colour: Colour | None = None
    spark: Spark = Spark.NONE
    high_contrast: bool = False

    @property
    def file_name(self) -> str:
        if not self.letter:
            return "empty.png"
        # Name it by code point, since file systems disagree about how to encode å.
        parts = [f"{ord(self.letter):04x}", "untried" if self.colour is None else self.colour.name]
        parts += [self.spark.name] * bool(self.spark) + ["contrast"] * self.high_contrast
        return "-".join(parts).lower() + ".png"


def tiles_for(alphabet: str, high_contrast: bool) -> Iterator[Tile]:
    """Yield every tile that a board with this alphabet and palette could need."""
    yield Tile("")
    for letter in alphabet:
        yield Tile(letter)
        for colour in Colour:
            for spark in Spark:
                if (colour, spark) not in _IMPOSSIBLE:
                    yield Tile(letter, colour, spark, high_contrast)


def all_tiles() -> list[Tile]:
    """Return every tile in the order of upload, so that newer languages hold up no older one."""
    return list(
        dict.fromkeys(
            tile
            for codes in (ORIGINAL_LANGUAGES, languages())
            for high_contrast in (False, True)
            for code in codes
            for tile in tiles_for(languages()[code].alphabet, high_contrast)
        )
    )


class Tiles:
    """Holds the uploaded emojis, and chooses the kit that a board is drawn with."""

    def __init__(self) -> None:
        self._choices: Sequence[Mapping[Tile, str]] = ()
        self._kits: dict[tuple[str, bool], Kit | None] = {}

    def use(self, *drawings: Mapping[Tile, str]) -> None:
        """Replace the available emojis with the uploaded ones of each drawing, newest first."""
        copies = [dict(emojis) for emojis in drawings]
        # A board that mixes drawings is harder to read, so that is the last resort.
        self._choices, self._kits = [*copies, ChainMap(*copies)], {}

    def kit(self, language: str, high_contrast: bool) -> Kit | None:
        """Return the kit for a language and palette, or None while any of its tiles is missing."""
        key = (language, high_contrast)
        if key not in self._kits:
            needed = list(tiles_for(languages()[language].alphabet, high_contrast))
            complete = (emojis for emojis in self._choices if all(t in emojis for t in needed))
            emojis = next(complete, None)
            self._kits[key] = {t[:3]: emojis[t] for t in needed} if emojis else None
        return self._kits[key]
