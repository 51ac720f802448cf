"""Guards what bot/ui/discord_internals.py assumes of discord.py."""

import inspect

import discord
import pytest
from discord import ui
from discord.gateway import DiscordWebSocket
from discord.http import handle_message_parameters
from discord.shard import Shard
from discord.state import AutoShardedConnectionState
from discord.webhook.async_ import AsyncWebhookAdapter, interaction_message_response_params

from bot.ui.actions import Dismiss
from bot.ui.views.components import button, card, link, section, separator


@pytest.mark.parametrize(
    ("function", "parameters"),
    [
        (AsyncWebhookAdapter.request, {"route", "session", "payload"}),
        (AsyncWebhookAdapter.create_interaction_response, {"session", "params"}),
        (interaction_message_response_params, {"type", "flags", "previous_allowed_mentions"}),
        (DiscordWebSocket.request_chunks, {"guild_id", "limit", "user_ids"}),
        (discord.AutoShardedClient._get_websocket, {"guild_id", "shard_id"}),
        (discord.app_commands.CommandTree._from_interaction, {"interaction"}),
        (discord.Interaction.__init__, {"data", "state"}),
        (discord.Guild.__init__, {"data", "state"}),
        (discord.http.HTTPClient.get_all_guild_channels, {"guild_id"}),
    ],
)
def test_what_is_called_still_takes_its_arguments(function, parameters):
    assert parameters <= set(inspect.signature(function).parameters)


@pytest.mark.parametrize(
    ("owner", "line"),
    [
        (Shard.worker, "await self.ws.poll_event()"),
        (DiscordWebSocket.from_client, "ws._discord_parsers = client._connection.parsers"),
        (AsyncWebhookAdapter.create_interaction_response, "{webhook_token}/callback"),
        (discord.http.HTTPClient.static_login, "self.__session = "),
        (AutoShardedConnectionState.parse_ready, "data['shard']"),
    ],
)
def test_what_is_replaced_or_borrowed_is_still_in_use(owner, line):
    assert line in inspect.getsource(owner)


async def test_plain_data_is_sent_as_discord_pys_own_view_would_be():
    plain = card("Hi", separator(), section("Go", link("Web", "https://example.org")),
                 [button("No", Dismiss())])  # fmt: skip
    own = ui.LayoutView().add_item(
        ui.Container(
            ui.TextDisplay("Hi"),
            ui.Separator(),
            ui.Section("Go", accessory=ui.Button(label="Web", url="https://example.org")),
            ui.ActionRow(ui.Button(label="No", custom_id="tw:dismiss")),
            accent_colour=0x5865F2,
        )
    )
    ours, theirs = (handle_message_parameters(view=view).payload for view in (plain, own))
    assert is_part_of(ours, theirs)
    assert ours.keys() == theirs.keys()


def is_part_of(ours, theirs):
    """discord.py also spells out the defaults."""
    if isinstance(ours, dict):
        return all(is_part_of(value, theirs[key]) for key, value in ours.items())
    if isinstance(ours, list):
        return all(is_part_of(a, b) for a, b in zip(ours, theirs, strict=True))
    return ours == theirs
