"""Registering the commands with Discord, only when they have changed."""

import hashlib
import json
import logging

from discord.ext import commands

from bot.runtime.scheduler import Scheduler
from bot.store import meta
from bot.store.database import Database
from bot.ui.trouble import DISCORD_ERRORS, Trouble, describe, diagnose

log = logging.getLogger(__name__)

FINGERPRINT_KEY = "commands"
_RETRY_SECONDS = {True: 60, False: 3600}  # by whether the trouble is likely to pass


async def fingerprint(bot: commands.AutoShardedBot) -> str:
    """Of exactly what a sync would send."""
    tree = bot.tree
    assert tree.translator
    payloads = [await c.get_translated_payload(tree, tree.translator) for c in tree.get_commands()]
    sent = json.dumps([bot.application_id, payloads], sort_keys=True)
    return hashlib.sha256(sent.encode()).hexdigest()


async def sync_commands(
    bot: commands.AutoShardedBot, db: Database, scheduler: Scheduler, force: bool
) -> None:
    current = await fingerprint(bot)
    if not force and await db.read(meta.get, FINGERPRINT_KEY) == current:
        return
    try:
        await bot.tree.sync()
    except DISCORD_ERRORS as error:
        wait = _RETRY_SECONDS[diagnose(error) is Trouble.PASSING]
        log.warning(
            "Could not register the commands (%s). Trying again in %d s.", describe(error), wait
        )
        scheduler.after(wait, sync_commands, bot, db, scheduler, force)
    else:
        await db.write(meta.put, FINGERPRINT_KEY, current)
        log.info("Registered the commands.")
