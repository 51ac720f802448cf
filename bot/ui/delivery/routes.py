"""Reaching a message without an interaction: by a token, or else through the channel."""

from collections.abc import Sequence
from typing import Any

import discord
from discord import AllowedMentions, ui

from bot.runtime.pace import Pace
from bot.runtime.scheduler import Scheduler
from bot.runtime.signal import Signal
from bot.store.records import Token
from bot.ui.delivery.closed_channels import ClosedChannels
from bot.ui.delivery.live_message import LiveMessage, Posted, Sender
from bot.ui.delivery.requests import CHANNEL_CALLS_A_SECOND
from bot.ui.trouble import DISCORD_ERRORS, Trouble, report

FOLLOW_UPS = 5  # for a token of a user install


class _Original:
    """Stands for a message's id. discord.py would percent-encode the @ of a string."""

    def __str__(self) -> str:
        return "@original"


class Routes:
    def __init__(self, client: discord.Client, scheduler: Scheduler) -> None:
        self.failed = Signal[Exception]()  # a call about a message
        self._client = client
        self._scheduler = scheduler
        self._pace = Pace(scheduler.monotonic, CHANNEL_CALLS_A_SECOND)
        self._closed = ClosedChannels(scheduler.monotonic)

    def can_reach(self, message: LiveMessage) -> bool:
        """As far as can be told without trying."""
        by_token = message.token and message.token.expires_at > self._scheduler.now()
        by_channel = message.bot_present and not message.private
        return bool(message.message_id and (by_token or by_channel))

    async def edit(self, message: LiveMessage, view: ui.LayoutView) -> Trouble | None:
        if message.message_id is None:
            return Trouble.MESSAGE_GONE
        # An edit parses mentions again, and ignores the client's default.
        changes = {"view": view, "allowed_mentions": AllowedMentions.none()}
        return await self._reach(message, Posted(message.message_id, message.token), changes)

    async def delete(self, beside: LiveMessage, posted: Posted) -> Trouble | None:
        return await self._reach(beside, posted, None)

    async def delete_private(self, posted: Posted) -> None:
        if posted.token and (hook := self._hook(posted.token)):
            try:
                await hook.delete_message(_target(posted))
            except DISCORD_ERRORS as error:
                report(error, "A private message could not be removed")

    async def post(
        self, beside: LiveMessage, senders: Sequence[Sender], *, keep: int = 0, **content: Any
    ) -> Posted | Trouble:
        """Post in a message's channel, as privately as it is, by the first sender that can.

        `keep` is how many of a user install's follow-ups to leave for something that matters more.
        """
        trouble, private = Trouble.REFUSED, beside.private
        for sender in senders:
            hook = self._hook(sender.row.token)
            if hook is None or (not beside.bot_present and sender.posts + keep >= FOLLOW_UPS):
                continue
            sender.posts += 1
            try:
                with self._closed.trying(beside.channel_id, "whisper" if private else "follow up"):
                    sent = await hook.send(wait=True, ephemeral=private, **content)
                if sent.flags.ephemeral == private:
                    return Posted(sent.id, sender.row.token._replace(original=False))
                await hook.delete_message(sent.id)  # it came back private, to the token's owner
            except DISCORD_ERRORS as error:
                trouble = self._noted(beside, error)
                if trouble is Trouble.PASSING:  # it may have arrived, so leave it for a while
                    return trouble
        if private or not beside.bot_present:
            return trouble
        try:
            with self._closed.trying(beside.channel_id, "post"):
                channel = await self.channel(beside.channel_id, beside.guild_id)
                return Posted((await channel.send(**content)).id, None)
        except DISCORD_ERRORS as error:
            return self._noted(beside, error)

    async def send_dm(self, user_id: int, view: ui.LayoutView) -> Trouble | None:
        try:
            await self._pace.take_turn()
            channel = await self._client.create_dm(discord.Object(user_id))
            await self._pace.take_turn()
            await channel.send(view=view, allowed_mentions=AllowedMentions.none())
        except DISCORD_ERRORS as error:
            return report(error, "A direct message could not be sent")
        return None

    async def _reach(
        self, message: LiveMessage, posted: Posted, changes: dict[str, Any] | None
    ) -> Trouble | None:
        """Edit, or delete if there are no changes."""
        (message_id, token), trouble = posted, Trouble.REFUSED
        if token and (hook := self._hook(token)):
            target = _target(posted)
            try:
                with self._closed.trying(
                    message.channel_id, "private" if message.private else "token"
                ):
                    await (
                        hook.edit_message(target, **changes)
                        if changes
                        else hook.delete_message(target)
                    )
                return None
            except DISCORD_ERRORS as error:
                trouble = self._noted(message, error)
            if trouble is Trouble.TOKEN_SPENT and message.token is token:
                message.token = None
        if trouble is Trouble.INVALID or message.private or not message.bot_present:
            return trouble
        # Even if the token found no message: only the channel can say that there is none.
        try:
            with self._closed.trying(message.channel_id, "edit"):
                channel = await self.channel(message.channel_id, message.guild_id)
                found = channel.get_partial_message(message_id)
                await (found.edit(**changes) if changes else found.delete())
        except DISCORD_ERRORS as error:
            second = self._noted(message, error)
            known = trouble is Trouble.PASSING or (trouble, second) == _GONE_AND_CLOSED
            return trouble if known else second
        if trouble is Trouble.MESSAGE_GONE and message.token is token:
            message.token = None
        return None

    def _noted(self, message: LiveMessage, error: Exception) -> Trouble:
        self.failed.announce(error)
        return report(error, f"A message in channel {message.channel_id} could not be reached")

    def _hook(self, token: Token) -> discord.Webhook | None:
        if token.expires_at <= self._scheduler.now():
            return None
        client = self._client
        hook = discord.Webhook.partial(client.application_id or 0, token.secret, client=client)
        hook.type = discord.WebhookType.application  # the only type that may post in private
        return hook

    async def channel(self, channel_id: int, guild_id: int | None) -> discord.PartialMessageable:
        """For one call, which may be made now."""
        await self._pace.take_turn()
        return self._client.get_partial_messageable(channel_id, guild_id=guild_id)


_GONE_AND_CLOSED = (Trouble.MESSAGE_GONE, Trouble.REFUSED)


def _target(posted: Posted) -> Any:
    return _Original() if posted.token and posted.token.original else posted.message_id
