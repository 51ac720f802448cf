"""Discord's markdown: making it and measuring it."""

import re
from datetime import UTC, datetime

from discord.utils import format_dt

MAX_CHARACTERS = 4000
MAX_ELEMENTS = 190  # clients cut a message short after 199

_ELEMENT = re.compile(
    r"\\."  # an escape, which is matched only to be passed over
    r"|(<[^<>\s]+>|`[^`]+`|\*\*(?=\S)(?<!\S\*\*)|^#+ |^-# "
    r"|[©®‼⁉™ℹ〰〽㊗㊙\u2194-\u2bff\U0001f000-\U0001faff])",
    re.MULTILINE,
)


def is_element(character: str) -> bool:
    return bool(_ELEMENT.match(character))


def mention(user_id: int) -> str:
    return f"<@{user_id}>"


def role_mention(role_id: int) -> str:
    return f"<@&{role_id}>"


def countdown(time: float) -> str:
    return format_dt(datetime.fromtimestamp(int(time), UTC), "R")


def clock(time: float) -> str:
    return format_dt(datetime.fromtimestamp(int(time), UTC), "T")


def date_and_time(time: float) -> str:
    return format_dt(datetime.fromtimestamp(int(time), UTC), "f")


def message_link(guild_id: int | None, channel_id: int, message_id: int | None) -> str:
    return f"https://discord.com/channels/{guild_id or '@me'}/{channel_id}/{message_id}"


def small(text: str) -> str:
    return f"-# {text}"


def lines(*parts: str | None) -> str:
    return "\n".join(filter(None, parts))


def length(text: str) -> int:
    """In UTF-16 units, the stricter of the ways in which Discord may count."""
    return len(text.encode("utf-16-le")) // 2


def _elements(text: str) -> int:
    return sum(map(bool, _ELEMENT.findall(text)))


def fits(text: str) -> bool:
    return length(text) <= MAX_CHARACTERS and _elements(text) <= MAX_ELEMENTS


def room_for(line: str, text: str) -> int:
    """How many more such lines a message with `text` has room for; below 0 if it is overfull."""
    by_length = (MAX_CHARACTERS - length(text)) // (length(line) + 1)
    return min(by_length, (MAX_ELEMENTS - _elements(text)) // _elements(line))
