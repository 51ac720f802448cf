"""Draws a player's private panels: their settings, on pages that each fit a phone, and privacy."""

from collections.abc import Collection, Sequence

from discord import ButtonStyle

from bot.store.records import Preferences
from bot.store.sanctions import Sanction
from bot.ui import actions
from bot.ui.discord_internals import Layout
from bot.ui.text.markup import lines, small
from bot.ui.text.names import label
from bot.ui.text.strings import Strings
from bot.ui.views.components import (
    Part,
    button,
    card,
    labelled,
    language_menu,
    languages_menu,
    link,
    menu,
    switches,
)
from bot.ui.views.grid import Look
from bot.ui.views.lesson import example
from bot.ui.views.wording import language_names

SWITCHES_BY_PAGE = {
    "board": ("high_contrast", "sparks", "text_style", "large_tiles"),
    "games": ("hard_mode",),
    "pings": ("turn_ping", "slow_notices", "challenges"),
}
PAGE_OF_SWITCH = {name: page for page, names in SWITCHES_BY_PAGE.items() for name in names}


def board_settings(t: Strings, preferences: Preferences, look: Look) -> Layout:
    sample = lines(*look.sized(list(map(look.row, example(look.language)[-1].rows))))
    return _settings_page(t, "board", preferences, above=sample)


def game_settings(
    t: Strings, preferences: Preferences, open_languages: Collection[str], hard_mode_waits: bool
) -> Layout:
    others = [code for code in open_languages if code != preferences.language]
    differs = preferences.language and others
    return _settings_page(
        t,
        "games",
        preferences,
        t("setting-hard-mode-waits") if hard_mode_waits else None,
        labelled(t, "setting-language"),
        language_menu(t("language-automatic"), actions.SetLanguage(), preferences.language),
        t("setting-language-differs", language=language_names(others)) if differs else None,
        labelled(t, "setting-ranked-languages"),
        languages_menu(actions.SetRankedLanguages(), preferences.languages_played),
    )


def ping_settings(t: Strings, preferences: Preferences, blocks: Sequence[Sanction]) -> Layout:
    names = {str(block.id): label(block.name or t("deleted-player")) for block in blocks}
    return _settings_page(
        t, "pings", preferences, menu(names, actions.Unblock(), t("settings-unblock"))
    )


def _settings_page(
    t: Strings, page: str, preferences: Preferences, *below: Part, above: str | None = None
) -> Layout:
    others = [
        button(t(f"settings-page-{other}"), actions.SettingsPage(other))
        for other in SWITCHES_BY_PAGE
        if other != page
    ]
    return card(
        lines(f"### {t('settings-title')} · {t(f'settings-page-{page}')}", above),
        *switches(t, preferences, SWITCHES_BY_PAGE[page], actions.SetPreference),
        *below,
        others,
        [button(t("button-daily-settings"), actions.OpenDailySettings())],
    )


def privacy_panel(t: Strings, policy_url: str | None) -> Layout:
    controls = [
        button(t("button-export"), actions.Export()),
        button(t("button-erase"), actions.AskToErase(), ButtonStyle.danger),
    ]
    if policy_url:
        controls.append(link(t("button-policy"), policy_url))
    return card(
        lines(
            f"### {t('privacy-title')}",
            t("privacy-stored"),
            small(t("privacy-kept")),
            small(t("privacy-backups")),
        ),
        controls,
    )
