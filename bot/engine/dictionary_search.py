"""Finds the words of a whole dictionary that agree with some tiles."""

from collections.abc import Iterator, Sequence
from functools import cache

from bot.engine.puzzles import Tile
from bot.engine.scoring import WORD_LENGTH, Colour
from bot.engine.words import Words, languages


def solving(words: Words, tiles: Sequence[Tile]) -> Iterator[str]:
    """Yield every word that agrees with the tiles. Sets of words are the bits of an integer."""
    listed, _ = _spelled(words)
    left = (1 << len(listed)) - 1
    perhaps_there = {tile.letter for tile in tiles if tile.colours != (Colour.GREY,)}
    for tile in tiles:
        here, anywhere = _having(words, tile.letter, tile.place), _containing(words, tile.letter)
        if tile.letter not in perhaps_there:
            left &= ~anywhere
        if Colour.GREY not in tile.colours:
            left &= here if tile.colours == (Colour.GREEN,) else anywhere
        if Colour.GREEN not in tile.colours:
            left &= ~here
    # Repeated letters and sparks say more than that, so the few that are left are scored.
    likely = (listed[-1 - bit] for bit in _bits(left))
    return (word for word in likely if all(t.colour_for(word) in t.colours for t in tiles))


def _bits(number: int) -> Iterator[int]:
    while number:
        yield (highest := number.bit_length() - 1)
        number ^= 1 << highest


@cache
def _spelled(words: Words) -> tuple[list[str], bytes]:
    """Return the dictionary, and all of its letters as their numbers in the alphabet."""
    listed, alphabet = list(words.guesses), languages()[words.language].alphabet
    numbers = {ord(letter): number for number, letter in enumerate(alphabet)}
    return listed, "".join(listed).translate(numbers).encode("latin-1")


@cache
def _having(words: Words, letter: str, place: int) -> int:
    digits = bytearray(b"0" * 256)
    digits[languages()[words.language].alphabet.index(letter)] = ord("1")
    return int(_spelled(words)[1][place::WORD_LENGTH].translate(digits), 2)


@cache
def _containing(words: Words, letter: str) -> int:
    found = 0
    for place in range(WORD_LENGTH):
        found |= _having(words, letter, place)
    return found
