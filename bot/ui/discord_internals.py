"""Holds every use of discord.py's internals. tests/ui/test_discord_internals.py guards them.

They let the bot skip the objects that discord.py builds for each click, message and server.
"""

import asyncio
import logging
from collections.abc import Callable
from typing import Any

import discord
from discord import ui
from discord.http import Route
from discord.webhook.async_ import async_context, interaction_message_response_params

log = logging.getLogger(__name__)

Json = dict[str, Any]
Parser = Callable[[Json], None]

_CALLBACK = "/interactions/{webhook_id}/{webhook_token}/callback"


class Layout(ui.LayoutView):
    """Holds a message's components as plain data, in a form that discord.py sends as a view."""

    timeout = None

    def __init__(self, components: list[Json]) -> None:  # the view itself is never set up
        self.components = components

    def __repr__(self) -> str:
        return f"Layout({self.components})"

    def to_components(self) -> list[Json]:
        return self.components

    def has_components_v2(self) -> bool:
        return True

    def is_finished(self) -> bool:
        return True  # so it is not stored; clicks are routed by their custom_id

    def is_dispatchable(self) -> bool:
        return False


class _Original:
    """Takes the place of a message's id. discord.py would percent-encode the @ of a string."""

    def __str__(self) -> str:
        return "@original"


ORIGINAL: Any = _Original()  # the message that answered an interaction


def intercept(client: discord.Client, event: str, parser: Parser) -> Parser:
    """Have a gateway event go to `parser` in place of discord.py's own, and return that."""

    def guarded(payload: Json) -> None:
        try:
            parser(payload)
        except Exception:  # discord.py would stop every shard
            log.exception("The event %s could not be read", event)

    parsers = client._connection.parsers
    replaced, parsers[event] = parsers[event], guarded
    return replaced


def run_command(client: discord.Client, payload: Json) -> None:
    """Hand a command to the command tree, with its payload in the interaction's `extras`."""
    data: Any = payload | {"channel": {}}  # which no command reads this way
    interaction = discord.Interaction(data=data, state=client._connection)
    interaction.extras["payload"] = payload
    assert client._connection._command_tree
    client._connection._command_tree._from_interaction(interaction)


async def respond(client: discord.Client, id_: int, token: str, response: Json) -> None:
    """Make an interaction's first response, without asking for the message back."""
    route = Route("POST", _CALLBACK, webhook_id=id_, webhook_token=token)
    await async_context.get().request(route, _session(client), payload=response)


async def respond_with_message(
    client: discord.Client, id_: int, token: str, *, private: bool, **message: Any
) -> Json:
    """Make the first response a new message, and return what Discord says of the interaction."""
    response = interaction_message_response_params(
        type=discord.InteractionResponseType.channel_message.value,
        flags=discord.MessageFlags(ephemeral=private),
        previous_allowed_mentions=client.allowed_mentions,
        **message,
    )
    answer: Any = await async_context.get().create_interaction_response(
        id_, token, session=_session(client), params=response
    )
    return dict(answer["interaction"])


def webhook(client: discord.Client, token: str) -> discord.Webhook:
    """Return the webhook that calls with an interaction's token."""
    hook = discord.Webhook.partial(client.application_id or 0, token, client=client)
    hook.type = discord.WebhookType.application  # the only type that may post in private
    return hook


def guild_from(client: discord.Client, payload: Any) -> discord.Guild:
    """Build a server that discord.py does not keep. With just an id, it can fetch things."""
    return discord.Guild(data=payload, state=client._connection)


async def fetch_overwrites(client: discord.Client, guild_id: int) -> list[Any]:
    """Return the overwrites of a server's channels. `fetch_channels` fails on an unknown type."""
    channels: Any = await client.http.get_all_guild_channels(guild_id)
    return [each for channel in channels for each in channel.get("permission_overwrites") or ()]


def share_the_loop(client: discord.Client, shard_id: int, should_pause: Callable[[], bool]) -> None:
    """Have a shard let other work run after an event if `should_pause`, until it reconnects.

    Left alone, it reads all the events that have piled up in one go.
    """
    socket: Any = client._connection._get_websocket(shard_id=shard_id)

    async def poll_event() -> None:
        await type(socket).poll_event(socket)
        if should_pause():
            await asyncio.sleep(0)

    socket.poll_event = poll_event


async def request_own_member(client: discord.Client, guild_id: int) -> None:
    """Ask a server's shard for the bot's own member, which comes as GUILD_MEMBERS_CHUNK."""
    assert client.user
    socket = client._connection._get_websocket(guild_id)
    await socket.request_chunks(guild_id, limit=1, user_ids=[client.user.id])


def _session(client: discord.Client) -> Any:
    return client.http._HTTPClient__session  # type: ignore[attr-defined]
