"""The box in which a guess is typed."""

from typing import Any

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
    modal = ui.Modal(title=t("modal-title"), custom_id=SubmitGuess(game_id, turn).custom_id)
    if board:  # on a phone the modal covers the board
        deadline = board.match.deadline
        rows = board.rows(range(len(board.match.game.guesses))[-_ROWS:])
        if text := lines(*rows, wording.deadline(t, deadline) if deadline else None):
            modal.add_item(ui.TextDisplay(text))
    box: ui.TextInput[ui.Modal] = ui.TextInput(custom_id="word", max_length=_TYPED_LENGTH)
    modal.add_item(ui.Label(text=t("modal-label"), component=box))
    modal.stop()  # or each dismissed modal would stay in memory
    return modal


def typed_word(data: Any) -> str:
    boxes = [part["component"] for part in data["components"] if "component" in part]
    return str(boxes[0].get("value") or "")
