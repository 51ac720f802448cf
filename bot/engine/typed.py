"""Reading typed text as the letters that the person meant."""

import unicodedata
from collections.abc import Mapping

from bot.engine.errors import BadCharacter

# Blank on screen, though Unicode counts them as letters or symbols.
_BLANKS = frozenset("\u115f\u1160\u2800\u3164\uffa0\ufffc")
# What phones, habit and Discord's markup put around a word.
_WRAPPING = ".,!?…。'\"`´‘’‚“”„«»‹›*_|"
_RING = "\N{COMBINING RING ABOVE}"


def read_letters(text: str, alphabet: str, stand_ins: Mapping[str, str]) -> str:
    """Return `text` as lower-case letters of `alphabet`, or raise BadCharacter."""
    if not text.strip(alphabet):
        return text
    visible = "".join(c for c in text if not _invisible(c)).strip(_WRAPPING)
    letters: list[str] = []
    for character in unicodedata.normalize("NFC", visible.lower()):
        if letters and unicodedata.combining(character) and character != _RING:
            continue  # an accent that has no composed form
        letters.append(_letter(character, alphabet, stand_ins))
    return "".join(letters)


def capitals(text: str) -> str:
    """Upper case with one letter for each, so that a row keeps its five."""
    upper = text.upper()
    return upper if len(upper) == len(text) else "".join(map(_capital, text))


def _capital(letter: str) -> str:
    upper = "ẞ" if letter == "ß" else letter.upper()
    return upper if len(upper) == 1 else letter


def _invisible(character: str) -> bool:
    return (
        unicodedata.category(character) in {"Zs", "Zl", "Zp", "Cc", "Cf"}
        or character in _BLANKS
        or "\ufe00" <= character <= "\ufe0f"
    )


def _letter(character: str, alphabet: str, stand_ins: Mapping[str, str]) -> str:
    if character in alphabet:
        return character
    if character in stand_ins:
        return stand_ins[character]
    parts = unicodedata.normalize("NFKD", character).lower()
    # Å is a letter of its own, so its ring is not an accent to drop.
    kept = "".join(c for c in parts if c == _RING or not unicodedata.combining(c))
    plain = unicodedata.normalize("NFC", kept)
    if character.isalpha() and plain and not plain.strip(alphabet):
        return plain
    raise BadCharacter(character)
