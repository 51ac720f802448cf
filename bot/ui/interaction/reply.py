"""Answers one interaction: exactly once, and within Discord's three seconds."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import cached_property, partial
from typing import Any, NamedTuple, TypeVar

import discord
from discord import AllowedMentions, InteractionResponseType, MessageFlags

from bot.core.place import Place
from bot.core.reach import Reach
from bot.core.refusal import Refused
from bot.core.servers import Servers
from bot.core.zones import is_zone
from bot.engine.words import languages
from bot.runtime.scheduler import Scheduler
from bot.store.records import Player, Token
from bot.ui import discord_internals
from bot.ui.discord_internals import ORIGINAL, Json, Layout
from bot.ui.failures import ALREADY_ACKNOWLEDGED, CONNECTION_ERRORS, DISCORD_ERRORS
from bot.ui.interaction.incoming import Incoming, account_name
from bot.ui.text.names import plain
from bot.ui.text.strings import language_of, strings
from bot.ui.views.components import Modal, walk
from bot.ui.views.refusals import refusal_card

T = TypeVar("T")

PATIENCE_SECONDS = 1.5  # then acknowledge, and answer later
TOKEN_SECONDS = 15 * 60 - 20  # with a margin for clocks and travel


_UPDATE, _MODAL = InteractionResponseType.message_update.value, InteractionResponseType.modal.value
_WILL_UPDATE = {"type": InteractionResponseType.deferred_message_update.value}
# In private, since the answer may turn out to be a refusal.
_THINKING = {
    "type": InteractionResponseType.deferred_channel_message.value,
    "data": {"flags": MessageFlags.ephemeral.flag},
}
_BESIDE_COMPONENTS = {"flags": MessageFlags.components_v2.flag, "allowed_mentions": {"parse": []}}


class Sent(NamedTuple):
    message_id: int | None
    token: Token
    private: bool


def pinging(*user_ids: int, role_id: int | None = None) -> AllowedMentions:
    """Return the allowed mentions that ping these users and this role, and nobody else."""
    users = [discord.Object(user_id) for user_id in user_ids]
    roles = [discord.Object(role_id)] if role_id else []
    return AllowedMentions(everyone=False, roles=roles or False, users=users, replied_user=False)


class Reply:
    def __init__(
        self,
        client: discord.Client,
        interaction: Incoming,
        scheduler: Scheduler,
        servers: Servers,
        reach: Reach,
    ) -> None:
        self.client, self.interaction, self._reach = client, interaction, reach
        self.user_id = interaction.user_id
        self.language = language_of(interaction.locale)
        self.t = strings(self.language)
        self.is_command = interaction.is_command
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
            return not interaction.between_people
        user_only = interaction.installed_by_user and not interaction.installed_by_server
        return not user_only and self._reach.is_member_of(interaction.guild_id)

    @cached_property
    def place(self) -> Place:
        interaction = self.interaction
        installed = self.bot_present or interaction.installed_by_server
        allowed = interaction.permissions
        guest = interaction.guild_id is not None and not installed
        return Place(
            guild_id=interaction.guild_id,
            channel_id=interaction.channel_id,
            parent_id=interaction.thread_parent_id,
            server=self._servers[interaction.guild_id],
            language=self.language,
            forced_private=guest and not allowed.use_external_apps,
            alone=interaction.guild_id is None and self.bot_present,
            moderator=allowed.manage_messages or self.manages_server,
            busy=self._scheduler.load.busy,
            servers_discord_language=language_of(interaction.guild_locale),
        )

    @property
    def manages_server(self) -> bool:
        allowed = self.interaction.permissions
        return allowed.manage_guild or allowed.administrator

    @property
    def missing_to_post(self) -> list[str]:
        """Return the permissions that the bot lacks to post here unasked."""
        in_thread = self.interaction.thread_parent_id is not None
        needed = ("view_channel", "send_messages_in_threads" if in_thread else "send_messages")
        return [name for name in needed if not getattr(self.interaction.app_permissions, name)]

    @property
    def _answered(self) -> bool:
        return self.answered_after is not None

    @property
    def on_private_message(self) -> bool:
        message = self.interaction.message
        return bool(message and message.private)

    def clicked_message_is_of(self, subject_id: int) -> bool:
        """Return whether the message, as Discord has it now, has a control for that subject."""
        message = self.interaction.message
        parts = walk(message.components if message else [])
        return any(f":{subject_id}" in part.get("custom_id", "") for part in parts)

    @property
    def chosen(self) -> list[str]:
        """Return the values that were picked in a menu."""
        return list(self.interaction.data.get("values", ()))

    @property
    def typed(self) -> str:
        """Return what was written in a modal's one box."""
        parts = self.interaction.data["components"]
        boxes = [part["component"] for part in parts if "component" in part]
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

    def refusal_card(self, refusal: Refused) -> Layout:
        return refusal_card(self.t, self.words(refusal.reason, **refusal.details), refusal)

    def above(self, refusal: Refused | None, board: Layout) -> Layout:
        """Return a private board with any refusal below its buttons, which thus stay in place."""
        if refusal is None:
            return board
        return Layout([*board.components, *self.refusal_card(refusal).components])

    def chosen_name(self, user_id: int) -> str | None:
        """Return the name of someone who was picked in a menu of members."""
        user = self.interaction.data.get("resolved", {}).get("users", {}).get(str(user_id))
        return account_name(user) if user else None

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
        async with self._calling:
            if not self._answered:
                return await self._send_first(private, message)
            if not self._thinking:
                return await self._follow_up(private, message)
            if private:
                file = message.pop("file", None)
                sent = await self._hook.edit_message(
                    ORIGINAL, attachments=[file] if file else [], **message
                )
                self._thinking = False
                return Sent(sent.id, self.token, True)
            # The first follow-up would take the placeholder's place, and its privacy.
            await self._hook.edit_message(ORIGINAL, content="…")
            self._thinking = False
            try:
                return await self._follow_up(private, message)
            finally:
                with suppress(*DISCORD_ERRORS):
                    await self._hook.delete_message(ORIGINAL)

    async def _send_first(self, private: bool, message: dict[str, Any]) -> Sent:
        to = (self.client, self.interaction.id, self.token.secret)
        call = partial(discord_internals.respond_with_message, *to, private=private, **message)
        if (answer := await self._first(call)) is None:
            sent = await self._hook.fetch_message(ORIGINAL)
            return Sent(sent.id, self.token, sent.flags.ephemeral)
        message_id = answer.get("response_message_id")
        came_back_private = private or bool(answer.get("response_message_ephemeral"))
        return Sent(int(message_id) if message_id else None, self.token, came_back_private)

    async def _follow_up(self, private: bool, message: dict[str, Any]) -> Sent:
        sent = await self._hook.send(ephemeral=private, wait=True, **message)
        return Sent(sent.id, self.token._replace(original=False), sent.flags.ephemeral)

    @property
    def _hook(self) -> discord.Webhook:
        return discord_internals.webhook(self.client, self.token.secret)

    async def update(self, view: Layout) -> Token:
        """Answer by changing the message that was clicked."""
        async with self._calling:
            if self._answered:
                await self._hook.edit_message(ORIGINAL, view=view)
            else:
                data = {"components": view.components, **_BESIDE_COMPONENTS}
                await self._respond({"type": _UPDATE, "data": data})
            if (message := self.interaction.message) and message.private:
                self.private_answer_id = message.id
            return self.token

    async def update_or_send(self, view: Layout) -> None:
        """Change the clicked private message, or send a new one if it has gone meanwhile."""
        await (
            self.update(view) if self.interaction.message else self.send(view=view, private=True)
        )

    async def show_modal(self, modal: Modal) -> None:
        """Answer with a modal. Too late, it shows nothing."""
        async with self._calling:
            if not self._answered:
                await self._respond({"type": _MODAL, "data": modal})

    async def finish(self) -> None:
        """Leave no interaction unanswered, and no placeholder behind."""
        self._patience.cancel()
        if not self._answered:
            await self._acknowledge()
        if self._thinking:
            with suppress(*DISCORD_ERRORS):
                await self._hook.delete_message(ORIGINAL)

    async def _acknowledge(self) -> None:
        async with self._calling:
            if not self._answered:
                with suppress(*DISCORD_ERRORS):  # whoever answers next meets the same error
                    thinking = self.interaction.message is None
                    await self._respond(_THINKING if thinking else _WILL_UPDATE)
                    self._thinking = thinking

    async def _respond(self, response: Json) -> None:
        to = (self.client, self.interaction.id, self.token.secret)
        await self._first(partial(discord_internals.respond, *to, response))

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
