"""Provides what every cog builds on: declaring commands and actions, and common look-ups."""

import functools
import inspect
from collections.abc import Awaitable, Callable, Container, Generator, Iterable
from contextlib import ExitStack
from types import MethodType
from typing import Any, ClassVar, TypeVar

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import Transwordle
from bot.core.match import Match
from bot.core.refusal import Refused
from bot.engine.words import languages
from bot.store.records import Player
from bot.ui.actions import Action, GameAction
from bot.ui.interaction.dispatcher import Handler
from bot.ui.interaction.reply import Reply
from bot.ui.text.strings import translated
from bot.ui.views.board import Board

A = TypeVar("A", bound=Action)
C = TypeVar("C", bound="Cog")
H = TypeVar("H", bound=Handler)
T = TypeVar("T")
M = TypeVar("M", bound=Match)
AnyCommand = app_commands.Command[Any, ..., Any] | app_commands.Group


def command(path: str) -> Callable[[H], H]:
    """Declare a slash command, such as "guess" or "transwordle solo".

    The method takes a Reply and then the options. The catalogue describes the command as
    `command-<name>`, and each option as `option-<option>`.
    """
    return functools.partial(_mark, "command_path", path)


def action(
    action_type: type[A],
) -> Callable[[Callable[[C, Reply, A], Awaitable[None]]], Callable[[C, Reply, A], Awaitable[None]]]:
    """Declare what a button, menu or modal does. The method takes a Reply and the action."""
    return functools.partial(_mark, "action_type", action_type)


def _mark(attribute: str, value: object, handler: H) -> H:
    setattr(handler, attribute, value)
    return handler


def choices(prefix: str, values: Iterable[str]) -> list[app_commands.Choice[str]]:
    return [app_commands.Choice(name=translated(f"{prefix}-{v}"), value=str(v)) for v in values]


def require_server_manager(reply: Reply) -> int:
    """Return the server's id, or refuse someone who may not manage it.

    Call it at every click, since a server can override Discord's own check of the command.
    """
    if (guild_id := reply.interaction.guild_id) is None or not reply.manages_server:
        raise Refused("admin-only")
    return guild_id


def require_moderator(reply: Reply) -> int:
    """Return the server's id, or refuse someone who may manage neither it nor its messages."""
    if reply.place.guild_id is None or not reply.place.moderator:
        raise Refused("moderator-only")
    return reply.place.guild_id


def require_offered(value: T, offered: Container[T]) -> T:
    """Return a value that came with a control, or refuse one that no control of ours has."""
    if value not in offered:
        raise Refused("unknown-button")
    return value


LANGUAGES = [app_commands.Choice(name=lang.name, value=code) for code, lang in languages().items()]
language_option = app_commands.choices(language=LANGUAGES)


class Cog(commands.Cog):
    """Registers the methods that are marked with `command` or `action`.

    discord.py ties a command group to one cog, but many cogs add to /transwordle.
    """

    serves_the_banned: ClassVar[bool] = False  # if not, the dispatcher turns them away

    def __init__(self, bot: Transwordle) -> None:
        self.bot = bot
        self.delivery = bot.delivery
        self.renderer = bot.renderer
        self._declared: list[AnyCommand] = []
        self._unloading = ExitStack()

    async def cog_load(self) -> None:
        with ExitStack() as undo:  # a cog that fails to load leaves nothing behind
            for _, method in inspect.getmembers(self, inspect.ismethod):
                if hasattr(method, "action_type"):
                    self.bot.dispatcher.add_action(method.action_type, method)
                    undo.callback(self.bot.dispatcher.remove_action, method.action_type)
                if hasattr(method, "command_path"):
                    self._add_command(method.command_path, method, undo)
            self._unloading = undo.pop_all()

    async def cog_unload(self) -> None:
        self._unloading.close()

    def get_app_commands(self) -> list[AnyCommand]:
        return [*super().get_app_commands(), *self._declared]

    def walk_app_commands(self) -> Generator[AnyCommand, None, None]:
        yield from super().walk_app_commands()
        yield from self._declared

    def _add_command(self, path: str, method: Any, undo: ExitStack) -> None:
        @functools.wraps(method.__func__)  # discord.py reads the options from the signature
        async def callback(_: Cog, interaction: discord.Interaction, **options: Any) -> None:
            await self.bot.dispatcher.answer(interaction, method, **options)

        *in_group, name = path.split()
        options = list(inspect.signature(method).parameters)[1:]
        described = {o: translated(f"option-{o.replace('_', '-')}") for o in options}
        app_commands.describe(**described)(callback)
        declared: AnyCommand = app_commands.Command(
            name=name,
            description=translated(f"command-{name}"),
            callback=MethodType(callback, self),
        )
        parent = self.bot.command_group if in_group else self.bot.tree
        parent.add_command(declared)
        undo.callback(parent.remove_command, name)
        self._declared.append(declared)
        undo.callback(self._declared.remove, declared)

    async def player(self, user: discord.abc.User) -> Player:
        return await self.bot.core.players.get(user.id, user.global_name or user.name)

    async def caller(self, reply: Reply) -> Player:
        return await self.bot.core.players.get(reply.user_id, reply.interaction.user_name)

    async def match(self, action: GameAction) -> Match:
        """Return the game that a control names."""
        return await self.bot.core.matches.get(action.game_id)

    async def match_of_type(self, action: GameAction, match_type: type[M]) -> M:
        """Return the game that a control names, or refuse if such a game has no such control."""
        if not isinstance(match := await self.match(action), match_type):
            raise Refused("unknown-button")
        return match

    def board(self, reply: Reply, match: Match, *readers: Player) -> Board[Any]:
        """Return the game's board in the caller's own language, or refuse if it is not for them."""
        match.require_viewer(reply.user_id)
        return self.renderer.board(match, reply.t, reply.interaction.guild_id, *readers)
