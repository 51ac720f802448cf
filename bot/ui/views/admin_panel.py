"""Draws a server's settings, on pages that each fit a phone."""

from discord import ButtonStyle

from bot.core.roles import RoleObstacle
from bot.store.records import Server
from bot.ui import actions
from bot.ui.discord_internals import Layout
from bot.ui.text.markup import lines
from bot.ui.text.strings import Strings
from bot.ui.views.components import (
    Item,
    Part,
    button,
    card,
    channels_menu,
    labelled,
    language_menu,
    role_menu,
    section,
    switches,
)
from bot.ui.views.languages import TALKING_CHANNELS

SERVER_SWITCHES = ("clean_boards", "private_solo", "other_servers")


def front_page(t: Strings, server: Server, too_lucky: int) -> Layout:
    channels = channels_menu(
        actions.SetChannels("menu"),
        t("admin-every-channel"),
        TALKING_CHANNELS,
        server.channels,
        min_values=0,
        max_values=25,
    )
    everywhere = button(t("admin-every-channel"), actions.SetChannels("all"))
    warning = t("admin-too-lucky", count=too_lucky) if too_lucky else None
    return card(
        lines(f"### {t('admin-title')}", warning),
        [button(t("button-morning"), actions.OpenMorning(), ButtonStyle.primary)],
        [button(t("button-players"), actions.OpenPlayers(), ButtonStyle.primary)],
        labelled(t, "admin-channels"),
        channels,
        [everywhere] if server.channels else None,
        labelled(t, "admin-language"),
        language_menu(t("language-automatic"), actions.SetServerLanguage(), server.language),
        [
            button(t("button-weekly"), actions.OpenWeekly()),
            button(t("admin-page-roles"), actions.AdminPage("roles")),
        ],
        [
            button(t("button-check"), actions.CheckChannel()),
            button(t("button-more"), actions.AdminPage("games")),
        ],
    )


def games_page(t: Strings, server: Server) -> Layout:
    return card(
        f"### {t('admin-title')}",
        *switches(t, server, SERVER_SWITCHES, actions.SetServerSwitch),
        [button(t("button-channel-languages"), actions.PickLanguageChannel())],
        [_back(t), button(t("button-reset"), actions.AskToReset(), ButtonStyle.danger)],
    )


def roles_page(t: Strings, server: Server, obstacle: RoleObstacle | None) -> Layout:
    roles = {
        "admin-champion": (actions.SetChampionRole, server.champion_role_id, "button-no-role"),
        "admin-looking": (actions.SetLookingRole, server.looking_role_id, "button-no-role"),
        "admin-hosts": (actions.SetHostRole, server.host_role_id, "coop-everyone"),
    }
    parts: list[Part] = []
    for key, (action, chosen, none_key) in roles.items():
        clear = button(t(none_key), action("none"))
        parts.append(section(labelled(t, key), clear) if chosen else labelled(t, key))
        parts.append(role_menu(t, action(), chosen, t(none_key)))
    warning = f"⚠️ {t(f'champion-{obstacle}')}" if obstacle else None
    return card(f"### {t('admin-page-roles')}", *parts[:2], warning, *parts[2:], [_back(t)])


def _back(t: Strings) -> Item:
    return button(t("button-back"), actions.AdminPage("front"))
