"""Provides the buttons that start each mode, for the help and for every dead end."""

from discord import ButtonStyle

from bot.ui import actions
from bot.ui.text.strings import Strings
from bot.ui.views.components import Item, button


def starters(t: Strings) -> list[list[Item]]:
    """Return the buttons for playing alone or against one other, in rows that fit a phone."""
    return [
        [
            button(t("button-start-solo"), actions.StartSolo(), ButtonStyle.primary),
            button(t("button-start-daily"), actions.StartDaily()),
        ],
        [
            button(t("button-start-duel"), actions.StartDuel()),
            button(t("button-start-ranked"), actions.StartRanked()),
            button(t("button-start-practice"), actions.StartPractice()),
        ],
    ]


def learn_button(t: Strings, style: ButtonStyle = ButtonStyle.secondary) -> Item:
    return button(t("button-learn"), actions.Learn(), style)


def training(t: Strings) -> list[Item]:
    return [
        button(t("button-puzzle"), actions.NextPuzzle()),
        button(t("rush-title"), actions.OpenRush()),
    ]


def together(t: Strings) -> list[Item]:
    return [
        button(t("title-coop"), actions.StartCoop()),
        button(t("title-race"), actions.StartRace()),
        button(t("title-arena"), actions.StartArena()),
    ]
