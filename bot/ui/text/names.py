"""Sanitises display names, which can hold anything, so that they cannot break the layout."""

import re
import unicodedata
from functools import lru_cache

from bot.ui.text.markup import JOINED_EMOJI, is_element, length

_MAX_LENGTH = 38  # including escapes
_MAX_WIDTH = 24  # in ordinary letters, which is about a line on a phone
_MAX_SYMBOLS = 2  # since each counts towards a message's limit on elements
_MAX_MARKS_PER_LETTER = 2  # more would stack up over the lines above and below
_MARKUP = re.compile(r"[\\*_~`|<>\[\]()#\-+.:/]")
_JOINERS = "\N{ZERO WIDTH NON-JOINER}\N{ZERO WIDTH JOINER}"  # needed in Persian and Indic
_VERY_WIDE = re.compile("[\ufdfd\u2e3a\u2e3b\ua9c1-\ua9c5\u0bf5\u102a\U00012000-\U0001254f]")
# These are blank on screen, though Unicode counts them as letters, marks or symbols.
_BLANK = re.compile("[\u034f\u115f\u1160\u17b4\u17b5\u2800\u3164\ufe00-\ufe0f\uffa0\ufffc]")
_PIECE = re.compile(f"{JOINED_EMOJI}|.", re.DOTALL)
_RIGHT_TO_LEFT = {"R", "AL", "AN"}


@lru_cache(maxsize=16_384)
def plain(text: str) -> str:
    """Return user-written text with its markdown escaped, cut short enough for any board."""
    return _escaped(label(text))


def label(text: str) -> str:
    """Return user-written text cleaned and cut short, but not escaped: menus show no markdown."""
    shown, width = "", 0
    for piece in _PIECE.findall(_legible(text)):
        width += _width(piece[0])
        if width > _MAX_WIDTH or length(_escaped(shown + piece)) > _MAX_LENGTH - 1:
            shown += "…"
            break
        shown += piece
    if any(unicodedata.bidirectional(character) in _RIGHT_TO_LEFT for character in shown):
        # Isolate it, or the numbers and punctuation after it would be laid out right to left too.
        return f"\N{FIRST STRONG ISOLATE}{shown}\N{POP DIRECTIONAL ISOLATE}"
    return shown or "?"


def _legible(text: str) -> str:
    """Drop invisible characters, repeated spaces, and excess marks and symbols."""
    kept, marks, symbols = "", 0, 0
    for piece in _PIECE.findall(unicodedata.normalize("NFC", text)):
        character = piece[0]
        category, previous = unicodedata.category(character), kept[-1:].strip()
        if character.isspace():
            kept += " " * bool(previous)
        elif character in _JOINERS or (category[0] == "M" and not _BLANK.match(character)):
            marks += 1
            on_a_letter = previous and unicodedata.category(previous)[0] in "LM"
            kept += character * bool(on_a_letter and marks <= _MAX_MARKS_PER_LETTER)
        elif category[0] != "C" and not _BLANK.match(character):
            is_symbol = category == "So" or is_element(character)
            marks, symbols = 0, symbols + is_symbol
            kept += piece * (not is_symbol or symbols <= _MAX_SYMBOLS)
    return kept.strip()


def _width(character: str) -> int:
    """Estimate a character's width on screen, in ordinary letters."""
    if _VERY_WIDE.match(character):
        return _MAX_WIDTH // 2
    if unicodedata.category(character)[0] in "MC":
        return 0
    return 2 if unicodedata.east_asian_width(character) in "WF" else 1


def _escaped(text: str) -> str:
    """Escape markdown, and break up mentions."""
    return _MARKUP.sub(r"\\\g<0>", text).replace("@", "@\N{ZERO WIDTH SPACE}")
