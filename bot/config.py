"""The operator's settings, from the environment or from a .env file in the current folder."""

import codecs
import io
import math
import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from dotenv.parser import parse_stream
from platformdirs import user_data_path

TOKEN_HELP = (
    "Get a token at https://discord.com/developers/applications: your application, Bot, "
    "Reset Token.\nPut it in a file named .env in this folder, as DISCORD_TOKEN=your-token."
)
_NAMES = ("DISCORD_TOKEN", "TRANSWORDLE_DB", "TRANSWORDLE_TURN_SECONDS", "TRANSWORDLE_PRIVACY_URL")
_LONGEST_TURN_SECONDS = 86_400


class BadSetting(Exception):
    """The message names the setting and says how to mend it."""


@dataclass(frozen=True)
class Settings:
    database: Path
    token: str | None = field(default=None, repr=False)
    turn_seconds: float = 45
    privacy_url: str | None = None

    def require_token(self) -> str:
        if self.token is None:
            raise BadSetting(f"DISCORD_TOKEN is not set.\n{TOKEN_HELP}")
        if not re.fullmatch(r"[\w.=+/-]+", self.token, re.ASCII):
            raise BadSetting(f"DISCORD_TOKEN has a space or another stray character.\n{TOKEN_HELP}")
        return self.token


def load_settings(
    environment: Mapping[str, str] = os.environ, file: Path = Path(".env")
) -> Settings:
    """The environment wins over the file. An empty value counts as unset."""
    values = {
        name: value
        for source in (_read(file), environment)
        for name in _NAMES
        if (value := source.get(name, "").strip().strip("\"'“”‘’"))
    }
    default_database = user_data_path("transwordle", appauthor=False) / "transwordle.db"
    return Settings(
        database=Path(os.path.expanduser(values.get("TRANSWORDLE_DB", default_database))),  # noqa: PTH111 (never raises)
        token=values.get("DISCORD_TOKEN", "").removeprefix("Bot ") or None,
        turn_seconds=_seconds(values.get("TRANSWORDLE_TURN_SECONDS", "45")),
        privacy_url=_url(values.get("TRANSWORDLE_PRIVACY_URL")),
    )


def _read(file: Path) -> dict[str, str]:
    try:
        text = _decode(file.read_bytes())
    except (FileNotFoundError, IsADirectoryError):  # a folder named .env is a virtual environment
        return {}
    except OSError as error:
        raise BadSetting(f"Cannot read {file}: {error.strerror}.") from None
    values = {}
    # A line at a time, so that an unclosed quote under another key cannot swallow ours.
    for number, line in enumerate(re.split(r"\r\n|\r|\n", text), 1):
        line = line.replace("\N{NO-BREAK SPACE}", " ").strip(" \t\ufeff\u200b\x1a")  # noqa: PLW2901
        named = re.match(rf"(?:export\s+|set\s+)?({'|'.join(_NAMES)})\b(.*)", line, re.IGNORECASE)
        if named:
            name, rest = named[1].upper(), named[2]
            if re.match(r'\s*=\s*"', rest):  # backslashes in a Windows path are not escapes
                rest = rest.replace("\\", "\\\\")
            binding = next(parse_stream(io.StringIO(name + rest)))
            if binding.error or binding.key != name or (rest and binding.value is None):
                raise BadSetting(
                    f"Line {number} of {file} should read {name}=value. Check its quotes."
                )
            values[name] = "" if re.match(r"\s*=\s+#", rest) else binding.value or ""
    return values


def _decode(raw: bytes) -> str:
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return raw.decode("utf-16", "replace")
    if b"\0" in raw[:2]:
        return raw.decode("utf-16-be" if raw[0] == 0 else "utf-16-le", "replace")
    # A line at a time: an old editor may have added a Latin-1 comment to a UTF-8 file.
    return "".join(map(_decode_line, raw.splitlines(keepends=True)))


def _decode_line(raw: bytes) -> str:
    try:
        return raw.decode("utf-8-sig")
    except UnicodeDecodeError:
        return raw.removeprefix(codecs.BOM_UTF8).decode("cp1252", "replace")


def _seconds(text: str) -> float:
    try:
        # A decimal comma, unless it could be one that groups thousands.
        seconds = float(re.sub(r",(?=\d{1,2}$)", ".", text))
    except ValueError:
        seconds = math.nan
    if not 0 < seconds <= _LONGEST_TURN_SECONDS:
        raise BadSetting(
            f"TRANSWORDLE_TURN_SECONDS must be a number above 0 and up to {_LONGEST_TURN_SECONDS}, "
            f"such as 45 or 2.5, not {text[:20]!r}."
        )
    return seconds


def _url(text: str | None) -> str | None:
    if text and not re.fullmatch(r"https?://\S{1,500}", text):
        raise BadSetting("TRANSWORDLE_PRIVACY_URL must be a web address that begins with https://.")
    return text
