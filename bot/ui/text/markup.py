"""Writes Discord's markdown, and measures it against a message's limits."""

import re
from datetime import UTC, datetime

from discord.utils import format_dt

MAX_CHARACTERS = 4000
MAX_ELEMENTS = 190  # clients cut a message short after 199

_PICTOGRAPH = "[\u2194-\u2bff\U0001f000-\U0001faff][\U0001f3fb-\U0001f3ff]?\ufe0f?"
JOINED_EMOJI = f"{_PICTOGRAPH}(?:\u200d{_PICTOGRAPH}){{1,3}}"  # such as a woman and a laptop

# An element is what a client renders specially: an emoji, mention, timestamp, code span, bold run,
# heading or line of small text.
_ELEMENT = re.compile(
    r"\\."  # an escape, which is matched so that it is not counted
    r"|(<[^<>\s]+>|`[^`]+`|\*\*(?=\S)(?<!\S\*\*)|^#+ |^-# "
    f"|{JOINED_EMOJI}"
    r"|[©®‼⁉™ℹ〰〽㊗㊙\u2194-\u2bff\U0001f000-\U0001faff])",
    re.MULTILINE,
)


def is_element(character: str) -> bool:
    """Return whether `character` counts towards a message's limit on elements."""
    return bool(_ELEMENT.match(character))


def mention(user_id: int) -> str:
    return f"<@{user_id}>"


def role_mention(role_id: int) -> str:
    return f"<@&{role_id}>"


def countdown(time: float) -> str:
    """Format a Unix time as a relative timestamp, such as "in 2 minutes"."""
    return format_dt(datetime.fromtimestamp(int(time), UTC), "R")


def clock(time: float) -> str:
    """Format a Unix time as a timestamp that shows the time of day, with seconds."""
    return format_dt(datetime.fromtimestamp(int(time), UTC), "T")


def date_and_time(time: float) -> str:
    return format_dt(datetime.fromtimestamp(int(time), UTC), "f")


def message_link(guild_id: int | None, channel_id: int, message_id: int | None) -> str:
    return f"https://discord.com/channels/{guild_id or '@me'}/{channel_id}/{message_id}"


def small(text: str) -> str:
    return f"-# {text}"


def lines(*parts: str | None) -> str:
    """Join the parts with newlines, leaving out those that are empty or None."""
    return "\n".join(filter(None, parts))


def length(text: str) -> int:
    """Return the length in UTF-16 units, the stricter of the ways in which Discord may count."""
    return len(text.encode("utf-16-le")) // 2


def _count_elements(text: str) -> int:
    return sum(map(bool, _ELEMENT.findall(text)))


def fits(text: str) -> bool:
    """Return whether `text` is within a message's limits on characters and elements."""
    return length(text) <= MAX_CHARACTERS and _count_elements(text) <= MAX_ELEMENTS


def lines_that_fit(line: str, text: str) -> int:
    """Return how many more lines like `line` fit after `text`; negative if `text` is too long."""
    by_length = (MAX_CHARACTERS - length(text)) // (length(line) + 1)
    return min(by_length, (MAX_ELEMENTS - _count_elements(text)) // _count_elements(line))
