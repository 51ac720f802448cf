"""Draws the help: the rules on one page, and the ways to play on another."""

from discord import ButtonStyle

from bot.engine import Colour
from bot.engine.game import FREE_SKIPS, SOLO_TRIES
from bot.ui.actions import HelpPage
from bot.ui.discord_internals import Layout
from bot.ui.text.markup import lines, small
from bot.ui.text.strings import Strings
from bot.ui.views.components import Item, button, card, link
from bot.ui.views.grid import Look
from bot.ui.views.starters import learn_button, starters, together, training

PAGES = 2


def operator_links(t: Strings, terms_url: str | None, support_url: str | None) -> list[Item]:
    links = {t("button-terms"): terms_url, t("button-support"): support_url}
    return [link(label, url) for label, url in links.items() if url]


def colour_key(t: Strings, look: Look) -> str:
    """Say what each colour means, with the tiles that the reader sees."""
    squares = {colour.name.lower(): look.squares([colour]) for colour in Colour}
    return t("help-colours", **squares)


def help_page(t: Strings, look: Look, turn_seconds: float, page: int, links: list[Item]) -> Layout:
    if page:
        modes = t("help-modes", tries=SOLO_TRIES, seconds=turn_seconds, skips=FREE_SKIPS)
        text = lines(f"### {t('help-modes-title')}", modes, t("help-training"), t("help-together"))
        back = [button(t("button-back"), HelpPage(0))]
        return card(text, together(t), training(t) + back, small(t("help-more")))
    text = lines(
        f"### {t('help-title')}",
        t("help-rules"),
        colour_key(t, look),
        t("help-sparks"),
        t("help-controls"),
    )
    more = button(t("button-more"), HelpPage(1))
    return card(text, [learn_button(t, ButtonStyle.success), more], *starters(t), links)
