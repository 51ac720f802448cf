"""Building blocks for messages. Nothing built here is remembered by discord.py."""

from collections.abc import Mapping
from enum import IntEnum, StrEnum
from typing import Any

from discord import ButtonStyle, SelectOption, ui

from bot.engine.words import languages
from bot.ui.strings import Strings

_PREFIX = "tw"
NO_LANGUAGE = "-"

Item = ui.Item[Any]
Part = str | list[Item] | Item | None


class Action(StrEnum):
    """The first field of a custom_id, followed by the fields noted here.

    Posted buttons outlive releases, so neither a value nor its fields may change.
    """

    GUESS = "guess"  # game, turn
    SUBMIT = "submit"  # game, turn
    GUESS_IN = "guess-in"  # game, turn, word
    LEAVE = "leave"  # game
    LEAVE_CONFIRMED = "leave!"  # game, whether it was said to cost nothing
    DISMISS = "dismiss"
    MY_VIEW = "view"  # game
    MY_VIEW_PAGE = "view-page"  # game, page, button
    PLAY_SOLO = "solo"  # language
    PLAY_DAILY = "daily"  # language
    SHARE = "share"  # game
    REMATCH = "rematch"  # game
    REVIEW = "review"  # game
    REVIEW_PAGE = "review-page"  # game, page, button
    ACCEPT = "accept"  # host, invite
    DECLINE = "decline"  # host, invite
    WITHDRAW = "withdraw"  # host, invite
    READY = "ready"  # host, invite
    LEADERBOARD_PAGE = "top"  # caller, scope, period, order, page, button
    SETTING = "set"  # name, value
    SETTING_LANGUAGE = "set-language"
    EXPORT = "export"
    ERASE = "erase"
    ERASE_CONFIRMED = "erase!"
    ADMIN_SETTING = "admin-set"  # name, value
    ADMIN_CHANNELS = "admin-channels"  # control
    ADMIN_LANGUAGE = "admin-language"
    ADMIN_HIDE = "admin-hide"  # hidden, control
    ADMIN_RESET = "admin-reset"
    ADMIN_RESET_CONFIRMED = "admin-reset!"


class Accent(IntEnum):
    PLAYING = 0x5865F2
    WON = 0x3F9B4B
    WON_HIGH_CONTRAST = 0xF5793A
    OVER = 0x787C84
    WARNING = 0xDA373C


def custom_id(action: Action, *fields: object) -> str:
    return ":".join([_PREFIX, action, *map(str, fields)])


def parse_custom_id(text: str) -> tuple[str, list[str]]:
    action, *fields = text.removeprefix(f"{_PREFIX}:").split(":")
    return action, fields


def card(*parts: Part, accent: Accent = Accent.PLAYING) -> ui.LayoutView:
    """A message of text blocks and rows of controls. Empty parts are left out."""
    items = [
        ui.TextDisplay(p) if isinstance(p, str) else ui.ActionRow(*p) if isinstance(p, list) else p
        for p in parts
        if p
    ]
    view = ui.LayoutView(timeout=None)
    view.add_item(ui.Container(*items, accent_colour=accent.value))
    view.stop()  # a stopped view is not stored; clicks are routed by their custom_id
    return view


def button(
    label: str, action: Action, *fields: object, style: ButtonStyle = ButtonStyle.secondary
) -> Item:
    return ui.Button(label=label, custom_id=custom_id(action, *fields), style=style)


def confirmation(
    t: Strings, question: str, yes: str, action: Action, *fields: object
) -> ui.LayoutView:
    confirm = button(yes, action, *fields, style=ButtonStyle.danger)
    return card(
        question, [confirm, button(t("button-cancel"), Action.DISMISS)], accent=Accent.WARNING
    )


def pager(t: Strings, page: int, pages: int, action: Action, *fields: object) -> list[Item]:
    if pages < 2:
        return []
    steps = [(t("button-back"), max(page - 1, 0)), (t("button-next"), min(page + 1, pages - 1))]
    if pages > 2:
        steps = [("«", 0), *steps, ("»", pages - 1)]
    return [
        ui.Button(label=label, custom_id=custom_id(action, *fields, to, n), disabled=to == page)
        for n, (label, to) in enumerate(steps)
    ]


def switch(t: Strings, text: str, on: bool, action: Action, name: str) -> Item:
    """The button names the value to set, so a doubled click changes nothing back."""
    style = ButtonStyle.success if on else ButtonStyle.secondary
    label = t("button-on") if on else t("button-off")
    return ui.Section(text, accessory=button(label, action, name, int(not on), style=style))


def menu(
    options: Mapping[str, str], id_: str, placeholder: str | None = None, chosen: str | None = None
) -> list[Item]:
    first = list(options.items())[:25]
    listed = [SelectOption(label=label, value=v, default=v == chosen) for v, label in first]
    return [ui.Select(custom_id=id_, options=listed, placeholder=placeholder)] if listed else []


def language_menu(t: Strings, action: Action, chosen: str | None) -> list[Item]:
    names = {code: language.name for code, language in languages().items()}
    options = {NO_LANGUAGE: t("language-automatic")} | names
    return menu(options, custom_id(action), chosen=chosen or NO_LANGUAGE)
