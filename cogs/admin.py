"""Handles the panel of server settings."""

from typing import Any

from discord import app_commands, ui

from bot.client import Transwordle
from bot.cog import Cog, action, command, require_server_manager
from bot.store.periods import Period
from bot.store.standings import Leaderboard, Order
from bot.ui import actions
from bot.ui.interaction.reply import Reply
from bot.ui.views.components import confirmation, note
from bot.ui.views.panels import admin_panel, hidden_name


class AdminCog(Cog):
    def __init__(self, bot: Transwordle) -> None:
        super().__init__(bot)
        self.servers = bot.core.servers
        self.records = bot.features.leaderboards.records
        self.resets = bot.features.leaderboards.resets

    @command("transwordle-admin")
    @app_commands.default_permissions(manage_guild=True)
    @app_commands.allowed_installs(guilds=True, users=False)
    @app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)
    async def admin(self, reply: Reply) -> None:
        await reply.send(view=await self._panel(reply), private=True)

    @action(actions.SetServerSwitch)
    async def switch(self, reply: Reply, switch: actions.SetServerSwitch) -> None:
        await self._change(reply, **{switch.setting: switch.on})

    @action(actions.SetChannels)
    async def choose_channels(self, reply: Reply, _: actions.SetChannels) -> None:
        await self._change(reply, channels=tuple(map(int, reply.chosen)))

    @action(actions.SetServerLanguage)
    async def choose_language(self, reply: Reply, _: actions.SetServerLanguage) -> None:
        await self._change(reply, language=reply.chosen_language)

    @action(actions.SetLookingRole)
    async def choose_role(self, reply: Reply, _: actions.SetLookingRole) -> None:
        role_id = next(map(int, reply.chosen), None)
        await self._change(reply, looking_role_id=role_id)
        guild_id = require_server_manager(reply)
        if role_id and not await self.bot.server_facts.can_ping(guild_id, role_id, None):
            await reply.say("role-cannot-be-pinged")

    @action(actions.HidePlayer)
    async def hide(self, reply: Reply, hide: actions.HidePlayer) -> None:
        servers, guild_id, player_id = (
            self.servers,
            require_server_manager(reply),
            int(reply.chosen[0]),
        )
        if hide.hidden:
            await servers.hide(guild_id, player_id, reply.chosen_name(player_id))
        name = hidden_name(player_id, (await servers.hidden_players(guild_id)).get(player_id))
        if not hide.hidden:
            await servers.show(guild_id, player_id)
        done = reply.t("admin-now-hidden" if hide.hidden else "admin-now-shown", name=name)
        await reply.update(await self._panel(reply, done))

    @action(actions.AskToReset)
    async def ask_to_reset(self, reply: Reply, _: actions.AskToReset) -> None:
        require_server_manager(reply)
        t = reply.t
        view = confirmation(t, t("reset-question"), t("button-reset"), actions.Reset())
        await reply.send(view=view, private=True)

    @action(actions.Reset)
    async def reset(self, reply: Reply, _: actions.Reset) -> None:
        await self.resets.reset(require_server_manager(reply))
        await reply.update(note(reply.t("reset-done")))

    async def _change(self, reply: Reply, **changes: Any) -> None:
        await self.servers.change(require_server_manager(reply), **changes)
        await reply.update(await self._panel(reply))

    async def _panel(self, reply: Reply, done: str | None = None) -> ui.LayoutView:
        guild_id = require_server_manager(reply)
        board = Leaderboard(guild_id, Period.ALL, Order.WINS)
        leaders = await self.records.leaderboard(board, 0, 25, reply.user_id)
        hidden = await self.servers.hidden_players(guild_id)
        server = self.servers[guild_id]
        role_id = await self.bot.server_facts.existing_role(guild_id, server.looking_role_id)
        shown = server._replace(looking_role_id=role_id)
        return admin_panel(reply.t, shown, leaders.standings, hidden, done)


async def setup(bot: Transwordle) -> None:
    await bot.add_cog(AdminCog(bot))
