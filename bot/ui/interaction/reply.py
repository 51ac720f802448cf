"""Answers one interaction: exactly once, and within Discord's three seconds."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import cached_property, partial
from typing import Any, NamedTuple, TypeVar

import discord
from discord import AllowedMentions, InteractionType, ui

from bot.core.place import Place
from bot.core.servers import Servers
from bot.core.zones import is_zone
from bot.engine.words import languages
from bot.runtime.scheduler import Scheduler
from bot.store.records import Player, Token
from bot.ui.failures import ALREADY_ACKNOWLEDGED, CONNECTION_ERRORS, DISCORD_ERRORS
from bot.ui.interaction import cycles
from bot.ui.text.names import plain
from bot.ui.text.strings import language_of, strings

T = TypeVar("T")

PATIENCE_SECONDS = 1.5  # then acknowledge, and answer later
TOKEN_SECONDS = 15 * 60 - 20  # with a margin for clocks and travel


class Sent(NamedTuple):
    message_id: int | None
    token: Token
    private: bool


def display_name(user: discord.abc.User) -> str:
    """Return the account's name. A server nickname is nobody's business in other servers."""
    return user.global_name or user.name


def pinging(*user_ids: int, role_id: int | None = None) -> AllowedMentions:
    """Return the allowed mentions that ping these users and this role, and nobody else."""
    users = [discord.Object(user_id) for user_id in user_ids]
    roles = [discord.Object(role_id)] if role_id else []
    return AllowedMentions(everyone=False, roles=roles or False, users=users, replied_user=False)


class Reply:
    def __init__(
        self, interaction: discord.Interaction, scheduler: Scheduler, servers: Servers
    ) -> None:
        self.interaction = interaction
        self.user_id = interaction.user.id
        self.language = language_of(interaction.locale)
        self.t = strings(self.language)
        self.is_command = interaction.type is InteractionType.application_command
        self.answers_a_refusal = False  # the clicked message is a refusal, which may be replaced
        self.answered_after: float | None = None  # seconds
        self.private_answer_id: int | None = None  # of a private message that `token` can edit
        self._servers, self._scheduler, self._arrived = servers, scheduler, scheduler.monotonic()
        self.token = Token(interaction.token, scheduler.now() + TOKEN_SECONDS, original=True)
        self._thinking = False  # Discord shows a private placeholder until the answer comes
        self._calling = asyncio.Lock()
        self._patience = scheduler.after(PATIENCE_SECONDS, self._acknowledge)

    @cached_property
    def bot_present(self) -> bool:
        """Return whether the bot can post and edit here without an interaction's token.

        It cannot in a DM between people, or in a server that has the app's commands but no bot.
        """
        interaction = self.interaction
        if interaction.guild_id is None:
            return not interaction.context.private_channel
        user_only = interaction.is_user_integration() and not interaction.is_guild_integration()
        return not user_only and interaction.client.get_guild(interaction.guild_id) is not None

    @cached_property
    def place(self) -> Place:
        interaction = self.interaction
        installed = self.bot_present or interaction.is_guild_integration()
        allowed = interaction.permissions
        guest = interaction.guild_id is not None and not installed
        return Place(
            guild_id=interaction.guild_id,
            channel_id=interaction.channel_id or 0,
            parent_id=getattr(interaction.channel, "parent_id", None),
            server=self._servers[interaction.guild_id],
            language=self.language,
            forced_private=guest and not allowed.use_external_apps,
            alone=interaction.guild_id is None and self.bot_present,
            moderator=allowed.manage_messages or self.manages_server,
            busy=self._scheduler.load.busy,
        )

    @property
    def manages_server(self) -> bool:
        allowed = self.interaction.permissions
        return allowed.manage_guild or allowed.administrator

    @property
    def missing_to_post(self) -> list[str]:
        """Return the permissions that the bot lacks to post here unasked."""
        in_thread = isinstance(self.interaction.channel, discord.Thread)
        needed = ("view_channel", "send_messages_in_threads" if in_thread else "send_messages")
        return [name for name in needed if not getattr(self.interaction.app_permissions, name)]

    @property
    def _answered(self) -> bool:
        return self.answered_after is not None

    @property
    def on_private_message(self) -> bool:
        message = self.interaction.message
        return bool(message and message.flags.ephemeral)

    def clicked_message_is_of(self, subject_id: int) -> bool:
        """Return whether the message, as Discord has it now, has a control for that subject."""
        message = self.interaction.message
        parts = ui.LayoutView.from_message(message).walk_children() if message else ()
        return any(f":{subject_id}" in (getattr(part, "custom_id", None) or "") for part in parts)

    @property
    def chosen(self) -> list[str]:
        """Return the values that were picked in a menu."""
        data: Any = self.interaction.data
        return list(data.get("values", ()))

    @property
    def typed(self) -> str:
        """Return what was written in a modal's one box."""
        data: Any = self.interaction.data
        boxes = [part["component"] for part in data["components"] if "component" in part]
        return str(boxes[0].get("value") or "")

    @property
    def chosen_language(self) -> str | None:
        return next((code for code in self.chosen if code in languages()), None)

    @property
    def chosen_number(self) -> int | None:
        """Return the number or the id that was picked in a menu, if one was."""
        numbers = (int(value) for value in self.chosen if value.isdecimal() and len(value) < 20)
        return next((number for number in numbers if number < 2**63), None)

    @property
    def chosen_zone(self) -> str | None:
        return next(filter(is_zone, self.chosen), None)

    def words(self, key: str, /, **details: object) -> str:
        """Format a catalogue message, with players' names and the `typed` detail escaped."""
        for name, value in details.items():
            if isinstance(value, Player):
                details[name] = plain(value.name)
            elif name == "typed":
                details[name] = plain(str(value))
        return self.t(key, **details)

    def chosen_name(self, user_id: int) -> str | None:
        """Return the name of someone who was picked in a menu of members."""
        data: Any = self.interaction.data
        user = data.get("resolved", {}).get("users", {}).get(str(user_id))
        return str(user.get("global_name") or user["username"]) if user else None

    async def say(self, key: str, /, **details: object) -> None:
        """Send a catalogue message in private."""
        await self.send(content=self.words(key, **details), private=True)

    async def send(self, *, private: bool, **message: Any) -> Sent:
        """Answer with a new message."""
        sent = await self._send(private, message)
        if sent.private and sent.token.original:
            self.private_answer_id = sent.message_id
        return sent

    async def _send(self, private: bool, message: dict[str, Any]) -> Sent:
        interaction = self.interaction
        async with self._calling:
            if not self._answered:
                call = partial(interaction.response.send_message, ephemeral=private, **message)
                response = await self._first(call)
                if response is None:
                    sent = await interaction.original_response()
                    return Sent(sent.id, self.token, sent.flags.ephemeral)
                forced = private or response.is_ephemeral()
                return Sent(response.message_id, self.token, forced)
            if not self._thinking:
                return await self._follow_up(private, message)
            if private:
                file = message.pop("file", None)
                sent = await interaction.edit_original_response(
                    attachments=[file] if file else [], **message
                )
                self._thinking = False
                return Sent(sent.id, self.token, True)
            # The first follow-up would take the placeholder's place, and its privacy.
            await interaction.edit_original_response(content="…")
            self._thinking = False
            try:
                return await self._follow_up(private, message)
            finally:
                with suppress(*DISCORD_ERRORS):
                    await interaction.delete_original_response()

    async def _follow_up(self, private: bool, message: dict[str, Any]) -> Sent:
        sent = await self.interaction.followup.send(ephemeral=private, wait=True, **message)
        return Sent(sent.id, self.token._replace(original=False), sent.flags.ephemeral)

    async def update(self, view: ui.LayoutView) -> Token:
        """Answer by changing the message that was clicked."""
        async with self._calling:
            if self._answered:
                await self.interaction.edit_original_response(view=view)
            else:
                await self._first(partial(self.interaction.response.edit_message, view=view))
            if self.on_private_message and self.interaction.message:
                self.private_answer_id = self.interaction.message.id
            return self.token

    async def update_or_send(self, view: ui.LayoutView) -> None:
        """Change the clicked private message, or send a new one if it has gone meanwhile."""
        await (
            self.update(view) if self.interaction.message else self.send(view=view, private=True)
        )

    async def show_modal(self, modal: ui.Modal) -> None:
        """Answer with a modal, which cannot be used again. Too late, it shows nothing."""
        async with self._calling:
            if not self._answered:
                await self._first(partial(self.interaction.response.send_modal, modal))
        cycles.take_apart(modal)

    async def finish(self) -> None:
        """Leave no interaction unanswered, and no placeholder behind."""
        self._patience.cancel()
        if not self._answered:
            await self._acknowledge()
        if self._thinking:
            with suppress(*DISCORD_ERRORS):
                await self.interaction.delete_original_response()
        cycles.empty(self.interaction)

    async def _acknowledge(self) -> None:
        async with self._calling:
            if not self._answered:
                with suppress(*DISCORD_ERRORS):  # whoever answers next meets the same error
                    # Privately, since the answer may turn out to be a refusal.
                    thinking, defer = (
                        self.interaction.message is None,
                        self.interaction.response.defer,
                    )
                    await self._first(partial(defer, ephemeral=True, thinking=thinking))
                    self._thinking = thinking

    async def _first(self, respond: Callable[[], Awaitable[T]]) -> T | None:
        """Make the interaction's one initial response, and return Discord's answer.

        That is None if a try that seemed to fail had in fact arrived.
        """
        try:
            try:
                response = await respond()
            except CONNECTION_ERRORS:  # which discord.py does not retry
                response = await respond()
        except discord.HTTPException as error:
            if error.code != ALREADY_ACKNOWLEDGED:
                raise
            response = None
        self.answered_after = self._scheduler.monotonic() - self._arrived
        self._patience.cancel()
        return response
