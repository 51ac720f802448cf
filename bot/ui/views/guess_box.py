"""Builds the modal in which a guess is typed."""

from dataclasses import replace
from typing import Any
from zlib import crc32

from bot.engine.game import SOLO_TRIES
from bot.ui.actions import SubmitGuess, SubmitPuzzle, SubmitRush
from bot.ui.text.markup import lines, small
from bot.ui.text.strings import Strings
from bot.ui.views.board import Board
from bot.ui.views.components import Modal, input_box, modal

_ROWS_SHOWN = SOLO_TRIES - 1
_TYPED_LENGTH = 100  # room for spaces, quotes and decomposed letters


def guess_box(t: Strings, submit: SubmitGuess, board: Board[Any] | None, typed: str = "") -> Modal:
    return word_box(t, submit, _board_summary(board) if board else "", typed)


def word_box(
    t: Strings, submit: SubmitGuess | SubmitPuzzle | SubmitRush, text: str, typed: str = ""
) -> Modal:
    label = t("modal-label")
    submit = replace(submit, contents=crc32(f"{label}{text}{typed}".encode()))
    box = input_box(label, "word", typed, required=True, max_length=_TYPED_LENGTH)
    return modal(t("modal-title"), submit, text, box)


def _board_summary(board: Board[Any]) -> str:
    """Repeat the last rows and the keyboard, since the modal covers the board on a phone."""
    t, match = board.t, board.match
    count = len(match.game.guesses)
    shown = range(count)[-_ROWS_SHOWN:]
    note = t("rows-shown", first=shown.start + 1, last=count, count=count) if shown.start else None
    rows = lines(note and small(note), *board.rows(shown))
    below = lines(board.keyboard(), board.deadline())
    return f"{rows}\n\n{below}" if rows else below
