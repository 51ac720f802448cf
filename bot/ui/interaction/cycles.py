"""Freeing what discord.py ties into reference cycles, as soon as it has served.

Left alone, it would wait for the garbage collector, which holds up every game while it runs.
"""

from typing import Any

import discord
from discord import ui


def take_apart(view: ui.LayoutView | ui.Modal) -> None:
    items = list(view.walk_children())
    view.clear_items()
    for item in items:
        if isinstance(item, (ui.Container, ui.ActionRow)):
            item.clear_items()


def empty(interaction: discord.Interaction) -> None:
    """It stays in a cycle with its response, but what it has parsed need not."""
    spent: Any = interaction
    spent.message = spent.data = spent.user = spent.channel = None
