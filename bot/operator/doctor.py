"""Checks the set-up without changing it, for `transwordle doctor`."""

import os
import shutil
from collections.abc import AsyncIterator
from typing import NamedTuple

import discord
from discord import app_commands

from bot.client import ENDPOINT_ADVICE, PERMISSIONS, Transwordle
from bot.command_sync import ENTRY_POINT, entry_point_advice
from bot.config import BadSetting, Settings, load_settings
from bot.operator.runner import CannotStart, explain_login_errors
from bot.store import files
from bot.ui.tiles.upload import emoji_names

_LOW_DISK_BYTES = 50 * 2**20
_MAX_EMOJIS = 2000


class Finding(NamedTuple):
    topic: str
    healthy: bool
    text: str


async def examine() -> bool:
    """Print the result of each check, and return whether all of them passed."""
    healthy = True
    async for finding in _findings():
        text = finding.text.replace("\n", "\n" + " " * 15)
        print(f"{'ok' if finding.healthy else 'MEND':<4} {finding.topic:<9} {text}")
        healthy &= finding.healthy
    return healthy


async def _findings() -> AsyncIterator[Finding]:
    try:
        settings = load_settings()
    except BadSetting as error:
        yield Finding("settings", False, f"{error}\nThe other checks need the settings.")
        return
    turn = f"A turn lasts {settings.turn_seconds:g} s."
    yield Finding("settings", not settings.warnings, "\n".join(settings.warnings) or turn)
    yield _check_database(settings)
    try:
        token = settings.require_token()
        async with discord.Client(intents=discord.Intents(guilds=True)) as client:
            with explain_login_errors(settings):
                await client.login(token)
                yield Finding("token", True, f"Discord knows it as {client.user}.")
                yield _check_install(client)
                yield await _check_commands(client, settings)
                yield await _check_tiles(client)
    except (BadSetting, CannotStart) as error:
        yield Finding("token", False, f"{error}\nCommands and tiles are checked through Discord.")


def _check_database(settings: Settings) -> Finding:
    path = settings.database.absolute()
    try:
        file = files.real(path)
        files.require_access(path)
        folder = next(parent for parent in file.parents if parent.exists())
        if shutil.disk_usage(folder).free < _LOW_DISK_BYTES:
            return Finding("database", False, f"The disk under {path} is nearly full. Make room.")
        if not file.exists():
            return Finding("database", True, f"{path} will be created at the first start.")
        version = files.check(path)
    except files.UnusableDatabase as error:
        return Finding("database", False, str(error))
    if os.name == "posix" and file.stat().st_mode & 0o077:
        own = os.geteuid() in (0, file.stat().st_uid)
        first = "" if own else f"Another user owns it, so first: chown {os.geteuid()} {path}\n"
        return Finding("database", False, f"Others can read it. {first}Run: chmod 600 {path}")
    return Finding("database", True, f"{path} is whole, in format {version}.")


def _check_install(client: discord.Client) -> Finding:
    assert client.application
    if client.application.interactions_endpoint_url:
        return Finding("install", False, ENDPOINT_ADVICE)
    guild, user = (
        client.application.guild_integration_config,
        client.application.user_integration_config,
    )
    portal = "In the Developer Portal, under Installation,"
    if guild is None or user is None:
        return Finding("install", False, f"{portal} tick Guild Install and User Install.")
    default = guild.oauth2_install_params  # None if there is no Add App button
    enough = default and (default.permissions >= PERMISSIONS or default.permissions.administrator)
    if default and not (enough and "bot" in default.scopes):
        text = (
            f"Add App would not add the bot with its permissions.\n{portal} Default Install "
            "Settings, Guild Install: add the scope bot, and View Channels, Send Messages and "
            "Send Messages in Threads."
        )
        return Finding("install", False, text)
    return Finding("install", True, "Servers and users can add it.")


async def _check_commands(client: discord.Client, settings: Settings) -> Finding:
    bot = Transwordle(settings)
    await bot.load_cogs()
    wanted = {command.name for command in bot.tree.get_commands()}
    wanted |= {command.qualified_name for command in bot.tree.walk_commands()}
    registered = set()
    tree = app_commands.CommandTree(client)
    for command in await tree.fetch_commands():
        if command.type.value == ENTRY_POINT:
            return Finding("commands", False, await entry_point_advice(tree))
        groups = [o for o in command.options if isinstance(o, app_commands.AppCommandGroup)]
        registered |= {command.name, *(group.qualified_name for group in groups)}
    if differing := sorted(wanted ^ registered):
        text = (
            f"Missing or outdated: {', '.join(differing)}.\nStart the bot with: transwordle --sync"
        )
        return Finding("commands", False, text)
    return Finding("commands", True, "All are registered.")


async def _check_tiles(client: discord.Client) -> Finding:
    wanted = emoji_names()
    emojis = await client.fetch_application_emojis()
    missing = len(wanted.keys() - {emoji.name for emoji in emojis})
    if not missing:
        return Finding("tiles", True, f"All {len(wanted)} are uploaded.")
    excess = len(emojis) + missing - _MAX_EMOJIS
    remedy = (
        f"Delete {excess} of the application's emojis in the Developer Portal to make room."
        if excess > 0
        else "Leave the bot running: it uploads them, which may take hours."
    )
    return Finding("tiles", False, f"{missing} of {len(wanted)} are missing.\n{remedy}")
