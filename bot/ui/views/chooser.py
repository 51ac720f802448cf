"""Asking which of several games a player means."""

from collections.abc import Sequence

from discord import ui

from bot.engine.words import languages
from bot.play.pairing.invite import Invite
from bot.ui.actions import Action, Dismiss, StartDaily
from bot.ui.text.names import label
from bot.ui.text.strings import Strings
from bot.ui.views.board import Board
from bot.ui.views.components import button, card

_MOST_OPTIONS = 18  # that a message has room for


def game_chooser(t: Strings, question: str, options: Sequence[tuple[str, Action]]) -> ui.LayoutView:
    rows = [[button(label, action)] for label, action in options[:_MOST_OPTIONS]]
    return card(question, *rows, [button(t("button-cancel"), Dismiss())])


def game_label(board: Board, player_id: int) -> str:
    """Slow duels differ by opponent, and other games by kind and language."""
    match = board.match
    is_slow = match.game.sides > 1 and not match.live
    opponents = [label(p.name) for p in match.players if p.id != player_id]
    return " · ".join(
        [board.title(), *(opponents if is_slow else ()), languages()[match.language].name]
    )


def invite_label(t: Strings, invite: Invite) -> str:
    guest = label(invite.guest.name) if invite.guest and invite.guest.name else None
    return " · ".join(filter(None, [t("challenge-label"), guest]))


def puzzle_chooser(t: Strings, shared: str, own: str) -> ui.LayoutView:
    """For a shared daily puzzle in a language that the player does not usually play in."""
    names = {code: languages()[code].name for code in (shared, own)}
    rows = [
        [button(t("button-puzzle-in", language=name), StartDaily(code))]
        for code, name in names.items()
    ]
    return card(t("which-puzzle", shared=names[shared], own=names[own]), *rows)
