"""Draws the welcome, and the DM about a lost board."""

from discord import ButtonStyle, ui

from bot.core.match import Match
from bot.ui.actions import FetchBoard
from bot.ui.text.strings import strings
from bot.ui.views.components import Accent, button, card
from bot.ui.views.starters import starters


def lost_board_notice(match: Match) -> ui.LayoutView:
    t = strings(match.language)
    fetch = button(t("button-fetch"), FetchBoard(match.id), ButtonStyle.primary)
    return card(t("board-lost"), [fetch], accent=Accent.WARNING)


def welcome(language: str) -> ui.LayoutView:
    t = strings(language)
    return card(t("welcome"), *starters(t))
