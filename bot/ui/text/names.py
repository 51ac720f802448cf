"""Display names, which can be anything, made to stay in their place."""

import re
import unicodedata
from functools import lru_cache

from bot.ui.text.markup import is_element, length

_LENGTH = 38  # with its escapes
_WIDTH = 24  # in ordinary letters, which is about a line on a phone
_SYMBOLS = 2  # since each counts towards a message's limit
_MARKS_ON_A_LETTER = 2  # more are stacked over the lines above and below
_MARKUP = re.compile(r"[\\*_~`|<>\[\]()#\-+.:/]")
_JOINERS = "\N{ZERO WIDTH NON-JOINER}\N{ZERO WIDTH JOINER}"  # Persian and Indic spelling
_VERY_WIDE = re.compile("[\ufdfd\u2e3a\u2e3b\ua9c1-\ua9c5\u0bf5\u102a\U00012000-\U0001254f]")
# Drawn as nothing, though Unicode counts them as letters, marks or symbols.
_BLANK = re.compile("[\u034f\u115f\u1160\u17b4\u17b5\u2800\u3164\ufe00-\ufe0f\uffa0\ufffc]")
_RIGHT_TO_LEFT = {"R", "AL", "AN"}


@lru_cache(maxsize=16_384)
def plain(text: str) -> str:
    """People's text as inert markdown, short enough for any board."""
    return _escaped(label(text))


def label(text: str) -> str:
    """For a menu, where markdown means nothing."""
    shown, width = "", 0
    for character in _legible(text):
        width += _width(character)
        if width > _WIDTH or length(_escaped(shown + character)) > _LENGTH - 1:
            shown += "…"
            break
        shown += character
    if any(unicodedata.bidirectional(character) in _RIGHT_TO_LEFT for character in shown):
        # Or the numbers and marks after it would be laid out as part of it.
        return f"\N{FIRST STRONG ISOLATE}{shown}\N{POP DIRECTIONAL ISOLATE}"
    return shown or "?"


def _legible(text: str) -> str:
    kept, marks, symbols = "", 0, 0
    for character in unicodedata.normalize("NFC", text):
        category, follows = unicodedata.category(character), kept[-1:].strip()
        if character.isspace():
            kept += " " * bool(follows)
        elif character in _JOINERS or (category[0] == "M" and not _BLANK.match(character)):
            marks += 1
            on_a_letter = follows and unicodedata.category(follows)[0] in "LM"
            kept += character * bool(on_a_letter and marks <= _MARKS_ON_A_LETTER)
        elif category[0] != "C" and not _BLANK.match(character):
            is_symbol = category == "So" or is_element(character)
            marks, symbols = 0, symbols + is_symbol
            kept += character * (not is_symbol or symbols <= _SYMBOLS)
    return kept.strip()


def _width(character: str) -> int:
    if _VERY_WIDE.match(character):
        return _WIDTH // 2
    if unicodedata.category(character)[0] in "MC":
        return 0
    return 2 if unicodedata.east_asian_width(character) in "WF" else 1


def _escaped(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", text).replace("@", "@\N{ZERO WIDTH SPACE}")
