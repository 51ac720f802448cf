"""Draws the DM that reminds a player of the puzzle."""

from discord import ButtonStyle, ui

from bot.ui.actions import StartDaily, StopReminders
from bot.ui.text.strings import strings
from bot.ui.views.components import button, card


def reminder_notice(language: str, last: bool) -> ui.LayoutView:
    t = strings(language)
    play = button(t("button-play-now"), StartDaily(), ButtonStyle.primary)
    if last:
        return card(t("reminder-last"), [play])
    return card(t("reminder"), [play, button(t("button-stop-reminders"), StopReminders())])
