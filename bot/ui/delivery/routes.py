"""Reaching a message without an interaction: by its token, or else by the channel."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import Any

import discord
from discord import AllowedMentions, ui

from bot.runtime.scheduler import Scheduler
from bot.store.records import Token
from bot.ui.delivery.live_message import LiveMessage
from bot.ui.trouble import DISCORD_ERRORS, Trouble, describe, diagnose

log = logging.getLogger(__name__)

CHANNEL_CALLS_A_SECOND = 40  # Discord allows a bot 50; calls by token are not counted


class Routes:
    def __init__(self, client: discord.Client, scheduler: Scheduler) -> None:
        self._client = client
        self._scheduler = scheduler
        self._next_call_at = 0.0

    async def edit(self, message: LiveMessage, view: ui.LayoutView) -> Trouble | None:
        if (message_id := message.message_id) is None:
            return Trouble.MESSAGE_GONE
        # An edit parses mentions again, and ignores the client's default.
        changes: dict[str, Any] = {"view": view, "allowed_mentions": AllowedMentions.none()}
        outcome = await self._reach(
            message,
            message.token,
            lambda hook: hook.edit_message(message_id, **changes),
            lambda channel: channel.get_partial_message(message_id).edit(**changes),
        )
        return outcome if isinstance(outcome, Trouble) else None

    async def post(
        self, message: LiveMessage, **content: Any
    ) -> tuple[Token | None, int] | Trouble:
        """Post beside the message. Returns the new message, and the token that can edit it."""
        if message.private:
            return Trouble.REFUSED
        outcome = await self._reach(
            message,
            message.token,
            lambda hook: hook.send(wait=True, **content),
            lambda channel: channel.send(**content),
        )
        if isinstance(outcome, Trouble):
            return outcome
        token, sent = outcome
        return token, sent.id

    async def delete(self, message: LiveMessage, token: Token | None, message_id: int) -> None:
        await self._reach(
            message,
            token,
            lambda hook: hook.delete_message(message_id),
            lambda channel: channel.get_partial_message(message_id).delete(),
        )

    async def _reach(
        self,
        message: LiveMessage,
        token: Token | None,
        by_token: Callable[[discord.Webhook], Awaitable[Any]],
        by_channel: Callable[[discord.PartialMessageable], Awaitable[Any]],
    ) -> tuple[Token | None, Any] | Trouble:
        client, trouble = self._client, Trouble.REFUSED
        if token and token.expires_at > self._scheduler.now():
            hook = discord.Webhook.partial(client.application_id or 0, token.secret, client=client)
            try:
                return token, await by_token(hook)
            except DISCORD_ERRORS as error:
                trouble = _noted(message, error)
            if trouble is Trouble.TOKEN_SPENT and message.token is token:
                message.token = None
        if trouble is Trouble.MESSAGE_GONE or message.private or not message.bot_present:
            return trouble
        await self._take_turn()
        try:
            channel = client.get_partial_messageable(message.channel_id, guild_id=message.guild_id)
            return None, await by_channel(channel)
        except DISCORD_ERRORS as error:
            return trouble if trouble is Trouble.PASSING else _noted(message, error)

    async def _take_turn(self) -> None:
        """Space the calls out, after a burst of a few."""
        now = self._scheduler.monotonic()
        self._next_call_at = max(self._next_call_at, now - 0.2) + 1 / CHANNEL_CALLS_A_SECOND
        if self._next_call_at > now:
            await asyncio.sleep(self._next_call_at - now)


def _noted(message: LiveMessage, error: Exception) -> Trouble:
    log.info(
        "A message in channel %d could not be reached: %s", message.channel_id, describe(error)
    )
    return diagnose(error)
