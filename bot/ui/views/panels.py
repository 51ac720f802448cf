"""Draws the private panels: help, settings, privacy and server settings."""

from collections.abc import Collection, Sequence

from discord import ButtonStyle, ChannelType, Object, ui

from bot.engine import Colour, Game, load_words
from bot.engine.game import FREE_SKIPS, SOLO_TRIES, Pick
from bot.engine.typed import capitals
from bot.engine.words import languages
from bot.store.records import Preferences, Server
from bot.store.sanctions import Sanction
from bot.ui import actions
from bot.ui.text.markup import lines, small
from bot.ui.text.names import label
from bot.ui.text.strings import Strings
from bot.ui.views.components import (
    Item,
    button,
    card,
    labelled,
    language_menu,
    menu,
    role_menu,
    switch,
)
from bot.ui.views.grid import Look
from bot.ui.views.starters import starters, together

PLAYER_SWITCHES = (
    "high_contrast",
    "sparks",
    "text_style",
    "large_tiles",
    "hard_mode",
    "turn_ping",
    "slow_notices",
    "challenges",
)
SERVER_SWITCHES = ("clean_boards", "private_solo", "other_servers")
_TALKING_CHANNELS = [ChannelType.text, ChannelType.news, ChannelType.voice, ChannelType.forum]


def example_repaint(language: str) -> tuple[Game, Game]:
    """Return the language's worked example, before and after its second miss."""
    example = languages()[language].example
    hidden = iter(example["hidden"])
    pick: Pick = lambda allowed: next(hidden)  # noqa: E731
    first, second = example["guesses"]
    before = Game.solo(load_words(language), pick).guess(first, pick)
    return before, before.guess(second, pick)


def help_panel(t: Strings, look: Look, turn_seconds: float) -> ui.LayoutView:
    before, after = example_repaint(look.language)
    look = look._replace(sparks=True)
    squares = {colour.name.lower(): look.squares([colour]) for colour in Colour}
    missed = capitals(after.guesses[-1].word)
    return card(
        lines(f"### {t('help-title')}", t("help-rules"), t("help-colours", **squares)),
        ui.Separator(),
        lines(
            t("help-before", word=capitals(before.hidden)),
            *map(look.row, before.rows),
            t("help-after", guess=missed, word=capitals(after.hidden)),
            *map(look.row, after.rows),
            t("help-sparks"),
        ),
        ui.Separator(),
        lines(
            t("help-modes", tries=SOLO_TRIES, seconds=turn_seconds, skips=FREE_SKIPS),
            t("help-together"),
            t("help-controls"),
            small(t("help-more")),
        ),
        *starters(t),
        together(t),
    )


def _switches(
    t: Strings, values: Preferences | Server, names: Sequence[str], action: type[actions.Switch]
) -> list[Item]:
    return [
        switch(
            t,
            labelled(t, f"setting-{name.replace('_', '-')}"),
            getattr(values, name),
            action,
            name,
        )
        for name in names
    ]


def settings_panel(
    t: Strings,
    preferences: Preferences,
    look: Look,
    open_languages: Collection[str],
    hard_mode_waits: bool,
    blocks: Sequence[Sanction],
) -> ui.LayoutView:
    _, sample = example_repaint(look.language)
    others = [languages()[code].name for code in open_languages if code != preferences.language]
    differs = preferences.language and others
    return card(
        lines(f"### {t('settings-title')}", *look.sized(list(map(look.row, sample.rows)))),
        *_switches(t, preferences, PLAYER_SWITCHES, actions.SetPreference),
        t("setting-hard-mode-waits") if hard_mode_waits else None,
        labelled(t, "setting-language"),
        language_menu(t, actions.SetLanguage(), preferences.language),
        t("setting-language-differs", language=", ".join(sorted(others))) if differs else None,
        menu(
            {str(block.id): label(block.name or t("deleted-player")) for block in blocks},
            actions.Unblock(),
            t("settings-unblock"),
        ),
        [button(t("button-daily-settings"), actions.OpenDailySettings())],
    )


def privacy_panel(t: Strings, policy_url: str | None) -> ui.LayoutView:
    controls = [
        button(t("button-export"), actions.Export()),
        button(t("button-erase"), actions.AskToErase(), ButtonStyle.danger),
    ]
    if policy_url:
        controls.append(ui.Button(label=t("button-policy"), url=policy_url))
    return card(
        lines(
            f"### {t('privacy-title')}",
            t("privacy-stored"),
            small(t("privacy-kept")),
            small(t("privacy-backups")),
        ),
        controls,
    )


def admin_panel(t: Strings, server: Server, too_lucky: int) -> ui.LayoutView:
    channels: Item = ui.ChannelSelect(
        custom_id=actions.SetChannels("menu").custom_id,
        channel_types=_TALKING_CHANNELS,
        placeholder=t("admin-every-channel"),
        min_values=0,
        max_values=25,
        default_values=[Object(channel) for channel in server.channels],
    )
    everywhere = button(t("admin-every-channel"), actions.SetChannels("all"))
    return card(
        lines(
            f"### {t('admin-title')}", t("admin-too-lucky", count=too_lucky) if too_lucky else None
        ),
        [button(t("button-players"), actions.OpenPlayers(), ButtonStyle.primary)],
        labelled(t, "admin-channels"),
        [channels],
        [everywhere] if server.channels else None,
        labelled(t, "admin-language"),
        language_menu(t, actions.SetServerLanguage(), server.language),
        *_switches(t, server, SERVER_SWITCHES, actions.SetServerSwitch),
        labelled(t, "admin-looking"),
        role_menu(t, actions.SetLookingRole(), server.looking_role_id),
        [button(t("button-no-role"), actions.SetLookingRole("none"))]
        if server.looking_role_id
        else None,
        labelled(t, "admin-hosts"),
        role_menu(t, actions.SetHostRole(), server.host_role_id, t("coop-everyone")),
        [button(t("coop-everyone"), actions.SetHostRole("none"))] if server.host_role_id else None,
        [
            button(t("button-morning"), actions.OpenMorning(), ButtonStyle.primary),
            button(t("button-weekly"), actions.OpenWeekly(), ButtonStyle.primary),
        ],
        [
            button(t("button-check"), actions.CheckChannel()),
            button(t("button-reset"), actions.AskToReset(), ButtonStyle.danger),
        ],
    )
