"""What a failed call to Discord means for us."""

import logging
from enum import Enum, auto

import aiohttp
import discord

log = logging.getLogger(__name__)

CONNECTION_ERRORS = (aiohttp.ClientError, OSError)
DISCORD_ERRORS = (discord.HTTPException, *CONNECTION_ERRORS)

ALREADY_ACKNOWLEDGED = 40060


class HeldBack(aiohttp.ClientError):
    """The call was not sent, since Discord has refused too many or has asked for a pause."""


class StillClosed(aiohttp.ClientError):
    """The call was not sent, since the channel has just refused the same."""


class Trouble(Enum):
    PASSING = auto()  # worth another try
    MESSAGE_GONE = auto()
    TOKEN_SPENT = auto()
    NO_FOLLOW_UPS = auto()  # a user install's token has posted its five
    AUTOMOD = auto()
    INVALID = auto()  # our payload is wrong
    REFUSED = auto()  # the channel is gone, locked or closed to us


_BY_CODE = {
    10008: Trouble.MESSAGE_GONE,
    10015: Trouble.TOKEN_SPENT,
    10062: Trouble.TOKEN_SPENT,
    50027: Trouble.TOKEN_SPENT,
    40094: Trouble.NO_FOLLOW_UPS,
    50035: Trouble.INVALID,
    200000: Trouble.AUTOMOD,
    200001: Trouble.AUTOMOD,
}


def diagnose(error: Exception) -> Trouble:
    if isinstance(error, StillClosed):
        return Trouble.REFUSED
    if not isinstance(error, discord.HTTPException) or error.status >= 500 or error.status == 429:
        return Trouble.PASSING
    return _BY_CODE.get(error.code, Trouble.REFUSED)


def report(error: Exception, what: str, level: int = logging.INFO) -> Trouble:
    """Log that `what` failed, as an error if the fault is ours, and say what it means."""
    trouble = diagnose(error)
    if isinstance(error, HeldBack | StillClosed):  # the cause has been logged
        level = logging.DEBUG
    log.log(logging.ERROR if trouble is Trouble.INVALID else level, "%s: %s", what, describe(error))
    return trouble


def describe(error: Exception) -> str:
    """For the log. A connection error's own text can hold an address with a token in it."""
    if not isinstance(error, discord.HTTPException):
        return type(error).__name__
    # The text of this one names the field that is wrong.
    fields = f", {' '.join(error.text.split())}" if diagnose(error) is Trouble.INVALID else ""
    return f"HTTP {error.status}, code {error.code}{fields}"
