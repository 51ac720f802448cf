"""Draws the panels for the morning post and the weekly event, which share their status."""

from collections.abc import Callable

from discord import ButtonStyle

from bot.core.zones import zone_label
from bot.features.schedules.status import State, Status
from bot.features.tournaments.weekly_event import LENGTHS
from bot.store.schedules import Schedule
from bot.ui import actions
from bot.ui.discord_internals import Layout
from bot.ui.text.markup import countdown, date_and_time, lines, small
from bot.ui.text.strings import Strings
from bot.ui.views.components import HOURS, Item, button, card, channel_menu, menu, role_menu
from bot.ui.views.zone_picker import zone_setting


def morning_panel(t: Strings, status: Status, zone: str, done: str | None) -> Layout:
    schedule = status.schedule
    return card(
        lines(f"### {t('morning-panel-title')}", small(t("morning-panel-hint"))),
        channel_menu(t, actions.SetMorningChannel(), schedule.channel_id),
        menu(HOURS, actions.SetMorningHour(), chosen=str(schedule.hour)),
        zone_setting(t, t("zone-server", zone=zone_label(zone)), for_server=True),
        done,
        role_menu(t, actions.SetMorningRole(), schedule.role_id),
        _status(t, status),
        [
            _switch(t, schedule, actions.SwitchMorning),
            button(t("button-preview"), actions.PreviewMorning()),
            *_no_role(t, schedule, actions.SetMorningRole("none")),
        ],
    )


def weekly_panel(t: Strings, status: Status, zone: str) -> Layout:
    schedule = status.schedule
    formats = {kind: t(f"weekly-{kind}", length=length) for kind, length in LENGTHS.items()}
    weekdays = {str(day): t("weekday", day=day) for day in range(7)}
    return card(
        lines(f"### {t('button-weekly')}", small(t("weekly-hint", zone=zone_label(zone)))),
        menu(formats, actions.SetWeekly("format"), chosen=schedule.format),
        channel_menu(t, actions.SetWeekly("channel_id"), schedule.channel_id),
        menu(weekdays, actions.SetWeekly("weekday"), chosen=str(schedule.weekday)),
        menu(HOURS, actions.SetWeekly("hour"), chosen=str(schedule.hour)),
        role_menu(t, actions.SetWeekly("role_id"), schedule.role_id),
        _status(t, status),
        [
            _switch(t, schedule, actions.SwitchWeekly),
            *_no_role(t, schedule, actions.SetWeekly("role_id", "none")),
        ],
    )


def _status(t: Strings, status: Status) -> str:
    schedule, at = status.schedule, status.at or 0
    if status.state is State.STOPPED:
        turn_on = t("schedule-turn-on-again") if schedule.on_since is None else None
        return lines(t(f"schedule-stopped-{status.obstacle}"), turn_on)
    state = {
        State.OFF: t("is-off"),
        State.ON: t("schedule-on", time=date_and_time(at), countdown=countdown(at)),
        State.UNDER_WAY: t("schedule-under-way", time=date_and_time(at)),
        State.QUIET: t("schedule-quiet"),
    }[status.state]
    warnings = [
        status.obstacle and t(f"obstacle-{status.obstacle}", channel=f"<#{schedule.channel_id}>"),
        schedule.owed_at and t("schedule-owed", time=date_and_time(schedule.owed_at)),
        status.role_is_silent and t("role-cannot-be-pinged"),
    ]
    return lines(state, *(f"⚠️ {warning}" for warning in warnings if warning))


def _switch(t: Strings, schedule: Schedule, action: Callable[[bool], actions.Action]) -> Item:
    if schedule.on_since is None:
        return button(t("button-turn-on"), action(True), ButtonStyle.success)
    return button(t("button-turn-off"), action(False))


def _no_role(t: Strings, schedule: Schedule, action: actions.Action) -> list[Item]:
    return [button(t("button-no-role"), action)] if schedule.role_id else []
