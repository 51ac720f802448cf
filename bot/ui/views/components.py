"""Provides building blocks for messages, as the plain data that Discord's API takes."""

from collections.abc import Callable, Container, Iterator, Mapping, Sequence
from enum import IntEnum

from discord import ButtonStyle, ChannelType, ComponentType, TextStyle

from bot.engine.words import languages
from bot.ui.actions import Action, Dismiss, Switch
from bot.ui.discord_internals import Json, Layout
from bot.ui.text.markup import lines, small
from bot.ui.text.strings import Strings

NO_LANGUAGE = "-"
HOURS = {str(hour): f"{hour:02}:00" for hour in range(24)}

Item = Json
Modal = Json
Part = str | list[Item] | Item | None

BUTTON, TEXT = ComponentType.button.value, ComponentType.text_display.value
_ROW, _CONTAINER = ComponentType.action_row.value, ComponentType.container.value


class Accent(IntEnum):
    PLAYING = 0x5865F2
    WON = 0x3F9B4B
    WON_HIGH_CONTRAST = 0xF5793A
    OVER = 0x787C84
    WARNING = 0xDA373C


def card(*parts: Part, accent: Accent = Accent.PLAYING) -> Layout:
    """Build a message of text blocks and rows of controls. Empty parts are left out."""
    items = [_as_item(part) for part in parts if part]
    return Layout([{"type": _CONTAINER, "accent_color": accent.value, "components": items}])


def _as_item(part: str | list[Item] | Item) -> Item:
    if isinstance(part, str):
        return {"type": TEXT, "content": part}
    return {"type": _ROW, "components": part} if isinstance(part, list) else part


def walk(items: Sequence[Item]) -> Iterator[Item]:
    """Yield each component of a message, and then those inside it."""
    for item in items:
        yield item
        yield from walk(item.get("components", ()))
        if "accessory" in item:
            yield item["accessory"]


def note(text: str) -> Layout:
    """Build the grey message that takes the place of a question once it is answered."""
    return card(text, accent=Accent.OVER)


def separator() -> Item:
    return {"type": ComponentType.separator.value}


def section(text: str, beside: Item) -> Item:
    kind = ComponentType.section.value
    return {"type": kind, "components": [_as_item(text)], "accessory": beside}


def button(
    label: str,
    action: Action,
    style: ButtonStyle = ButtonStyle.secondary,
    *,
    disabled: bool = False,
) -> Item:
    return {
        "type": BUTTON,
        "style": style.value,
        "label": label,
        "custom_id": action.custom_id,
        "disabled": disabled,
    }


def link(label: str, url: str) -> Item:
    return {"type": BUTTON, "style": ButtonStyle.link.value, "label": label, "url": url}


def confirmation(t: Strings, question: str, yes: str, action: Action, *below: Part) -> Layout:
    choices = [button(yes, action, ButtonStyle.danger), button(t("button-cancel"), Dismiss())]
    return card(question, choices, *below, accent=Accent.WARNING)


def text_box(
    title: str, submit: Action, prompt: str, name: str, text: str = "", hint: str | None = None
) -> Modal:
    """Build a modal with one optional box, which starts with `text` in it."""
    box = input_box(prompt, name, text, required=False, max_length=60)
    return modal(title, submit, box | {"description": hint} if hint else box)


def input_box(prompt: str, name: str, text: str, **fields: object) -> Item:
    box = {"type": ComponentType.text_input.value, "style": TextStyle.short.value, **fields}
    box |= {"custom_id": name, "value": text} if text else {"custom_id": name}
    return {"type": ComponentType.label.value, "label": prompt, "component": box}


def modal(title: str, submit: Action, *parts: str | Item) -> Modal:
    items = [_as_item(part) for part in parts if part]
    return {"title": title, "custom_id": submit.custom_id, "components": items}


def pager(t: Strings, page: int, pages: int, turn_to: Callable[[int, int], Action]) -> list[Item]:
    """Return the buttons that turn pages. `turn_to` takes a page and the button's number."""
    if pages < 2:
        return []
    steps = [(t("button-back"), max(page - 1, 0)), (t("button-next"), min(page + 1, pages - 1))]
    if pages > 2:
        steps = [("«", 0), *steps, ("»", pages - 1)]
    return [
        button(label, turn_to(to, n), disabled=to == page) for n, (label, to) in enumerate(steps)
    ]


def labelled(t: Strings, key: str) -> str:
    """Return a catalogue message in bold, with its `-hint` message below it."""
    return lines(f"**{t(key)}**", small(t(f"{key}-hint")))


def switch(t: Strings, text: str, on: bool, action: type[Switch], setting: str) -> Item:
    """Build an on/off switch. Its button names the value to set, so a double click is harmless."""
    style = ButtonStyle.success if on else ButtonStyle.secondary
    label = t("button-on") if on else t("button-off")
    return section(text, button(label, action(setting, not on), style))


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
    listed = [{"label": label, "value": v, "default": v == chosen} for v, label in first]
    return [_select(ComponentType.select, action, placeholder, options=listed)] if listed else []


def _select(kind: ComponentType, action: Action, placeholder: str | None, **fields: object) -> Item:
    select = {"type": kind.value, "custom_id": action.custom_id, **fields}
    return select | {"placeholder": placeholder} if placeholder else select


def _defaults(kind: str, ids: Sequence[int | None]) -> list[Json]:
    return [{"type": kind, "id": str(id_)} for id_ in ids if id_]


def language_menu(none_label: str, action: Action, chosen: str | None) -> list[Item]:
    names = {code: language.name for code, language in languages().items()}
    options = {NO_LANGUAGE: none_label} | names
    return menu(options, action, chosen=chosen or NO_LANGUAGE)


def languages_menu(action: Action, chosen: Container[str]) -> list[Item]:
    """Build a menu in which several languages can be chosen."""
    listed = [
        {"label": language.name, "value": code, "default": code in chosen}
        for code, language in languages().items()
    ]
    return [_select(ComponentType.select, action, None, options=listed, max_values=len(listed))]


def role_menu(
    t: Strings, action: Action, chosen: int | None, placeholder: str | None = None
) -> list[Item]:
    fields = {"min_values": 0, "default_values": _defaults("role", [chosen])}
    return [_select(ComponentType.role_select, action, placeholder or t("choose-role"), **fields)]


def member_menu(action: Action, placeholder: str) -> list[Item]:
    return [_select(ComponentType.user_select, action, placeholder)]


def channel_menu(t: Strings, action: Action, chosen: int | None) -> list[Item]:
    kinds = [ChannelType.text, ChannelType.news]
    return channels_menu(action, t("choose-channel"), kinds, [chosen])


def channels_menu(
    action: Action,
    placeholder: str,
    kinds: Sequence[ChannelType],
    chosen: Sequence[int | None],
    **fields: object,
) -> list[Item]:
    fields["channel_types"] = [kind.value for kind in kinds]
    fields["default_values"] = _defaults("channel", chosen)
    return [_select(ComponentType.channel_select, action, placeholder, **fields)]
