"""Asks which of several games a player means."""

from collections.abc import Sequence
from typing import Any

from discord import ui

from bot.engine.words import languages
from bot.ui.actions import Action, Dismiss
from bot.ui.text.names import label
from bot.ui.text.strings import Strings
from bot.ui.views.board import Board
from bot.ui.views.components import button, card

_MOST_OPTIONS = 18  # that a message has room for


def game_chooser(t: Strings, question: str, options: Sequence[tuple[str, Action]]) -> ui.LayoutView:
    rows = [[button(label, action)] for label, action in options[:_MOST_OPTIONS]]
    return card(question, *rows, [button(t("button-cancel"), Dismiss())])


def game_label(board: Board[Any], player_id: int) -> str:
    """Label a game by its kind and language, and a slow duel by its opponent too."""
    match = board.match
    is_slow = match.game.sides > 1 and not match.live
    opponents = [label(p.name) for p in match.players if p.id != player_id]
    return " · ".join(
        [board.title(), *(opponents if is_slow else ()), languages()[match.language].name]
    )
