"""Frees what discord.py ties into reference cycles, as soon as it has been used.

Left alone, it would wait for the garbage collector, which holds up every game while it runs.
"""

from typing import Any

import discord
from discord import ui


def take_apart(view: ui.LayoutView | ui.Modal) -> None:
    """Break the cycles in a view or modal that has been sent. It cannot be used again."""
    items = list(view.walk_children())
    view.clear_items()
    for item in items:
        if isinstance(item, (ui.Container, ui.ActionRow)):
            item.clear_items()


def empty(interaction: discord.Interaction) -> None:
    """Drop what an answered interaction has parsed, since it stays in a cycle with its response."""
    spent: Any = interaction
    spent.message = spent.data = spent.user = spent.channel = None
