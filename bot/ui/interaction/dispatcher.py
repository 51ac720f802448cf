"""Takes in every interaction: routes it by custom_id, applies the cooldown, and handles errors."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import AbstractContextManager, suppress
from typing import Any, TypeVar

import discord
from discord import InteractionType, app_commands

from bot.core.housekeeping import Housekeeping
from bot.core.players import PlayerDirectory
from bot.core.reach import Reach
from bot.core.refusal import Busy, Refused
from bot.core.sanctions import Sanctions
from bot.core.servers import Servers
from bot.runtime.scheduler import Scheduler
from bot.runtime.signal import Signal
from bot.store.database import StorageError
from bot.ui import discord_internals
from bot.ui.actions import Action, split_custom_id
from bot.ui.discord_internals import Json
from bot.ui.failures import DISCORD_ERRORS, Failure, report
from bot.ui.interaction.cooldown import CLICKS_A_WINDOW, COMMANDS_A_WINDOW, Cooldown
from bot.ui.interaction.incoming import Incoming
from bot.ui.interaction.reply import Reply

log = logging.getLogger(__name__)

A = TypeVar("A", bound=Action)
Handler = Callable[..., Awaitable[None]]

_ROUTED = (InteractionType.component.value, InteractionType.modal_submit.value)
# A client can go on offering a command for a while after it has been changed or removed.
_STALE = (
    app_commands.CommandNotFound,
    app_commands.CommandSignatureMismatch,
    app_commands.TransformerError,
)


class Dispatcher:
    serves_the_banned = True  # for its own handler, which asks the action's

    def __init__(
        self,
        client: discord.Client,
        scheduler: Scheduler,
        reach: Reach,
        servers: Servers,
        sanctions: Sanctions,
        players: PlayerDirectory,
        housekeeping: Housekeeping,
        around_handler: Callable[[], AbstractContextManager[None]],
        show_refusal: Callable[[Reply, Refused], Awaitable[None]],
    ) -> None:
        self.acknowledged = Signal[float]()  # with the seconds that it took
        self.turned_away = Signal[()]()  # a new game, since the bot is busy
        self._scheduler, self._servers, self._players = scheduler, servers, players
        self._client, self._reach = client, reach
        self._sanctions, self._housekeeping = sanctions, housekeeping
        self._around_handler, self._show_refusal = around_handler, show_refusal
        self._actions: dict[str, tuple[type[Action], Handler]] = {}
        self._commands = Cooldown(COMMANDS_A_WINDOW, scheduler.monotonic)
        self._clicks = Cooldown(CLICKS_A_WINDOW, scheduler.monotonic)
        discord_internals.intercept(client, "INTERACTION_CREATE", self._route)

    def add_action(self, action: type[A], handler: Callable[[Reply, A], Awaitable[None]]) -> None:
        if action.name in self._actions:
            raise ValueError(f"the action {action.name!r} has a handler already")
        self._actions[action.name] = (action, handler)

    def remove_action(self, action: type[Action]) -> None:
        del self._actions[action.name]

    def _route(self, payload: Json) -> None:
        if payload["type"] in _ROUTED:
            self._scheduler.spawn(self._answer(Incoming(payload), self._handle_action))
        else:
            discord_internals.run_command(self._client, payload)

    async def answer(
        self, interaction: discord.Interaction, handler: Handler, **options: Any
    ) -> None:
        """Answer a command by calling its handler with a Reply."""
        self._scheduler.track_current_task()
        await self._answer(Incoming(interaction.extras["payload"]), handler, **options)

    async def _answer(self, interaction: Incoming, handler: Handler, **options: Any) -> None:
        """Call a handler with a Reply, and see that the interaction is answered in any case."""
        reply = Reply(self._client, interaction, self._scheduler, self._servers, self._reach)
        self._housekeeping.confirm_time(interaction.sent_at)
        if interaction.guild_id and interaction.installed_by_server:
            self._servers.note_in_use(interaction.guild_id)
        try:
            (self._commands if reply.is_command else self._clicks).spend(reply.user_id)
            await self._players.note_name(reply.user_id, interaction.user_name)
            try:
                self._require_admitted(reply, handler)
                with self._around_handler():
                    await handler(reply, **options)
            except Refused as refusal:
                if isinstance(refusal, Busy):
                    self.turned_away.announce()
                await self._show_refusal(reply, refusal)
        except Exception as error:
            with suppress(*DISCORD_ERRORS):
                await _explain(reply, error)
        await reply.finish()
        if reply.answered_after is not None:
            self.acknowledged.announce(reply.answered_after)

    async def command_failed(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError
    ) -> None:
        """Answer a command that discord.py rejected before any handler saw it."""
        if interaction.type is InteractionType.autocomplete:
            log.error("A command failed", exc_info=error)
        else:
            await self.answer(interaction, _explain, error=error)

    async def _handle_action(self, reply: Reply) -> None:
        name, fields = split_custom_id(reply.interaction.data["custom_id"])
        try:
            action_type, handler = self._actions[name]
            action = action_type.read(fields)
        except (KeyError, ValueError):
            raise Refused("unknown-button") from None
        self._require_admitted(reply, handler)
        await handler(reply, action)

    def _require_admitted(self, reply: Reply, handler: Handler) -> None:
        """Refuse someone who is banned here, unless the handler's cog serves them anyway."""
        if not getattr(getattr(handler, "__self__", None), "serves_the_banned", False):
            self._sanctions.require_not_banned(reply.interaction.guild_id, reply.user_id)


async def _explain(reply: Reply, error: Exception) -> None:
    """Log an error, and tell the person in private what went wrong."""
    if isinstance(error, Refused):  # by the cooldown, so it gets one call and no clean-up
        await reply.say(error.reason, **error.details)
    elif isinstance(error, StorageError):
        log.warning("A player was turned away by the database: %s", error)
        await reply.say("storage-failed")
    elif isinstance(error, DISCORD_ERRORS):
        if (
            report(error, "An answer did not reach Discord", logging.WARNING)
            is Failure.INVALID_PAYLOAD
        ):
            await reply.say("unexpected")
    elif isinstance(error, _STALE):
        log.info("A command was out of date: %s", type(error).__name__)
        await reply.say("stale-command")
    elif isinstance(error, app_commands.CheckFailure):
        await reply.say("check-failed")
    else:
        log.error("An interaction failed", exc_info=error)
        await reply.say("unexpected")
