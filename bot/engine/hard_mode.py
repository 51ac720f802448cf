"""Checks hard mode's rule: a guess must use the green and yellow letters now on the board."""

from collections import Counter
from typing import NamedTuple

from bot.engine.game import Game
from bot.engine.scoring import Colour


class Unused(NamedTuple):
    """Describes a letter that hard mode requires and a guess left out."""

    letter: str
    place: int | None  # counted from 0 if the letter is green, or None if it may go anywhere
    copies: int = 1  # how many of the letter the hidden word is known to have


def unused_letter(game: Game, word: str) -> Unused | None:
    """Return the first requirement that `word` breaks, or None if hard mode allows it."""
    rows = game.rows
    for row in rows:
        for place, colour in enumerate(row.colours):
            if colour is Colour.GREEN and word[place] != row.word[place]:
                return Unused(row.word[place], place)
    for row in rows:
        found = Counter(
            letter for letter, colour in zip(row.word, row.colours, strict=True) if colour
        )
        for letter, copies in found.items():
            if word.count(letter) < copies:
                return Unused(letter, None, copies)
    return None
