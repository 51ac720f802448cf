"""The operator's settings, from the environment or from a .env file in the current folder."""

import math
import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from platformdirs import user_data_path

from bot import env_file
from bot.env_file import INVISIBLE, NAMES, TOKEN, BadSetting

__all__ = ["BadSetting", "Settings", "load_settings"]

_TOKEN_HELP = (
    "Get a token at https://discord.com/developers/applications: your application, Bot, "
    "Reset Token.\nPut it in a file named .env in this folder, as DISCORD_TOKEN=your-token."
)
# The Developer Portal shows these beside the token.
_NOT_TOKENS = {
    r"\d{17,20}": "the Application ID",
    r"[0-9a-f]{64}": "the Public Key",
    r"[\w-]{32}": "the Client Secret",
    r"(?i).*\byour.*token.*": "the example's own words",
}
_LONGEST_TURN_SECONDS = 86_400


@dataclass(frozen=True)
class Settings:
    database: Path
    token: str | None = field(default=None, repr=False)
    turn_seconds: float = 45
    privacy_url: str | None = None
    metrics: tuple[str, int] | None = None  # a host and a port
    warnings: tuple[str, ...] = ()
    token_help: str = _TOKEN_HELP  # for when it is missing or rejected

    def require_token(self) -> str:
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
    """The environment wins over the file. An empty value counts as unset."""
    found = env_file.read(file)
    from_file, from_environment = _cleaned(found.values), _cleaned(environment)
    values = from_file | from_environment
    token = _token(values.get(TOKEN, ""))
    hints = [*found.token_hints, *(_mistaken(token) if token else env_file.misnamed_copies(file))]
    if TOKEN in from_file and from_file[TOKEN] != values[TOKEN]:
        hints.append(f"It is set in the environment, which wins over the other one in {file}.")
    for name in environment:
        found.warnings += env_file.misspelling(name, "The environment")
    return Settings(
        database=_database(values.get("TRANSWORDLE_DB")),
        token=token,
        turn_seconds=_seconds(values.get("TRANSWORDLE_TURN_SECONDS", "45")),
        privacy_url=_url(values.get("TRANSWORDLE_PRIVACY_URL")),
        metrics=_address(values.get("TRANSWORDLE_METRICS")),
        warnings=tuple(found.warnings),
        token_help="\n".join([*hints, _TOKEN_HELP]),
    )


def _cleaned(source: Mapping[str, str]) -> dict[str, str]:
    values = {name: source.get(name, "").strip().strip("\"'“”‘’„«»`" + INVISIBLE) for name in NAMES}
    return {name: value for name, value in values.items() if value}


def _token(text: str) -> str | None:
    return text.removeprefix(f"{TOKEN}=").strip("=<>[]{};,\"' ").removeprefix("Bot ") or None


def _mistaken(token: str) -> list[str]:
    names = [name for shape, name in _NOT_TOKENS.items() if re.fullmatch(shape, token)]
    return [f"It looks like {name}, not a token." for name in names]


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
    if unset := re.match(r"\$\{?\w+\}?|%\w+%", expanded):
        raise BadSetting(f"TRANSWORDLE_DB begins with {unset[0]}, which is not set. Spell it out.")
    try:
        os.fsencode(expanded)
    except UnicodeEncodeError:
        raise BadSetting(
            "TRANSWORDLE_DB has a letter that this locale lacks. Start the bot with PYTHONUTF8=1."
        ) from None
    return Path(expanded)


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


def _address(text: str | None) -> tuple[str, int] | None:
    """A port alone is for this machine alone."""
    if text is None:
        return None
    found = re.fullmatch(r"(?:http://)?(?:([\w.-]*|\[[\da-fA-F:]+\]):)?(\d{1,5})(/\w*)?", text)
    if not found or not 1 < int(found[2]) < 2**16:  # 0 and 1 were meant as off and on
        raise BadSetting(
            "TRANSWORDLE_METRICS must be a host and a port, such as 127.0.0.1:9464, or be empty."
        )
    return (found[1] or "127.0.0.1").strip("[]"), int(found[2])
