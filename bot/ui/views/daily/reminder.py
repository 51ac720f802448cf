"""Draws the DM that reminds a player of the puzzle."""

from discord import ButtonStyle

from bot.features.daily.reminders import is_last
from bot.store.reminders import Reminder
from bot.ui.actions import StartDaily, StopReminders
from bot.ui.discord_internals import Layout
from bot.ui.text.strings import strings
from bot.ui.views.components import button, card


def reminder_notice(reminder: Reminder) -> Layout:
    t = strings(reminder.language)
    play = button(t("button-play-now"), StartDaily(), ButtonStyle.primary)
    if is_last(reminder):
        return card(t("reminder-last"), [play])
    return card(t("reminder"), [play, button(t("button-stop-reminders"), StopReminders())])
