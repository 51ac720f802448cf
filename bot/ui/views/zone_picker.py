"""Draws the ways to choose a time zone: a box to type in, and a menu if that is not enough."""

from collections.abc import Callable, Sequence
from zlib import crc32

from bot.core.days import local_time
from bot.core.zones import ZoneSearch, zone_label
from bot.ui import actions
from bot.ui.discord_internals import Layout
from bot.ui.text.markup import lines, small
from bot.ui.text.names import plain
from bot.ui.text.strings import Strings
from bot.ui.views.components import Item, Modal, button, card, menu, section, text_box


def zone_setting(t: Strings, hint: str, for_server: bool) -> Item:
    change = button(t("button-change"), actions.AskForZone(for_server))
    return section(lines(f"**{t('modal-zone-title')}**", small(hint)), change)


def zone_box(t: Strings, current: str | None, action: Callable[[int], actions.Action]) -> Modal:
    label = zone_label(current) if current else ""
    submit = action(crc32(label.encode()))
    title, prompt = t("modal-zone-title"), t("modal-zone-label")
    return text_box(title, submit, prompt, "zone", label, hint=t("zone-examples"))


def zone_menu(t: Strings, typed: str, found: ZoneSearch, now: float, for_server: bool) -> Layout:
    """Ask which of some zones is meant, and show what time it is in each."""
    pick = actions.PickServerZone if for_server else actions.PickZone
    return card(
        t("zone-ambiguous" if found.known else "zone-unknown", typed=plain(typed)),
        zone_options(t, found.zones, now, pick()),
        [
            button(t("button-try-again"), actions.AskForZone(for_server)),
            button(t("button-cancel"), pick("cancel")),
        ],
    )


def zone_options(t: Strings, zones: Sequence[str], now: float, pick: actions.Action) -> list[Item]:
    options = {zone: f"{_clock(t, zone, now)} · {zone_label(zone)}" for zone in zones}
    return menu(options, pick, t("choose-zone"))


def zone_confirmation(t: Strings, zone: str, now: float) -> str:
    return t("zone-chosen", zone=zone_label(zone), time=_clock(t, zone, now))


def _clock(t: Strings, zone: str, now: float) -> str:
    there = local_time(zone, now)
    return f"{t('weekday', day=there.weekday())} {there:%H:%M}"
