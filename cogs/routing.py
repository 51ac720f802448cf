"""Sending each click and modal to the handler that its custom_id names."""

from typing import Any

import discord
from discord import InteractionType
from discord.ext import commands

from bot.play.refusal import Refused
from bot.ui.components import Accent, Action, card, parse_custom_id
from bot.ui.reply import Reply
from cogs.base import Feature, action

_ROUTED = (InteractionType.component, InteractionType.modal_submit)


class Routing(Feature):
    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type in _ROUTED:
            data: Any = interaction.data
            name, fields = parse_custom_id(data["custom_id"])
            await self.app.answer(interaction, self.app.actions.get(name, _unknown), *fields)

    @action(Action.DISMISS)
    async def dismiss(self, reply: Reply) -> None:
        await reply.update(card(reply.t("cancelled"), accent=Accent.OVER))


async def _unknown(reply: Reply, *fields: str) -> None:
    raise Refused("unknown-button")
