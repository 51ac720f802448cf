"""Runs the bot's process: sets up logging, starts the bot and stops it."""

import asyncio
import gc
import logging
import re
import signal
from collections.abc import Iterator
from contextlib import AsyncExitStack, contextmanager, suppress

import aiohttp
import discord

from bot.client import Transwordle
from bot.config import Settings
from bot.store.database import StorageError
from bot.ui.failures import DISCORD_ERRORS, describe

log = logging.getLogger(__name__)

_TOKEN_IN_URL = re.compile(r"(/(?:webhooks|interactions)/\d+/)[^/\s'\"?]+")
_YOUNG_OBJECTS = 20_000
_OUT_OF_DATE = (9, 10)  # OpenSSL's codes for a certificate that is not yet valid, or has expired


class CannotStart(Exception):
    """The bot or the demo cannot start. The message tells the operator what to do."""


class _RedactingFormatter(logging.Formatter):
    """Removes tokens from log lines, since libraries may log anything."""

    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)-7s %(name)s: %(message)s")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        text = super().format(record).replace(self._token, "[token]")
        return _TOKEN_IN_URL.sub(r"\1[token]", text)


def stop_signal() -> asyncio.Event:
    """Return an event that SIGTERM or Ctrl+C sets."""
    stop = asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        with suppress(NotImplementedError):  # on Windows, Ctrl+C cancels the main task instead
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    return stop


@contextmanager
def explain_login_errors(settings: Settings) -> Iterator[None]:
    """Turn a failure to log in or connect into a CannotStart that says what to do."""
    try:
        yield
    except discord.LoginFailure:
        raise CannotStart(f"Discord rejected DISCORD_TOKEN.\n{settings.token_help}") from None
    except discord.ConnectionClosed as error:
        raise CannotStart(
            f"Discord closed the connection (code {error.code}). If the token was reset, put the "
            "new one in DISCORD_TOKEN."
        ) from None
    except aiohttp.ClientConnectorCertificateError as error:
        raise CannotStart(_certificate_advice(error.certificate_error)) from None
    except discord.HTTPException as error:
        limited = "It is limiting this address, which others may share. " * (error.status == 429)
        raise CannotStart(
            f"Discord answered {describe(error)}. {limited}Try again later."
        ) from None
    except (*DISCORD_ERRORS, discord.GatewayNotFound) as error:
        raise CannotStart(
            f"Could not reach Discord ({describe(error)}). Check the network, and try again."
        ) from None


def _certificate_advice(error: Exception) -> str:
    cause = f"Could not verify Discord's certificate ({getattr(error, 'verify_message', error)})."
    if getattr(error, "verify_code", None) in _OUT_OF_DATE:
        return f"{cause} Check this machine's date and time."
    return (
        f"{cause} Python's certificate store is probably missing.\nOn macOS, run Install "
        "Certificates.command in Python's folder under Applications. On Linux, install "
        "ca-certificates. Behind a proxy that has its own certificate, name it in SSL_CERT_FILE."
    )


async def run(settings: Settings, *, force_sync: bool) -> None:
    """Run the bot until it fails or a signal stops it."""
    token = settings.require_token()
    discord.utils.setup_logging(
        handler=logging.StreamHandler(), formatter=_RedactingFormatter(token)
    )
    log.info("Database: %s", settings.database)
    bot = Transwordle(settings, force_sync=force_sync)
    bot.database.gathers_commits = True
    stopped = asyncio.create_task(stop_signal().wait())
    async with bot:
        serving = asyncio.create_task(_serve(bot, token))
        await asyncio.wait([serving, stopped], return_when=asyncio.FIRST_COMPLETED)
        try:
            if serving.done():
                serving.result()
        finally:
            await bot.close()
            serving.cancel()
    log.info("Stopped.")


async def _serve(bot: Transwordle, token: str) -> None:
    async with AsyncExitStack() as running:
        with explain_login_errors(bot.settings):
            try:
                await bot.login(token)
            except StorageError as error:
                raise CannotStart(
                    f"Cannot use the database: {error}. Run `transwordle doctor`."
                ) from None
            if bot.settings.metrics:
                # Imported here, so that only a bot that serves metrics loads the library.
                from bot.operator import metrics

                await running.enter_async_context(metrics.served(bot, *bot.settings.metrics))
            gc.freeze()  # what is loaded by now is long-lived, so collections can skip it
            # Few objects are in cycles, and a collection holds up every game.
            gc.set_threshold(_YOUNG_OBJECTS)
            running.callback(asyncio.create_task(bot.scheduler.load.watch()).cancel)
            running.callback(asyncio.create_task(bot.features.operator_orders.watch()).cancel)
            await bot.identifies.wait_to_start(bot)
            await bot.connect()
