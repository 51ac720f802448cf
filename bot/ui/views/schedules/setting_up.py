"""Draws the three questions that set up a server's morning post."""

from collections.abc import Sequence

from bot.core.zones import zone_label
from bot.ui.actions import AskForSetUpZone, SetUpStep
from bot.ui.discord_internals import Layout
from bot.ui.text.markup import lines
from bot.ui.text.strings import Strings
from bot.ui.views.components import HOURS, Item, button, card, channel_menu, menu
from bot.ui.views.zone_picker import zone_confirmation, zone_options


def channel_question(t: Strings) -> Layout:
    return _question(t, 1, t("set-up-channel"), channel_menu(t, SetUpStep("channel"), None))


def zone_question(t: Strings, zones: Sequence[str], current: str, now: float) -> Layout:
    other_ways = [
        button(t("button-type-a-place"), AskForSetUpZone()),
        button(t("button-keep", zone=zone_label(current)), SetUpStep("zone", "keep")),
    ]
    return _question(
        t, 2, t("set-up-zone"), zone_options(t, zones, now, SetUpStep("zone")), other_ways
    )


def hour_question(t: Strings, zone: str, now: float) -> Layout:
    text = lines(zone_confirmation(t, zone, now), t("set-up-hour"))
    return _question(t, 3, text, menu(HOURS, SetUpStep("hour"), t("choose-hour")))


def _question(t: Strings, number: int, text: str, *controls: list[Item]) -> Layout:
    return card(lines(f"### {t('set-up-title', step=number)}", text), *controls)
