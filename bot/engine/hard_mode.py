"""Hard mode: a guess must use the green and yellow letters that the board shows now."""

from collections import Counter
from typing import NamedTuple

from bot.engine.game import Game
from bot.engine.scoring import Colour


class Unused(NamedTuple):
    letter: str
    place: int | None  # of a green letter, from 0
    copies: int = 1  # that the word is known to have


def unused_letter(game: Game, word: str) -> Unused | None:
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
