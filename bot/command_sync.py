"""Registers the commands with Discord, but only when they have changed."""

import hashlib
import json
import logging
from contextlib import suppress
from typing import Any

from discord import app_commands
from discord.ext import commands

from bot.runtime.scheduler import Scheduler
from bot.store import meta
from bot.store.database import Database
from bot.ui.failures import DISCORD_ERRORS, Failure, diagnose, report
from bot.ui.text.strings import CATALOGUES

log = logging.getLogger(__name__)

FINGERPRINT_KEY = "commands"
ENTRY_POINT = 4  # the type of command that launches an Activity
_ENTRY_POINT_LEFT_OUT = 50240  # Discord's error code for a sync that omits that command
_RETRY_SECONDS = {True: 60, False: 3600}  # keyed by whether the failure is transient


def fingerprint(bot: commands.AutoShardedBot) -> str:
    """Return a hash of all that a sync is made from. Translating would load every catalogue."""
    payloads = [command.to_dict(bot.tree) for command in bot.tree.get_commands()]
    digest = hashlib.sha256(json.dumps([bot.application_id, payloads], sort_keys=True).encode())
    for catalogue in sorted(CATALOGUES.iterdir(), key=lambda file: file.name):
        if catalogue.name.endswith(".ftl"):
            digest.update(catalogue.read_bytes())
    return digest.hexdigest()


async def sync_commands(
    bot: commands.AutoShardedBot, db: Database, scheduler: Scheduler, force: bool
) -> None:
    """Register the commands if they have changed, or if forced. Schedule a retry on failure."""
    current = fingerprint(bot)
    if not force and await db.read(meta.get, FINGERPRINT_KEY) == current:
        return
    try:
        await bot.tree.sync()
    except DISCORD_ERRORS as error:
        wait = _RETRY_SECONDS[diagnose(error) is Failure.TRANSIENT]
        if getattr(error, "code", None) == _ENTRY_POINT_LEFT_OUT:
            log.error("Could not register the commands. %s", await entry_point_advice(bot.tree))
        else:
            report(error, f"Could not register the commands; next try in {wait} s", logging.WARNING)
        scheduler.after(wait, sync_commands, bot, db, scheduler, force)
    else:
        await db.write(meta.put, FINGERPRINT_KEY, current)
        log.info("Registered the commands.")


async def entry_point_advice(tree: app_commands.CommandTree[Any]) -> str:
    """Tell the operator how to remove the Entry Point command that blocks a sync."""
    names = ""
    with suppress(*DISCORD_ERRORS):
        registered = await tree.fetch_commands()
        names = "".join(f' "{c.name}"' for c in registered if c.type.value == ENTRY_POINT)
    return (
        f"The application's Entry Point command{names} blocks it. In the Developer Portal, turn "
        "off Activities and delete that command, or give Transwordle an application of its own."
    )
