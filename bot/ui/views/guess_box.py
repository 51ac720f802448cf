"""Builds the modal in which a guess is typed."""

from dataclasses import replace
from typing import Any
from zlib import crc32

from discord import ui

from bot.engine.game import SOLO_TRIES
from bot.ui.actions import SubmitGuess, SubmitPuzzle, SubmitRush
from bot.ui.text.markup import lines, small
from bot.ui.text.strings import Strings
from bot.ui.views.board import Board

_ROWS_SHOWN = SOLO_TRIES - 1
_TYPED_LENGTH = 100  # room for spaces, quotes and decomposed letters


def guess_box(
    t: Strings, submit: SubmitGuess, board: Board[Any] | None, typed: str = ""
) -> ui.Modal:
    return word_box(t, submit, _board_summary(board) if board else "", typed)


def word_box(
    t: Strings, submit: SubmitGuess | SubmitPuzzle | SubmitRush, text: str, typed: str = ""
) -> ui.Modal:
    label = t("modal-label")
    submit = replace(submit, contents=crc32(f"{label}{text}{typed}".encode()))
    modal = ui.Modal(title=t("modal-title"), custom_id=submit.custom_id)
    if text:
        modal.add_item(ui.TextDisplay(text))
    box: ui.TextInput[ui.Modal] = ui.TextInput(
        custom_id="word", max_length=_TYPED_LENGTH, default=typed or None
    )
    modal.add_item(ui.Label(text=label, component=box))
    modal.stop()  # or each dismissed modal would stay in memory
    return modal


def _board_summary(board: Board[Any]) -> str:
    """Repeat the last rows and the keyboard, since the modal covers the board on a phone."""
    t, match = board.t, board.match
    count = len(match.game.guesses)
    shown = range(count)[-_ROWS_SHOWN:]
    note = t("rows-shown", first=shown.start + 1, last=count, count=count) if shown.start else None
    rows = lines(note and small(note), *board.rows(shown))
    below = lines(board.keyboard(), board.deadline())
    return f"{rows}\n\n{below}" if rows else below
