"""Help, settings and privacy."""

import asyncio
import gzip
import io
import json

import discord
from discord import ui

from bot.store.records import Player
from bot.ui import panels
from bot.ui.components import Accent, Action, card, confirmation
from bot.ui.grid import Look
from bot.ui.reply import Reply
from cogs.base import Feature, action, command


class Personal(Feature):
    @command("transwordle help")
    async def help(self, reply: Reply) -> None:
        look = self._look(reply, await self.caller(reply))
        view = panels.help_panel(reply.t, look, self.play.context.tuning.turn_seconds)
        await reply.send(view=view, private=True)

    @command("transwordle settings")
    async def settings(self, reply: Reply) -> None:
        await reply.send(view=self._settings(reply, await self.caller(reply)), private=True)

    @action(Action.SETTING)
    async def switch(self, reply: Reply, name: str, value: str) -> None:
        await self._change(reply, **{name: value == "1"})

    @action(Action.SETTING_LANGUAGE)
    async def choose_language(self, reply: Reply) -> None:
        await self._change(reply, language=reply.chosen_language)

    async def _change(self, reply: Reply, **changes: object) -> None:
        player = await self.caller(reply)
        await self.play.accounts.set_preferences(player, **changes)
        await reply.update(self._settings(reply, player))

    def _settings(self, reply: Reply, player: Player) -> ui.LayoutView:
        return panels.settings_panel(reply.t, player.preferences, self._look(reply, player))

    def _look(self, reply: Reply, player: Player) -> Look:
        return Look.of(self.app.tiles, reply.language, player.preferences)

    @command("transwordle privacy")
    async def privacy(self, reply: Reply) -> None:
        await reply.send(view=panels.privacy_panel(reply.t, self.app.policy_url), private=True)

    @action(Action.EXPORT)
    async def export(self, reply: Reply) -> None:
        data = await self.play.accounts.export(reply.user_id)
        file = await asyncio.to_thread(_as_file, data, reply.interaction.filesize_limit)
        await reply.send(content=reply.t("export-ready"), file=file, private=True)

    @action(Action.ERASE)
    async def ask_to_erase(self, reply: Reply) -> None:
        t = reply.t
        await reply.update(
            confirmation(t, t("erase-question"), t("button-erase"), Action.ERASE_CONFIRMED)
        )

    @action(Action.ERASE_CONFIRMED)
    async def erase(self, reply: Reply) -> None:
        await self.play.accounts.erase(await self.caller(reply))
        await reply.update(card(reply.t("erase-done"), accent=Accent.OVER))


def _as_file(data: object, limit: int) -> discord.File:
    content, name = json.dumps(data, ensure_ascii=False, indent=1).encode(), "transwordle.json"
    if len(content) > limit:
        content, name = gzip.compress(content), f"{name}.gz"
    return discord.File(io.BytesIO(content), name)
