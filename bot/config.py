"""Loads the operator's settings from the environment and from .env in the current folder."""

import math
import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from platformdirs import user_data_path

from bot import env_file
from bot.env_file import NAMES, TOKEN, BadSetting

__all__ = ["BadSetting", "Settings", "load_settings"]

_GET_A_TOKEN = (
    "Get a token at https://discord.com/developers/applications: your application, Bot, "
    "Reset Token."
)
_LONGEST_TURN_SECONDS = 86_400


@dataclass(frozen=True)
class Settings:
    database: Path
    token: str | None = field(default=None, repr=False)
    turn_seconds: float = 45
    privacy_url: str | None = None
    terms_url: str | None = None
    support_url: str | None = None
    metrics: tuple[str, int] | None = None  # a host and a port
    warnings: tuple[str, ...] = ()
    token_help: str = _GET_A_TOKEN  # for when it is missing or rejected

    def require_token(self) -> str:
        """Return the token, or raise BadSetting if it is missing or malformed."""
        if self.token is None:
            raise BadSetting(f"DISCORD_TOKEN is not set.\n{self.token_help}")
        if not re.fullmatch(r"[\w.=+/-]+", self.token, re.ASCII):
            raise BadSetting(
                f"DISCORD_TOKEN has a space or another stray character.\n{self.token_help}"
            )
        return self.token


def load_settings(
    environment: Mapping[str, str] = os.environ, file: Path = Path(".env")
) -> Settings:
    """Load the settings. The environment wins over the file, and an empty value counts as unset."""
    file = file.absolute()
    from_file, warnings = env_file.read(file)
    values = {name: value for name, value in from_file.items() if value}
    for name, text in environment.items():
        warnings += env_file.misspelling(name, "The environment")
        if name in NAMES and (value := env_file.checked(name, text, "The environment")):
            values[name] = value
    found = f"{file} was read." if file.is_file() else f"There is no file {file}."
    token_help = f"{_GET_A_TOKEN}\n{found} Put the token there, as {TOKEN}=your-token."
    if TOKEN in from_file and from_file[TOKEN] != values[TOKEN]:
        token_help += "\nIt is also set in the environment, which wins over the file."
    return Settings(
        database=_database(values.get("TRANSWORDLE_DB")),
        token=values.get(TOKEN),
        turn_seconds=_seconds(values.get("TRANSWORDLE_TURN_SECONDS", "45")),
        privacy_url=_url(values, "TRANSWORDLE_PRIVACY_URL"),
        terms_url=_url(values, "TRANSWORDLE_TERMS_URL"),
        support_url=_url(values, "TRANSWORDLE_SUPPORT_URL"),
        metrics=_address(values.get("TRANSWORDLE_METRICS")),
        warnings=tuple(warnings),
        token_help=token_help,
    )


def _database(text: str | None) -> Path:
    if text is None:
        return user_data_path("transwordle", appauthor=False) / "transwordle.db"
    literal = os.path.expanduser(text)  # noqa: PTH111 (never raises)
    if text != ":memory:" and os.path.exists(literal):  # noqa: PTH110 (never raises)
        return Path(literal)
    if re.match(r":memory:$|(file|sqlite):|\w{2,}://", text):
        raise BadSetting(
            "TRANSWORDLE_DB must be the path of a file, such as transwordle.db, and not :memory: "
            "or an address. Games have to outlast a restart."
        )
    expanded = os.path.expandvars(literal)
    if re.match(r"\$\{?\w|%\w+%", expanded):
        raise BadSetting("TRANSWORDLE_DB begins with a variable that is not set. Spell it out.")
    try:
        os.fsencode(expanded)
    except UnicodeEncodeError:
        raise BadSetting(
            "TRANSWORDLE_DB has a letter that this locale lacks. Start the bot with PYTHONUTF8=1."
        ) from None
    return Path(expanded)


def _seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = math.nan
    if not 0 < seconds <= _LONGEST_TURN_SECONDS:
        raise BadSetting(
            f"TRANSWORDLE_TURN_SECONDS must be a number above 0 and up to {_LONGEST_TURN_SECONDS}, "
            "such as 45 or 2.5."
        )
    return seconds


def _url(values: Mapping[str, str], name: str) -> str | None:
    if (text := values.get(name)) and not re.fullmatch(r"https?://\S{1,500}", text):
        raise BadSetting(f"{name} must be a web address that begins with https://.")
    return text


def _address(text: str | None) -> tuple[str, int] | None:
    """Return the host and the port. A port without a host listens on this machine only."""
    if text is None:
        return None
    found = re.fullmatch(r"(?:http://)?(?:([\w.-]*|\[[\da-fA-F:]+\]):)?(\d{1,5})(/\w*)?", text)
    if not found or not 1 < int(found[2]) < 2**16:  # 0 and 1 were meant as off and on
        raise BadSetting(
            "TRANSWORDLE_METRICS must be a host and a port, such as 127.0.0.1:9464, or be empty."
        )
    return (found[1] or "127.0.0.1").strip("[]"), int(found[2])
