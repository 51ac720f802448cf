"""The private panels: help, settings, privacy and server settings."""

from collections.abc import Mapping, Sequence

from discord import ButtonStyle, ChannelType, Object, ui

from bot.engine import Colour, Game, load_words
from bot.engine.game import FREE_SKIPS, SOLO_TRIES, Pick
from bot.engine.words import languages
from bot.store.records import Preferences, Server
from bot.store.standings import Standing
from bot.ui.components import Action, Item, button, card, custom_id, language_menu, menu, switch
from bot.ui.grid import Look
from bot.ui.markup import lines, small
from bot.ui.strings import Strings

PLAYER_SWITCHES = ("high_contrast", "sparks", "text_style", "turn_ping", "challenges")
SERVER_SWITCHES = ("private_solo", "other_servers")
_TALKING_CHANNELS = [ChannelType.text, ChannelType.news, ChannelType.voice, ChannelType.forum]


def example_repaint(language: str) -> tuple[Game, Game]:
    """The language's worked example, before and after its second miss."""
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
    missed = after.guesses[-1].word.upper()
    return card(
        lines(f"### {t('help-title')}", t("help-rules"), t("help-colours", **squares)),
        ui.Separator(),
        lines(
            t("help-before", word=before.hidden.upper()),
            *map(look.row, before.rows),
            t("help-after", guess=missed, word=after.hidden.upper()),
            *map(look.row, after.rows),
            t("help-sparks"),
        ),
        ui.Separator(),
        lines(
            t("help-modes", tries=SOLO_TRIES, seconds=turn_seconds, skips=FREE_SKIPS),
            small(t("help-more")),
        ),
    )


def _labelled(t: Strings, key: str) -> str:
    return lines(f"**{t(key)}**", small(t(f"{key}-hint")))


def _switches(
    t: Strings, values: Preferences | Server, names: Sequence[str], action: Action
) -> list[Item]:
    return [
        switch(
            t,
            _labelled(t, f"setting-{name.replace('_', '-')}"),
            getattr(values, name),
            action,
            name,
        )
        for name in names
    ]


def settings_panel(t: Strings, preferences: Preferences, look: Look) -> ui.LayoutView:
    _, sample = example_repaint(look.language)
    return card(
        lines(f"### {t('settings-title')}", *map(look.row, sample.rows)),
        *_switches(t, preferences, PLAYER_SWITCHES, Action.SETTING),
        _labelled(t, "setting-language"),
        language_menu(t, Action.SETTING_LANGUAGE, preferences.language),
    )


def privacy_panel(t: Strings, policy_url: str | None) -> ui.LayoutView:
    controls = [
        button(t("button-export"), Action.EXPORT),
        button(t("button-erase"), Action.ERASE, style=ButtonStyle.danger),
    ]
    if policy_url:
        controls.append(ui.Button(label=t("button-policy"), url=policy_url))
    return card(lines(f"### {t('privacy-title')}", t("privacy-stored")), controls)


def admin_panel(
    t: Strings, server: Server, leaders: Sequence[Standing], hidden: Mapping[int, str | None]
) -> ui.LayoutView:
    channels: Item = ui.ChannelSelect(
        custom_id=custom_id(Action.ADMIN_CHANNELS, "menu"),
        channel_types=_TALKING_CHANNELS,
        placeholder=t("admin-every-channel"),
        min_values=0,
        max_values=25,
        default_values=[Object(channel) for channel in server.channels],
    )
    everywhere = button(t("admin-every-channel"), Action.ADMIN_CHANNELS, "all")
    member: Item = ui.UserSelect(
        custom_id=custom_id(Action.ADMIN_HIDE, 1, "member"), placeholder=t("admin-hide-member")
    )
    # Discord's own menu offers only members, and a name worth hiding may have left.
    listed = {str(leader.player_id): f"{leader.place}. {leader.name}" for leader in leaders}
    unlisted = {str(id_): name or str(id_) for id_, name in hidden.items()}
    return card(
        lines(f"### {t('admin-title')}", _labelled(t, "admin-channels")),
        [channels],
        [everywhere] if server.channels else None,
        _labelled(t, "admin-language"),
        language_menu(t, Action.ADMIN_LANGUAGE, server.language),
        *_switches(t, server, SERVER_SWITCHES, Action.ADMIN_SETTING),
        _labelled(t, "admin-leaderboard"),
        [member],
        menu(listed, custom_id(Action.ADMIN_HIDE, 1, "leader"), t("admin-hide-leader")),
        menu(
            unlisted, custom_id(Action.ADMIN_HIDE, 0, "hidden"), t("admin-show", count=len(hidden))
        ),
        [button(t("button-reset"), Action.ADMIN_RESET, style=ButtonStyle.danger)],
    )
