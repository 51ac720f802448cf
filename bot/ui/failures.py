"""Sorts and logs the errors of calls to Discord."""

import logging
from enum import Enum, auto

import aiohttp
import discord

log = logging.getLogger(__name__)

CONNECTION_ERRORS = (aiohttp.ClientError, OSError)
DISCORD_ERRORS = (discord.HTTPException, *CONNECTION_ERRORS)

ALREADY_ACKNOWLEDGED = 40060


class HeldBack(aiohttp.ClientError):
    """The call was not sent, since too many have been invalid or Discord has asked for a pause."""


class StillClosed(aiohttp.ClientError):
    """The call was not sent, since the same call to that channel was forbidden just now."""


class Failure(Enum):
    TRANSIENT = auto()  # worth another try
    MESSAGE_GONE = auto()
    TOKEN_EXPIRED = auto()
    NO_FOLLOW_UPS = auto()  # a user install's token has posted its five
    AUTOMOD = auto()
    INVALID_PAYLOAD = auto()  # a bug in the bot
    FORBIDDEN = auto()  # the channel is gone, locked or closed to us


_BY_CODE = {
    40003: Failure.TRANSIENT,  # DMs are being opened too fast
    40004: Failure.TRANSIENT,  # sending is paused
    40333: Failure.TRANSIENT,  # Cloudflare blocked the request
    10008: Failure.MESSAGE_GONE,
    10015: Failure.TOKEN_EXPIRED,
    10062: Failure.TOKEN_EXPIRED,
    50027: Failure.TOKEN_EXPIRED,
    40094: Failure.NO_FOLLOW_UPS,
    50035: Failure.INVALID_PAYLOAD,
    200000: Failure.AUTOMOD,
    200001: Failure.AUTOMOD,
}


def diagnose(error: Exception) -> Failure:
    if isinstance(error, StillClosed):
        return Failure.FORBIDDEN
    if not isinstance(error, discord.HTTPException) or error.status >= 500 or error.status == 429:
        return Failure.TRANSIENT
    if error.status == 403 and not error.code:  # from Cloudflare, which knows nothing of channels
        return Failure.TRANSIENT
    return _BY_CODE.get(error.code, Failure.FORBIDDEN)


def report(error: Exception, what: str, level: int = logging.INFO) -> Failure:
    """Log that `what` failed, as an error if the fault is ours, and return its kind."""
    failure = diagnose(error)
    if isinstance(error, HeldBack | StillClosed):  # the cause has been logged
        level = logging.DEBUG
    log.log(
        logging.ERROR if failure is Failure.INVALID_PAYLOAD else level,
        "%s: %s",
        what,
        describe(error),
    )
    return failure


def describe(error: Exception) -> str:
    """Describe an error for the log, without a connection error's text: it can hold a token."""
    if not isinstance(error, discord.HTTPException):
        return type(error).__name__
    # The text of this one names the field that is wrong.
    fields = (
        f", {' '.join(error.text.split())}" if diagnose(error) is Failure.INVALID_PAYLOAD else ""
    )
    return f"HTTP {error.status}, code {error.code}{fields}"
