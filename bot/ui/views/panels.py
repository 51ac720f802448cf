"""Draws the private panels: help, settings, privacy and server settings."""

from collections.abc import Collection, Mapping, Sequence

from discord import ButtonStyle, ChannelType, Object, ui

from bot.engine import Colour, Game, load_words
from bot.engine.game import FREE_SKIPS, SOLO_TRIES, Pick
from bot.engine.typed import capitals
from bot.engine.words import languages
from bot.store.records import Preferences, Server
from bot.store.standings import Standing
from bot.ui import actions
from bot.ui.text.markup import lines, mention, small
from bot.ui.text.names import label, plain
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
SERVER_SWITCHES = ("private_solo", "other_servers")
_MOST_HIDDEN_SHOWN = 20  # hidden players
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


def admin_panel(
    t: Strings,
    server: Server,
    leaders: Sequence[Standing],
    hidden: Mapping[int, str | None],
    done: str | None,
) -> ui.LayoutView:
    channels: Item = ui.ChannelSelect(
        custom_id=actions.SetChannels("menu").custom_id,
        channel_types=_TALKING_CHANNELS,
        placeholder=t("admin-every-channel"),
        min_values=0,
        max_values=25,
        default_values=[Object(channel) for channel in server.channels],
    )
    everywhere = button(t("admin-every-channel"), actions.SetChannels("all"))
    member: Item = ui.UserSelect(
        custom_id=actions.HidePlayer(True, "member").custom_id, placeholder=t("admin-hide-member")
    )
    # Discord's own menu offers only members, and a name worth hiding may have left.
    listed = {str(leader.player_id): f"{leader.place}. {label(leader.name)}" for leader in leaders}
    unlisted = {str(id_): label(name or str(id_)) for id_, name in hidden.items()}
    return card(
        lines(f"### {t('admin-title')}", labelled(t, "admin-channels")),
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
        lines(labelled(t, "admin-leaderboard"), _hidden_list(t, hidden), done),
        [member],
        menu(listed, actions.HidePlayer(True, "leader"), t("admin-hide-leader")),
        menu(unlisted, actions.HidePlayer(False, "hidden"), t("admin-show", count=len(hidden))),
        [
            button(t("button-morning"), actions.OpenMorning(), ButtonStyle.primary),
            button(t("button-weekly"), actions.OpenWeekly(), ButtonStyle.primary),
        ],
        [
            button(t("button-check"), actions.CheckChannel()),
            button(t("button-reset"), actions.AskToReset(), ButtonStyle.danger),
        ],
    )


def hidden_name(player_id: int, name: str | None) -> str:
    return plain(name) if name else mention(player_id)


def _hidden_list(t: Strings, hidden: Mapping[int, str | None]) -> str | None:
    names = [hidden_name(*player) for player in hidden.items()]
    listed = names[:_MOST_HIDDEN_SHOWN] + ["…"] * (len(names) > _MOST_HIDDEN_SHOWN)
    return t("admin-hidden", names=", ".join(listed)) if names else None
