"""What the cogs share: the services, the declaring of handlers, and the one error handler."""

import functools
import inspect
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field
from types import MethodType
from typing import Any, TypeVar

import discord
from discord import app_commands
from discord.ext import commands

from bot.engine.words import languages
from bot.play.refusal import Refused
from bot.play.service import Play
from bot.store.database import StorageError
from bot.store.records import Player, Table
from bot.ui.components import Action
from bot.ui.cooldown import CLICKS_A_WINDOW, COMMANDS_A_WINDOW, Cooldown
from bot.ui.painter import Painter
from bot.ui.reply import Reply, display_name
from bot.ui.stage import Stage
from bot.ui.strings import translated
from bot.ui.tiles import Tiles
from bot.ui.trouble import DISCORD_ERRORS, describe

log = logging.getLogger(__name__)

Handler = Callable[..., Awaitable[None]]
H = TypeVar("H", bound=Handler)


@dataclass
class App:
    play: Play
    tiles: Tiles
    painter: Painter
    stage: Stage
    tree: app_commands.CommandTree[Any]
    policy_url: str | None
    actions: dict[str, Handler] = field(default_factory=dict)
    group: app_commands.Group = field(
        default_factory=lambda: app_commands.Group(
            name="transwordle", description=translated("command-transwordle")
        )
    )
    _commands: Cooldown = field(default_factory=lambda: Cooldown(COMMANDS_A_WINDOW))
    _clicks: Cooldown = field(default_factory=lambda: Cooldown(CLICKS_A_WINDOW))

    async def answer(
        self, interaction: discord.Interaction, handler: Handler, *args: Any, **options: Any
    ) -> None:
        """Every interaction passes through here."""
        scheduler = self.play.context.scheduler
        reply = Reply(interaction, scheduler)
        scheduler.track_current_task()
        self.play.note_activity()
        try:
            cooldown = self._commands if reply.is_command else self._clicks
            cooldown.spend(reply.user_id, scheduler.now())
            await handler(reply, *args, **options)
        except Exception as error:
            with suppress(*DISCORD_ERRORS):
                await _explain(reply, error)
        await reply.finish()


async def _explain(reply: Reply, error: Exception) -> None:
    if isinstance(error, Refused):
        await reply.say(error.reason, **error.details)
    elif isinstance(error, StorageError):
        log.warning("A player was turned away by the database: %s", error)
        await reply.say("storage-failed")
    elif isinstance(error, DISCORD_ERRORS):
        log.warning("An answer did not reach Discord: %s", describe(error))
    else:
        log.error("An interaction failed", exc_info=error)
        await reply.say("unexpected")


def command(path: str) -> Callable[[H], H]:
    """Declare a slash command, such as "guess" or "transwordle solo".

    The method takes a Reply and then the options. The catalogue describes the command as
    `command-<name>`, and each option as `option-<option>`.
    """
    return functools.partial(_mark, "command_path", path)


def action(name: Action) -> Callable[[H], H]:
    """Declare what a button, menu or modal does. The method takes a Reply and the id's fields."""
    return functools.partial(_mark, "action", name)


def _mark(attribute: str, value: object, handler: H) -> H:
    setattr(handler, attribute, value)
    return handler


def choices(prefix: str, values: Any) -> list[app_commands.Choice[str]]:
    return [app_commands.Choice(name=translated(f"{prefix}-{v}"), value=str(v)) for v in values]


language_option = app_commands.choices(
    language=[app_commands.Choice(name=lang.name, value=code) for code, lang in languages().items()]
)


class Feature(commands.Cog):
    def __init__(self, app: App) -> None:
        self.app = app
        self.play = app.play
        self.stage = app.stage

    async def cog_load(self) -> None:
        # discord.py ties a group to one cog, and every feature adds to /transwordle.
        for _, method in inspect.getmembers(self, inspect.ismethod):
            if hasattr(method, "action"):
                self.app.actions[method.action] = method
            if hasattr(method, "command_path"):
                self._add_command(method.command_path, method)

    def _add_command(self, path: str, method: Any) -> None:
        @functools.wraps(method.__func__)  # discord.py reads the options from the signature
        async def callback(_: Feature, interaction: discord.Interaction, **options: Any) -> None:
            await self.app.answer(interaction, method, **options)

        *group, name = path.split()
        options = list(inspect.signature(method).parameters)[1:]
        app_commands.describe(**{o: translated(f"option-{o}") for o in options})(callback)
        declared: app_commands.Command[Any, ..., None] = app_commands.Command(
            name=name,
            description=translated(f"command-{name}"),
            callback=MethodType(callback, self),
        )
        (self.app.group if group else self.app.tree).add_command(declared)

    async def player(self, user: discord.abc.User) -> Player:
        return await self.play.roster.get(user.id, display_name(user))

    async def caller(self, reply: Reply) -> Player:
        return await self.player(reply.interaction.user)

    async def table(self, game_id: str) -> Table:
        return await self.play.tables.get(int(game_id))
