"""Reading a .env file as people save it, and pointing at the lines that cannot be what they meant.

No message quotes a value, since it may be the token.
"""

import codecs
import difflib
import io
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from dotenv.parser import parse_stream

TOKEN = "DISCORD_TOKEN"
NAMES = (
    TOKEN,
    "TRANSWORDLE_DB",
    "TRANSWORDLE_METRICS",
    "TRANSWORDLE_PRIVACY_URL",
    "TRANSWORDLE_TURN_SECONDS",
)
INVISIBLE = "\ufeff\u200b\u200e\u200f\u2060\x1a"

_NAME = "|".join(NAMES)
# What comes along when a line is copied from a shell, a Dockerfile or a compose file.
_LEAD = r"(?:\$ +)?(?:(?:export|set|env|-)\s+|\$env:)?"
_SETTING = re.compile(rf"{_LEAD}({_NAME})\b(.*)", re.IGNORECASE)
_QUOTED_WHOLE = re.compile(rf"{_LEAD}([\"'`])((?:{_NAME})\s*=.*)\1", re.IGNORECASE)
_ASSIGNMENT = re.compile(rf"(?:export\s+)?({_NAME})\s*=", re.IGNORECASE)
_TOKEN_LIKE = re.compile(r"[\w-]{20,}\.[\w-]{5,}\.[\w-]{20,}", re.ASCII)
_TOKEN_SHAPE = r"[\w-]{24}\.[\w-]{6}\.[\w-]{27}"  # strict, since a path or an address is refused
_LARGEST_BYTES = 100_000


class BadSetting(Exception):
    """The message names the setting and says how to mend it."""


@dataclass
class EnvFile:
    values: dict[str, str] = field(default_factory=dict)
    warnings: list[str] = field(default_factory=list)
    token_hints: list[str] = field(default_factory=list)  # for when it is missing or rejected


def read(file: Path) -> EnvFile:
    found = EnvFile()
    try:
        text = _decode(file.read_bytes())
    except (FileNotFoundError, IsADirectoryError):  # a folder named .env is a virtual environment
        return found
    except OSError as error:
        raise BadSetting(f"Cannot read {file}: {error.strerror}.") from None
    if text.startswith(("{\\rtf", "PK\x03\x04")):
        found.warnings.append(f"{file} was saved as a formatted document. Save it as plain text.")
        return found
    previous = None
    # A line at a time, so that an unclosed quote under another key cannot swallow ours.
    for number, raw in enumerate(re.split(r"\r\n|\r|\n", text), 1):
        where = f"Line {number} of {file}"
        line = raw.replace("\N{NO-BREAK SPACE}", " ").strip(" \t" + INVISIBLE)
        if quoted := _QUOTED_WHOLE.fullmatch(line):  # as echo on Windows writes it
            line = quoted[2]
        if _SETTING.match(line):
            for part in _unglued(line):
                previous = _take(found, part, where)
        else:
            _inspect(found, line, where, after_token=previous == TOKEN)
            previous = None
    return found


def misnamed_copies(file: Path) -> Iterator[str]:
    """Hints at the files nearby that have a token, but are not the one that is read."""
    folder = file.absolute().parent
    with suppress(OSError):
        for other in (*sorted(folder.glob("*[eE][nN][vV]*")), folder.parent / file.name):
            with suppress(OSError):
                small = other.is_file() and other.stat().st_size < _LARGEST_BYTES
                if small and other != file.absolute() and _has_token(other):
                    yield f"{other} has a token, but the file that is read is {file.absolute()}."


def misspelling(name: str, where: str) -> list[str]:
    close = difflib.get_close_matches(name.upper(), NAMES, 1, cutoff=0.85)
    put_aside = re.search(r"(^|_)(OLD|BAK|BACKUP|DEV|TEST|PROD)(_|$)", name.upper())
    if name in NAMES or put_aside or not (close or name.upper().startswith("TRANSWORDLE")):
        return []
    meant = f"Did you mean {close[0]}?" if close else f"There are {', '.join(NAMES)}."
    return [f"{where} has {name}, which is no setting. {meant}"]


def _has_token(file: Path) -> bool:
    return bool(_TOKEN_LIKE.search(_decode(file.read_bytes())))


def _unglued(line: str) -> Sequence[str]:
    """Appending to a file that lacks its last newline puts two settings on one line."""
    starts = [found.start() for found in _ASSIGNMENT.finditer(re.split(r"\s#", line)[0])]
    cuts = [start for start in starts if "=" in line[:start]]
    return [line[a:b].rstrip() for a, b in zip([0, *cuts], [*cuts, None], strict=True)]


def _take(found: EnvFile, line: str, where: str) -> str:
    named = _SETTING.match(line)
    assert named
    name, rest = named[1].upper(), named[2]
    if re.match(r'\s*=\s*"', rest):  # backslashes in a Windows path are not escapes
        rest = rest.replace("\\", "\\\\")
    binding = next(parse_stream(io.StringIO(name + rest)))
    if binding.error or binding.key != name or (rest and binding.value is None):
        raise BadSetting(f"{where} should read {name}=value. Check its quotes and its = sign.")
    value = "" if re.match(r"\s*=\s+#", rest) else binding.value or ""
    earlier = found.values.get(name)
    if earlier and name == TOKEN and not value:
        return name  # the example file's empty line, below the one that was added
    if earlier and earlier != value:
        found.warnings.append(f"{where} sets {name} again, and replaces the earlier line.")
    if name != TOKEN and re.search(_TOKEN_SHAPE, value):
        raise BadSetting(f"{where} has a token in {name}. Give it a line of its own: {TOKEN}=...")
    if name == TOKEN and "=" in value.strip("="):
        found.token_hints.append(f"{where} seems to have another setting glued to the token.")
    found.values[name] = value
    found.warnings += _swallowed(rest, where)
    return name


def _inspect(found: EnvFile, line: str, where: str, *, after_token: bool) -> None:
    found.warnings += _swallowed(line, where)
    if key := re.match(rf"{_LEAD}([A-Za-z][A-Za-z _-]{{0,30}}?)\s*=", line):
        found.warnings += misspelling(key[1], where)
    if line.startswith("#"):
        if _TOKEN_LIKE.search(line):
            found.token_hints.append(f"{where} has a token, but its # makes it a comment.")
    elif _TOKEN_LIKE.search(line):
        found.token_hints.append(f"{where} has a token, but does not begin with {TOKEN}=.")
    elif after_token and re.fullmatch(r"[\w.-]+", line):
        found.token_hints.append(f"{where} looks like the rest of the token. Keep it on one line.")


def _swallowed(text: str, where: str) -> list[str]:
    """A setting that was appended to a comment, or to another program's line."""
    code, _, comment = text.partition("#")
    glued = re.findall(rf"=.*?({_NAME})\s*=", code)
    glued += re.findall(rf"(?<=[^\s#_\"'`(])({_NAME})=", comment)
    return [
        f"{where} ends in {name}=, which is ignored. Give it a line of its own." for name in glued
    ]


def _decode(raw: bytes) -> str:
    """Each program that appends to a file writes in its own encoding, so one file can have two."""
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-16"
    elif b"\0" in raw[:2]:
        encoding = "utf-16-be" if raw[0] == 0 else "utf-16-le"
    else:
        narrow = raw.replace(codecs.BOM_UTF16_LE, b"").replace(b"\0", b"")
        return "".join(map(_decode_line, narrow.splitlines(keepends=True)))
    appended = re.search(_NAME.encode(), raw)
    cut = appended.start() if appended else len(raw)
    return f"{raw[:cut].decode(encoding, 'replace')}\n{_decode(raw[cut:])}"


def _decode_line(raw: bytes) -> str:
    try:
        return raw.decode("utf-8-sig")
    except UnicodeDecodeError:
        return raw.removeprefix(codecs.BOM_UTF8).decode("cp1252", "replace")
