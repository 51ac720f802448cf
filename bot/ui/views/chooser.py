"""Asks which of several games a player means."""

from collections.abc import Sequence
from typing import Any

from bot.engine.words import languages
from bot.ui.actions import Action, Dismiss
from bot.ui.discord_internals import Layout
from bot.ui.text.names import label
from bot.ui.text.strings import Strings
from bot.ui.views.board import Board
from bot.ui.views.components import Item, button, card

Options = Sequence[tuple[str, Action]]
_MOST_OPTIONS = 17  # that a message has room for


def game_chooser(t: Strings, question: str, options: Options) -> Layout:
    return card(question, *option_rows(options), [button(t("button-cancel"), Dismiss())])


def option_rows(options: Options) -> list[list[Item]]:
    return [[button(label, action)] for label, action in options[:_MOST_OPTIONS]]


def game_label(board: Board[Any], player_id: int) -> str:
    """Label a game by its title and language, and a slow duel by its opponent and last word."""
    match = board.match
    language = languages()[match.language].name
    opponents = [label(p.name) for p in match.players if p.id != player_id]
    if match.game.sides == 1 or match.live or not opponents:
        return f"{board.title()} · {language}"
    last = board.spelt(match.game.guesses[-1].word) if match.game.guesses else language
    return " · ".join([board.title(), *opponents, last])
