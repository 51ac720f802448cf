"""Draws rows, the keyboard and the legend, as tiles or as text."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple, Self

from bot.engine import Colour, Game, Row, Spark
from bot.engine.scoring import WORD_LENGTH
from bot.engine.typed import capitals
from bot.engine.words import languages
from bot.store.records import Preferences
from bot.ui.text.markup import lines, small
from bot.ui.text.strings import Strings
from bot.ui.tiles.kits import Kit, Tiles

_SQUARES = {False: "⬛🟨🟩", True: "⬛🟦🟧"}  # by high contrast, then by colour
_SPARKS = {Spark.NONE: " ", Spark.WARMER: "✦", Spark.COLDER: "✧"}
_LARGE_ROWS = 10  # more would not fit on a phone
_HALF_KEY = "\N{EN SPACE}"
_NO_SPARK = Spark.NONE


class Look(NamedTuple):
    language: str
    high_contrast: bool
    sparks: bool
    kit: Kit | None  # None for the text style
    large: bool = False

    @classmethod
    def of(cls, tiles: Tiles, language: str, *readers: Preferences) -> Self:
        """Return the look that suits all the readers."""
        readers = readers or (Preferences(),)
        high_contrast = any(reader.high_contrast for reader in readers)
        text = any(reader.text_style for reader in readers)
        sparks = any(reader.sparks for reader in readers)
        kit = None if text else tiles.kit(language, high_contrast)
        large = kit is not None and any(reader.large_tiles for reader in readers)
        return cls(language, high_contrast, sparks, kit, large)

    def squares(self, colours: Sequence[Colour]) -> str:
        return "".join(map(_SQUARES[self.high_contrast].__getitem__, colours))

    def row(self, row: Row) -> str:
        sparks = row.sparks if self.sparks else (_NO_SPARK,) * WORD_LENGTH
        if self.kit:
            return "".join(
                map(self.kit.__getitem__, zip(row.word, row.colours, sparks, strict=True))
            )
        letters = zip(capitals(row.word), sparks, strict=True)
        marked = "".join([letter + _SPARKS[spark] for letter, spark in letters])
        return f"{self.squares(row.colours)} `{marked}`"

    def sized(self, rows: list[str]) -> list[str]:
        """Make the rows headings if large tiles are wanted, since Discord draws those larger."""
        return [f"## {row}" for row in rows] if self.large and len(rows) <= _LARGE_ROWS else rows

    def empty_row(self) -> str:
        return (self.kit["", None, _NO_SPARK] if self.kit else "⬜") * WORD_LENGTH

    def keyboard(self, t: Strings, keys: Mapping[str, Colour]) -> str:
        language = languages()[self.language]
        if kit := self.kit:
            widest = max(map(len, language.keyboard))
            return "\n".join(
                [
                    _HALF_KEY * (widest - len(row))
                    + "".join([kit[letter, keys.get(letter), _NO_SPARK] for letter in row])
                    for row in language.keyboard
                ]
            )

        def listed(label: str, colour: Colour | None) -> str:
            letters = [
                capitals(letter) for letter in language.alphabet if keys.get(letter) is colour
            ]
            return f"{label} `{' '.join(letters)}`" if letters else ""

        tried = [listed(self.squares([colour]), colour) for colour in reversed(Colour)]
        return lines(*tried, listed(t("keyboard-untried"), None))

    def legend(self, t: Strings) -> str:
        green, yellow = self.squares([Colour.GREEN]), self.squares([Colour.YELLOW])
        return small(t("legend-colours", green=green, yellow=yellow))

    def change(self, t: Strings, game: Game) -> str:
        """Say that the last miss changed the word, and what that did to the rows before it."""
        *earlier, last = game.guesses
        sparks = Counter(spark for row in game.rows for spark in row.sparks)
        key = "move-waiting" if any(guess.word == last.word for guess in earlier) else "move-miss"
        if not earlier:
            return t(key)
        warm, cold = (_SPARKS[s] + " " if self.sparks else "" for s in (Spark.WARMER, Spark.COLDER))
        counts = t(
            "move-sparks",
            warmer=f"{warm}{sparks[Spark.WARMER]}",
            colder=f"{cold}{sparks[Spark.COLDER]}",
        )
        return f"{t(key)} {counts}"
