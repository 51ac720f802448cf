"""Registering the commands with Discord, only when they have changed."""

import hashlib
import logging
from collections.abc import Iterator
from typing import Any

from discord import app_commands
from discord.ext import commands

from bot.play.context import Context
from bot.store import meta
from bot.ui.strings import command_translations
from bot.ui.trouble import DISCORD_ERRORS, Trouble, describe, diagnose

log = logging.getLogger(__name__)

FINGERPRINT_KEY = "commands"
_RETRY_SECONDS = {True: 60, False: 3600}  # by whether the trouble is likely to pass


def fingerprint(bot: commands.AutoShardedBot) -> str:
    facts = [bot.application_id, *command_translations(), *_facts(bot.tree)]
    return hashlib.sha256(repr(facts).encode()).hexdigest()


def _facts(tree: app_commands.CommandTree[Any]) -> Iterator[object]:
    for top in (tree, *tree.get_commands()):
        contexts, installs = top.allowed_contexts, top.allowed_installs
        yield contexts and (contexts.guild, contexts.dm_channel, contexts.private_channel)
        yield installs and (installs.guild, installs.user)
        yield getattr(top, "name", None), getattr(top, "default_permissions", None)
    for command in tree.walk_commands():
        yield command.qualified_name, command.description
        for option in getattr(command, "parameters", ()):
            choices = [(choice.name, choice.value) for choice in option.choices]
            limits = (option.required, option.min_value, option.max_value, option.autocomplete)
            yield option.display_name, option.description, option.type.value, choices, limits


async def sync_commands(
    bot: commands.AutoShardedBot, context: Context, force: bool = False
) -> None:
    current = fingerprint(bot)
    if not force and await context.db.read(meta.get, FINGERPRINT_KEY) == current:
        return
    try:
        await bot.tree.sync()
    except DISCORD_ERRORS as error:
        wait = _RETRY_SECONDS[diagnose(error) is Trouble.PASSING]
        log.warning(
            "Could not register the commands (%s). Trying again in %d s.", describe(error), wait
        )
        context.scheduler.at(context.now() + wait, sync_commands, bot, context, force)
    else:
        await context.db.write(meta.put, FINGERPRINT_KEY, current)
        log.info("Registered the commands.")
