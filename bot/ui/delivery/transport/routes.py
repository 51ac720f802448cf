"""Reaches a message without an interaction: by a token, or else through the channel."""

from collections.abc import Sequence
from typing import Any

import discord
from discord import AllowedMentions

from bot.runtime.rate_limiter import RateLimiter
from bot.runtime.scheduler import Scheduler
from bot.runtime.signal import Signal
from bot.store.records import Token
from bot.ui import discord_internals
from bot.ui.delivery.transport.address import Address, Posted, Sender
from bot.ui.delivery.transport.closed_channels import ClosedChannels
from bot.ui.delivery.transport.requests import CHANNEL_CALLS_A_SECOND
from bot.ui.discord_internals import ORIGINAL, Layout
from bot.ui.failures import DISCORD_ERRORS, Failure, report

FOLLOW_UPS = 5  # for a token of a user install
_GONE_THEN_FORBIDDEN = (Failure.MESSAGE_GONE, Failure.FORBIDDEN)


class Routes:
    """A method that calls Discord returns how it failed, and raises nothing."""

    def __init__(self, client: discord.Client, scheduler: Scheduler) -> None:
        self.failed = Signal[Exception]()  # a call about a message
        self._client = client
        self._scheduler = scheduler
        self._limiter = RateLimiter(scheduler.monotonic, CHANNEL_CALLS_A_SECOND)
        self._closed = ClosedChannels(scheduler.monotonic)

    def can_reach(self, address: Address) -> bool:
        """Return whether a message can be edited, as far as can be told without trying."""
        by_token = address.token and address.token.expires_at > self._scheduler.now()
        by_channel = address.bot_present and not address.private
        return bool(address.message_id and (by_token or by_channel))

    async def edit(self, address: Address, view: Layout) -> Failure | None:
        if address.message_id is None:
            return Failure.MESSAGE_GONE
        # An edit parses mentions again, and ignores the client's default.
        changes = {"view": view, "allowed_mentions": AllowedMentions.none()}
        return await self._edit_or_delete(
            address, Posted(address.message_id, address.token), changes
        )

    async def delete(self, beside: Address, posted: Posted) -> Failure | None:
        """Delete a message that is in the same channel as `beside`, and as private."""
        return await self._edit_or_delete(beside, posted, None)

    async def delete_private(self, posted: Posted) -> None:
        if posted.token and (hook := self._webhook(posted.token)):
            try:
                await hook.delete_message(_target(posted))
            except DISCORD_ERRORS as error:
                report(error, "A private message could not be removed")

    async def post(
        self, beside: Address, senders: Sequence[Sender], *, keep: int = 0, **content: Any
    ) -> Posted | Failure:
        """Post in the channel of `beside`, and as privately, by the first token that works.

        If none does, a public message is posted through the channel.
        """
        posted = await self.post_by_token(beside, senders, keep=keep, **content)
        # After a passing fault it may have arrived, so leave it for a while.
        if isinstance(posted, Posted) or posted is Failure.TRANSIENT:
            return posted
        if beside.private or not beside.bot_present:
            return posted
        try:
            with self._closed.trying(beside.channel_id, "post"):
                channel = await self.channel(beside.channel_id, beside.guild_id)
                return Posted((await channel.send(**content)).id, None)
        except DISCORD_ERRORS as error:
            return self._report(beside, error)

    async def post_by_token(
        self, beside: Address, senders: Sequence[Sender], *, keep: int = 0, **content: Any
    ) -> Posted | Failure:
        """Post as `post` does, but never through the channel.

        `keep` is how many of a user install's follow-ups to leave for something that matters more.
        """
        failure, private = Failure.FORBIDDEN, beside.private
        for sender in senders:
            hook = self._webhook(sender.row.token)
            if hook is None or (not beside.bot_present and sender.posts + keep >= FOLLOW_UPS):
                continue
            sender.posts += 1
            try:
                route = "private follow-up" if private else "follow-up"
                with self._closed.trying(beside.channel_id, route):
                    sent = await hook.send(wait=True, ephemeral=private, **content)
                if sent.flags.ephemeral == private:
                    return Posted(sent.id, sender.row.token._replace(original=False))
                await hook.delete_message(sent.id)  # it came back private, to the token's owner
            except DISCORD_ERRORS as error:
                failure = self._report(beside, error)
                if failure is Failure.TRANSIENT:
                    break
        return failure

    async def wait_for_a_call(self) -> None:
        """Wait until the global rate limit allows a call with the bot's own token."""
        await self._limiter.acquire()

    async def channel(self, channel_id: int, guild_id: int | None) -> discord.PartialMessageable:
        """Wait until a call is allowed, and return the channel to make it on."""
        await self.wait_for_a_call()
        return self._client.get_partial_messageable(channel_id, guild_id=guild_id)

    async def _edit_or_delete(
        self, address: Address, posted: Posted, changes: dict[str, Any] | None
    ) -> Failure | None:
        """Edit a message, or delete it if `changes` is None. Forget a token that proves useless."""
        (message_id, token), failure = posted, Failure.FORBIDDEN
        if token and (hook := self._webhook(token)):
            target = _target(posted)
            try:
                with self._closed.trying(
                    address.channel_id, "private" if address.private else "token"
                ):
                    await (
                        hook.edit_message(target, **changes)
                        if changes
                        else hook.delete_message(target)
                    )
                return None
            except DISCORD_ERRORS as error:
                failure = self._report(address, error)
            if failure is Failure.TOKEN_EXPIRED and address.token is token:
                address.token = None
        if failure is Failure.INVALID_PAYLOAD or address.private or not address.bot_present:
            return failure
        # Try even if the token found no message: only the channel can say that there is none.
        try:
            with self._closed.trying(address.channel_id, "edit"):
                channel = await self.channel(address.channel_id, address.guild_id)
                found = channel.get_partial_message(message_id)
                await (found.edit(**changes) if changes else found.delete())
        except DISCORD_ERRORS as error:
            second = self._report(address, error)
            first_says_more = (
                failure is Failure.TRANSIENT or (failure, second) == _GONE_THEN_FORBIDDEN
            )
            return failure if first_says_more else second
        if failure is Failure.MESSAGE_GONE and address.token is token:
            address.token = None
        return None

    def _report(self, address: Address, error: Exception) -> Failure:
        self.failed.announce(error)
        return report(error, f"A message in channel {address.channel_id} could not be reached")

    def _webhook(self, token: Token) -> discord.Webhook | None:
        """Return the webhook that calls with a token, or None if the token has expired."""
        if token.expires_at <= self._scheduler.now():
            return None
        return discord_internals.webhook(self._client, token.secret)


def _target(posted: Posted) -> Any:
    return ORIGINAL if posted.token and posted.token.original else posted.message_id
