"""Asking which of several games a player means."""

from collections.abc import Sequence

from discord import ui

from bot.engine.words import languages
from bot.ui.actions import Action, Dismiss, StartDaily
from bot.ui.text.strings import Strings
from bot.ui.views.board import Board
from bot.ui.views.components import button, card


def game_chooser(
    t: Strings, question: str, options: Sequence[tuple[Board, Action]]
) -> ui.LayoutView:
    rows = [
        [button(f"{board.title()} · {languages()[board.match.language].name}", action)]
        for board, action in options
    ]
    return card(question, *rows, [button(t("button-cancel"), Dismiss())])


def puzzle_chooser(t: Strings, shared: str, own: str) -> ui.LayoutView:
    """For a shared daily puzzle in a language that the player does not usually play in."""
    names = {code: languages()[code].name for code in (shared, own)}
    rows = [
        [button(t("button-puzzle-in", language=name), StartDaily(code))]
        for code, name in names.items()
    ]
    return card(t("which-puzzle", shared=names[shared], own=names[own]), *rows)
