"""Draws a player's private panel of settings for the daily puzzle."""

from bot.core.zones import zone_label
from bot.store.records import Preferences
from bot.store.reminders import Reminder
from bot.ui import actions
from bot.ui.discord_internals import Layout
from bot.ui.text.strings import Strings
from bot.ui.views.components import (
    HOURS,
    card,
    labelled,
    menu,
    switch,
)
from bot.ui.views.zone_picker import zone_setting

NO_REMINDER = "-"


def daily_settings(
    t: Strings, preferences: Preferences, zone: str, reminder: Reminder | None, done: str | None
) -> Layout:
    label = zone_label(zone)
    hint = t("zone-own", zone=label) if preferences.zone else t("zone-automatic", zone=label)
    hours = {NO_REMINDER: t("button-off")} | HOURS
    return card(
        f"### {t('daily-settings-title')}",
        zone_setting(t, hint, for_server=False),
        done,
        switch(t, labelled(t, "setting-listed"), preferences.listed, actions.SetListed, "listed"),
        labelled(t, "setting-reminder"),
        menu(hours, actions.SetReminder(), chosen=str(reminder.hour) if reminder else NO_REMINDER),
    )
