"""Provides building blocks for messages. Nothing built here is remembered by discord.py."""

from collections.abc import Callable, Mapping, Sequence
from enum import IntEnum
from typing import Any

from discord import ButtonStyle, ChannelType, Object, SelectOption, ui

from bot.engine.words import languages
from bot.ui.actions import Action, Dismiss, Switch
from bot.ui.text.markup import lines, small
from bot.ui.text.strings import Strings

NO_LANGUAGE = "-"
HOURS = {str(hour): f"{hour:02}:00" for hour in range(24)}

Item = ui.Item[Any]
Part = str | list[Item] | Item | None


class Accent(IntEnum):
    PLAYING = 0x5865F2
    WON = 0x3F9B4B
    WON_HIGH_CONTRAST = 0xF5793A
    OVER = 0x787C84
    WARNING = 0xDA373C


def card(*parts: Part, accent: Accent = Accent.PLAYING) -> ui.LayoutView:
    """Build a message of text blocks and rows of controls. Empty parts are left out."""
    items = [
        ui.TextDisplay(p) if isinstance(p, str) else ui.ActionRow(*p) if isinstance(p, list) else p
        for p in parts
        if p
    ]
    view = ui.LayoutView(timeout=None)
    view.add_item(ui.Container(*items, accent_colour=accent.value))
    view.stop()  # a stopped view is not stored; clicks are routed by their custom_id
    return view


def note(text: str) -> ui.LayoutView:
    """Build the grey message that takes the place of a question once it is answered."""
    return card(text, accent=Accent.OVER)


def button(label: str, action: Action, style: ButtonStyle = ButtonStyle.secondary) -> Item:
    return ui.Button(label=label, custom_id=action.custom_id, style=style)


def confirmation(
    t: Strings, question: str, yes: str, action: Action, *below: Part
) -> ui.LayoutView:
    choices = [button(yes, action, ButtonStyle.danger), button(t("button-cancel"), Dismiss())]
    return card(question, choices, *below, accent=Accent.WARNING)


def text_box(
    title: str, submit: Action, prompt: str, name: str, text: str = "", hint: str | None = None
) -> ui.Modal:
    """Build a modal with one optional box, which starts with `text` in it."""
    modal = ui.Modal(title=title, custom_id=submit.custom_id)
    box: ui.TextInput[ui.Modal] = ui.TextInput(
        custom_id=name, required=False, max_length=60, default=text or None
    )
    modal.add_item(ui.Label(text=prompt, description=hint, component=box))
    modal.stop()  # or each dismissed modal would stay in memory
    return modal


def pager(t: Strings, page: int, pages: int, turn_to: Callable[[int, int], Action]) -> list[Item]:
    """Return the buttons that turn pages. `turn_to` takes a page and the button's number."""
    if pages < 2:
        return []
    steps = [(t("button-back"), max(page - 1, 0)), (t("button-next"), min(page + 1, pages - 1))]
    if pages > 2:
        steps = [("«", 0), *steps, ("»", pages - 1)]
    return [
        ui.Button(label=label, custom_id=turn_to(to, n).custom_id, disabled=to == page)
        for n, (label, to) in enumerate(steps)
    ]


def labelled(t: Strings, key: str) -> str:
    """Return a catalogue message in bold, with its `-hint` message below it."""
    return lines(f"**{t(key)}**", small(t(f"{key}-hint")))


def switch(t: Strings, text: str, on: bool, action: type[Switch], setting: str) -> Item:
    """Build an on/off switch. Its button names the value to set, so a double click is harmless."""
    style = ButtonStyle.success if on else ButtonStyle.secondary
    label = t("button-on") if on else t("button-off")
    return ui.Section(text, accessory=button(label, action(setting, not on), style))


def switches(t: Strings, values: object, names: Sequence[str], action: type[Switch]) -> list[Item]:
    """Build a labelled switch for each of some attributes of `values`."""
    texts = {name: labelled(t, f"setting-{name.replace('_', '-')}") for name in names}
    return [switch(t, text, getattr(values, name), action, name) for name, text in texts.items()]


def menu(
    options: Mapping[str, str],
    action: Action,
    placeholder: str | None = None,
    chosen: str | None = None,
) -> list[Item]:
    first = list(options.items())[:25]
    listed = [SelectOption(label=label, value=v, default=v == chosen) for v, label in first]
    if not listed:
        return []
    return [ui.Select(custom_id=action.custom_id, options=listed, placeholder=placeholder)]


def language_menu(t: Strings, action: Action, chosen: str | None) -> list[Item]:
    names = {code: language.name for code, language in languages().items()}
    options = {NO_LANGUAGE: t("language-automatic")} | names
    return menu(options, action, chosen=chosen or NO_LANGUAGE)


def role_menu(
    t: Strings, action: Action, chosen: int | None, placeholder: str | None = None
) -> list[Item]:
    return [
        ui.RoleSelect(
            custom_id=action.custom_id,
            placeholder=placeholder or t("choose-role"),
            min_values=0,
            default_values=[Object(chosen)] if chosen else [],
        )
    ]


def channel_menu(t: Strings, action: Action, chosen: int | None) -> list[Item]:
    return [
        ui.ChannelSelect(
            custom_id=action.custom_id,
            channel_types=[ChannelType.text, ChannelType.news],
            placeholder=t("choose-channel"),
            default_values=[Object(chosen)] if chosen else [],
        )
    ]
