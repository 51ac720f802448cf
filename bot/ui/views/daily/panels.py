"""Draws the private panels for the daily puzzle: a player's, and a server's morning post."""

from discord import ButtonStyle, ui

from bot.core.zones import UTC, zone_label
from bot.store.mornings import Morning
from bot.store.records import Preferences
from bot.store.reminders import Reminder
from bot.ui import actions
from bot.ui.text.markup import countdown, lines, small
from bot.ui.text.strings import Strings
from bot.ui.views.components import (
    HOURS,
    button,
    card,
    channel_menu,
    labelled,
    menu,
    role_menu,
    switch,
)
from bot.ui.views.zone_picker import zone_setting

NO_REMINDER = "-"


def daily_settings(
    t: Strings, preferences: Preferences, zone: str, reminder: Reminder | None, done: str | None
) -> ui.LayoutView:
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


def morning_panel(
    t: Strings, morning: Morning, zone: str | None, next_at: float | None, warning: str | None
) -> ui.LayoutView:
    if next_at is not None:
        status = t("morning-on", countdown=countdown(next_at))
    else:
        status = t(f"morning-stopped-{morning.stopped}") if morning.stopped else t("is-off")
    on = next_at is not None
    turn = t("button-turn-off") if on else t("button-turn-on")
    controls = [
        button(
            turn,
            actions.SwitchMorning(not on),
            ButtonStyle.secondary if on else ButtonStyle.success,
        ),
        button(t("button-preview"), actions.PreviewMorning()),
    ]
    if morning.role_id:
        controls.append(button(t("button-no-role"), actions.SetMorningRole("none")))
    return card(
        lines(f"### {t('morning-panel-title')}", small(t("morning-panel-hint"))),
        channel_menu(t, actions.SetMorningChannel(), morning.channel_id),
        menu(HOURS, actions.SetMorningHour(), chosen=str(morning.hour)),
        zone_setting(t, t("zone-server", zone=zone_label(zone or UTC)), for_server=True),
        role_menu(t, actions.SetMorningRole(), morning.role_id),
        lines(status, warning),
        controls,
    )
