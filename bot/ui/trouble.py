"""What a failed call to Discord means for us."""

from enum import Enum, auto

import aiohttp
import discord

CONNECTION_ERRORS = (aiohttp.ClientError, OSError)
DISCORD_ERRORS = (discord.HTTPException, *CONNECTION_ERRORS)

ALREADY_ACKNOWLEDGED = 40060
_UNKNOWN_MESSAGE = 10008
_SPENT_TOKEN = {10015, 10062, 50027}
_AUTOMOD = {200000, 200001}


class Trouble(Enum):
    PASSING = auto()  # worth another try
    MESSAGE_GONE = auto()
    TOKEN_SPENT = auto()
    AUTOMOD = auto()
    REFUSED = auto()  # the channel is gone, locked or closed to us


def diagnose(error: Exception) -> Trouble:
    if not isinstance(error, discord.HTTPException) or error.status >= 500 or error.status == 429:
        return Trouble.PASSING
    if error.code == _UNKNOWN_MESSAGE:
        return Trouble.MESSAGE_GONE
    if error.code in _SPENT_TOKEN:
        return Trouble.TOKEN_SPENT
    return Trouble.AUTOMOD if error.code in _AUTOMOD else Trouble.REFUSED


def describe(error: Exception) -> str:
    """For the log. A connection error's own text can hold an address with a token in it."""
    if isinstance(error, discord.HTTPException):
        return f"HTTP {error.status}, code {error.code}"
    return type(error).__name__
