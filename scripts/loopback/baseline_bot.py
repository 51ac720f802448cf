"""The yardstick: an ordinary discord.py bot that answers each click with a 2,000-character edit."""

import os
import re
from typing import Any, Self

import discord
from discord import app_commands, ui

TILES = "\n".join(["<:g_a:1456074443980800007>" * 5] * 15)


class Button(ui.DynamicItem[ui.Button[Any]], template=r"(?P<action>noop|other)"):
    def __init__(self, action: str) -> None:
        super().__init__(ui.Button(label=action, custom_id=action))

    @classmethod
    async def from_custom_id(
        cls, _: discord.Interaction, __: ui.Item[Any], match: re.Match[str], /
    ) -> Self:
        return cls(match["action"])

    async def callback(self, interaction: discord.Interaction) -> None:
        await interaction.response.edit_message(view=board("updated"))


def board(title: str) -> ui.LayoutView:
    row: ui.ActionRow[Any] = ui.ActionRow(Button("noop"), Button("other"))
    return ui.LayoutView(timeout=None).add_item(
        ui.Container(ui.TextDisplay(title), ui.TextDisplay(TILES), row)
    )


def main() -> None:
    if not discord.http.Route.BASE.startswith("http://127.0.0.1:"):
        raise SystemExit("This bot runs against the loopback server only: make bench")
    client = discord.AutoShardedClient(intents=discord.Intents(guilds=True))
    client.add_dynamic_items(Button)

    @app_commands.CommandTree(client).command()
    async def play(interaction: discord.Interaction) -> None:
        await interaction.response.send_message(view=board("new"))

    client.run(os.environ["DISCORD_TOKEN"], log_handler=None)


if __name__ == "__main__":
    main()
