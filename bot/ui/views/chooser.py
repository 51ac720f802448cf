"""Asking which of several games a player means."""

from collections.abc import Sequence

from discord import ui

from bot.engine.words import languages
from bot.ui.actions import Action
from bot.ui.views.board import Board
from bot.ui.views.components import button, card


def game_chooser(question: str, options: Sequence[tuple[Board, Action]]) -> ui.LayoutView:
    rows = [
        [button(f"{board.title()} · {languages()[board.match.language].name}", action)]
        for board, action in options
    ]
    return card(question, *rows)
