"""Reads the settings in a .env file, and stops at a line that would otherwise be lost.

No message quotes a value, since it may be the token.
"""

import difflib
import io
import logging
import re
from pathlib import Path

from charset_normalizer import from_bytes
from dotenv import dotenv_values

TOKEN = "DISCORD_TOKEN"
NAMES = (
    TOKEN,
    "TRANSWORDLE_DB",
    "TRANSWORDLE_METRICS",
    "TRANSWORDLE_PRIVACY_URL",
    "TRANSWORDLE_SUPPORT_URL",
    "TRANSWORDLE_TERMS_URL",
    "TRANSWORDLE_TURN_SECONDS",
)

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]
_NAME = "|".join(NAMES)
_NAMED = re.compile(rf"[^=#]*?\b({_NAME})\b", re.IGNORECASE)
# Appending to a file that lacks its last newline glues a setting to a value or to a comment.
_GLUED = re.compile(rf"(?:[^#]*=[^#]*?|.*#.*[a-z\d.)](?=\w+=))({_NAME})\s*=", re.IGNORECASE)
_UTF_8 = re.compile(rb"[\xc2-\xdf][\x80-\xbf]|[\xe0-\xf4][\x80-\xbf]{2}")
_TOKEN_SHAPE = re.compile(r"[\w-]{24}\.[\w-]{6}\.[\w-]{27}")
_STRAY = re.compile("^[“”‘’„«»`]|[“”‘’„«»`]$|[\0\x1a\xa0\u200b\u200e\u200f\u2060\ufeff]")

# dotenv is given one line at a time, so its own warning would always blame line 1.
logging.getLogger("dotenv").setLevel(logging.ERROR)


class BadSetting(Exception):
    """A setting cannot be used. The message names it and says how to fix it."""


def read(file: Path) -> tuple[dict[str, str], list[str]]:
    """Return the settings in the file, and warnings about lines that have no effect."""
    values: dict[str, str] = {}
    warnings = []
    # Each line is parsed alone, so that another program's unclosed quote cannot swallow ours.
    for number, line in enumerate(re.split(r"\r\n|\r|\n", _text(file)), 1):
        where = f"Line {number} of {file}"
        if glued := _GLUED.match(line):
            raise BadSetting(f"{where} has {glued[1]}= in the middle. Give it a line of its own.")
        if named := _NAMED.match(line):
            name = named[1].upper()
            value, earlier = _value(name, line, where), values.get(name)
            if name == TOKEN and not value:
                continue  # The example file's empty line may follow a token that was added.
            if earlier and earlier != value:
                warnings.append(f"{where} sets {name} again, and replaces the earlier line.")
            values[name] = value
        elif key := re.match(r"\s*(?:export\s+)?([A-Za-z][\w -]{0,40}?)\s*=", line):
            warnings += misspelling(key[1], where)
    return values, warnings


def checked(name: str, value: str, where: str) -> str:
    """Return a value without outer spaces and quotes, or raise if something was pasted with it."""
    value = value.strip().strip("\"'")  # `docker run --env-file` passes quotes on.
    if _STRAY.search(value):
        raise BadSetting(f"{where} has a curly quote or a hidden character in {name}. Retype it.")
    if name != TOKEN and _TOKEN_SHAPE.search(value):
        raise BadSetting(f"{where} has a token in {name}. Give it a line of its own: {TOKEN}=...")
    return value


def misspelling(name: str, where: str) -> list[str]:
    """Return a warning if the name is no setting but seems to be meant as one."""
    close = difflib.get_close_matches(name.upper(), NAMES, 1, cutoff=0.85)
    put_aside = re.search(r"(^|_)(OLD|BAK|BACKUP|DEV|TEST|PROD)(_|$)", name.upper())
    if name in NAMES or put_aside or not (close or name.upper().startswith("TRANSWORDLE")):
        return []
    meant = f"Did you mean {close[0]}?" if close else f"There are {', '.join(NAMES)}."
    return [f"{where} has {name}, which is no setting. {meant}"]


def _text(file: Path) -> str:
    try:
        raw = file.read_bytes()
    except (FileNotFoundError, IsADirectoryError):  # A folder named .env is a virtual environment.
        return ""
    except OSError as error:
        raise BadSetting(f"Cannot read {file}: {error.strerror}.") from None
    decoded = from_bytes(raw, cp_isolation=_ENCODINGS).best()
    text = str(decoded or "")
    # A program that appends uses its own encoding, and part of such a mix decodes wrongly.
    lines = list(enumerate(raw.replace(b"\0", b"").splitlines(), 1))
    ours = [number for number, line in lines for _ in re.findall(_NAME.encode(), line)]
    garbled = ours[len(re.findall(_NAME, text)) :]
    if decoded and decoded.encoding == "cp1252":
        garbled += [number for number, line in lines if number in ours and _UTF_8.search(line)]
    if garbled:
        raise BadSetting(f"Line {garbled[0]} of {file} cannot be decoded. Save the file as UTF-8.")
    return text


def _value(name: str, line: str, where: str) -> str:
    if re.match(r'[^=]*=\s*"', line):  # Backslashes in a Windows path are not escapes.
        line = line.replace("\\", "\\\\")
    parsed = dotenv_values(stream=io.StringIO(line), interpolate=False)
    if [key.upper() for key in parsed] != [name]:
        raise BadSetting(f"{where} should read {name}=value. Check its quotes and its = sign.")
    return checked(name, parsed.popitem()[1] or "", where)
