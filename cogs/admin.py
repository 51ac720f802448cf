"""Server settings."""

from typing import Any

from discord import app_commands, ui

from bot.play.refusal import Refused
from bot.store.standings import Board, Order, Period
from bot.ui.components import Accent, Action, card, confirmation
from bot.ui.panels import admin_panel
from bot.ui.reply import Reply
from cogs.base import Feature, action, command


class Admin(Feature):
    @command("transwordle-admin")
    @app_commands.default_permissions(manage_guild=True)
    @app_commands.allowed_installs(guilds=True, users=False)
    @app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)
    async def admin(self, reply: Reply) -> None:
        await reply.send(view=await self._panel(reply), private=True)

    @action(Action.ADMIN_SETTING)
    async def switch(self, reply: Reply, name: str, value: str) -> None:
        await self._change(reply, **{name: value == "1"})

    @action(Action.ADMIN_CHANNELS)
    async def choose_channels(self, reply: Reply, _: str) -> None:
        await self._change(reply, channels=tuple(map(int, reply.chosen)))

    @action(Action.ADMIN_LANGUAGE)
    async def choose_language(self, reply: Reply) -> None:
        await self._change(reply, language=reply.chosen_language)

    @action(Action.ADMIN_HIDE)
    async def hide(self, reply: Reply, hidden: str, _: str) -> None:
        await self.play.servers.set_hidden(_managed(reply), int(reply.chosen[0]), hidden == "1")
        await reply.update(await self._panel(reply))

    @action(Action.ADMIN_RESET)
    async def ask_to_reset(self, reply: Reply) -> None:
        _managed(reply)
        t = reply.t
        view = confirmation(t, t("reset-question"), t("button-reset"), Action.ADMIN_RESET_CONFIRMED)
        await reply.send(view=view, private=True)

    @action(Action.ADMIN_RESET_CONFIRMED)
    async def reset(self, reply: Reply) -> None:
        await self.play.servers.reset_leaderboard(_managed(reply))
        await reply.update(card(reply.t("reset-done"), accent=Accent.OVER))

    async def _change(self, reply: Reply, **changes: Any) -> None:
        await self.play.servers.change(_managed(reply), **changes)
        await reply.update(await self._panel(reply))

    async def _panel(self, reply: Reply) -> ui.LayoutView:
        guild_id = _managed(reply)
        board = Board(guild_id, Period.ALL, Order.WINS)
        leaders = await self.play.accounts.leaderboard(board, 0, 25, reply.user_id)
        hidden = await self.play.servers.hidden_players(guild_id)
        return admin_panel(reply.t, self.play.servers[guild_id], leaders.standings, hidden)


def _managed(reply: Reply) -> int:
    """The server's id. Checked at every click: Discord's own check can be overridden."""
    guild_id, permissions = reply.interaction.guild_id, reply.interaction.permissions
    if guild_id is None or not (permissions.manage_guild or permissions.administrator):
        raise Refused("admin-only")
    return guild_id
