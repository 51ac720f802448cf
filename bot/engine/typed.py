"""Reads typed text as the letters that the person meant."""

import unicodedata
from collections.abc import Mapping

from bot.engine.errors import BadCharacter

# These are blank on screen, though Unicode counts them as letters or symbols.
_BLANKS = frozenset("\u115f\u1160\u2800\u3164\uffa0\ufffc")
# Phones, habit and Discord's markdown put these around a word.
_WRAPPING = ".,!?…。'\"`´‘’‚“”„«»‹›*_|"
_RING = "\N{COMBINING RING ABOVE}"


def read_letters(text: str, alphabet: str, substitutes: Mapping[str, str]) -> str:
    """Return `text` as lower-case letters of `alphabet`, or raise BadCharacter."""
    if not text.strip(alphabet):
        return text
    visible = "".join(c for c in text if not _invisible(c)).strip(_WRAPPING)
    letters: list[str] = []
    for character in unicodedata.normalize("NFC", visible.lower()):
        if letters and unicodedata.combining(character) and character != _RING:
            continue  # an accent that has no composed form
        letters.append(_letter(character, alphabet, substitutes))
    return "".join(letters)


def capitals(text: str) -> str:
    """Return `text` in upper case without changing its length, so that a row keeps five letters."""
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


def _letter(character: str, alphabet: str, substitutes: Mapping[str, str]) -> str:
    """Return what `character` stands for in `alphabet`, or raise BadCharacter."""
    if character in alphabet:
        return character
    if character in substitutes:
        return substitutes[character]
    parts = unicodedata.normalize("NFKD", character).lower()
    # Å is a letter of its own, so its ring is not an accent to drop.
    kept = "".join(c for c in parts if c == _RING or not unicodedata.combining(c))
    plain = unicodedata.normalize("NFC", kept)
    if character.isalpha() and plain and not plain.strip(alphabet):
        return plain
    raise BadCharacter(character)
