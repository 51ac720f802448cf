"""Draws the offer of a player's own language, and the page of channels' languages."""

from discord import ButtonStyle, ChannelType

from bot.engine.words import languages
from bot.store.records import Server
from bot.ui import actions
from bot.ui.discord_internals import Layout
from bot.ui.text.markup import lines, small
from bot.ui.text.strings import Strings
from bot.ui.views.components import button, card, channels_menu, language_menu

TALKING_CHANNELS = [ChannelType.text, ChannelType.news, ChannelType.voice, ChannelType.forum]


def language_offer(t: Strings, given: str, own: str, for_server: bool) -> Layout:
    question = t("offer", given=languages()[given].name, own=languages()[own].name)
    label = t("button-offer-server" if for_server else "button-offer-me")
    yes = button(label, actions.UseLanguage(own, for_server), ButtonStyle.primary)
    return card(question if for_server else lines(question, small(t("offer-hint"))), [yes])


def channel_languages_page(t: Strings, server: Server, channel_id: int | None) -> Layout:
    chosen = server.channel_languages
    listed = [
        f"<#{id_}> · {languages()[code].name}"
        for id_, code in chosen.items()
        if code in languages()
    ]
    pick, choose = actions.PickLanguageChannel(), actions.SetChannelLanguage(channel_id or 0)
    as_server = t("language-as-server")
    return card(
        lines(f"### {t('button-channel-languages')}", small(t("channel-languages-hint")), *listed),
        channels_menu(pick, t("channel-languages-pick"), TALKING_CHANNELS, [channel_id]),
        language_menu(as_server, choose, chosen.get(channel_id)) if channel_id else None,
        [button(t("button-back"), actions.AdminPage("games"))],
    )
