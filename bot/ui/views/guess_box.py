"""The box in which a guess is typed."""

from typing import Any
from zlib import crc32

from discord import ui

from bot.engine.game import SOLO_TRIES
from bot.ui.actions import SubmitGuess
from bot.ui.text.markup import lines
from bot.ui.text.strings import Strings
from bot.ui.views import wording
from bot.ui.views.board import Board

_ROWS = SOLO_TRIES - 1
_TYPED_LENGTH = 100  # room for spaces, quotes and decomposed letters


def guess_box(t: Strings, game_id: int, turn: int, board: Board | None) -> ui.Modal:
    title, label, text = t("modal-title"), t("modal-label"), ""
    if board:  # on a phone the modal covers the board
        deadline = board.match.deadline
        rows = board.rows(range(len(board.match.game.guesses))[-_ROWS:])
        text = lines(*rows, wording.deadline(t, deadline) if deadline else None)
    submit = SubmitGuess(game_id, turn, crc32(f"{label}{text}".encode()))
    modal = ui.Modal(title=title, custom_id=submit.custom_id)
    if text:
        modal.add_item(ui.TextDisplay(text))
    box: ui.TextInput[ui.Modal] = ui.TextInput(custom_id="word", max_length=_TYPED_LENGTH)
    modal.add_item(ui.Label(text=label, component=box))
    modal.stop()  # or each dismissed modal would stay in memory
    return modal


def typed_word(data: Any) -> str:
    boxes = [part["component"] for part in data["components"] if "component" in part]
    return str(boxes[0].get("value") or "")
