"""Handles the panel of server settings."""

from typing import Any

from discord import app_commands, ui

from bot.client import Transwordle
from bot.cog import Cog, action, command, require_offered, require_server_manager
from bot.ui import actions
from bot.ui.interaction.reply import Reply
from bot.ui.views.components import confirmation, note
from bot.ui.views.panels import SERVER_SWITCHES, admin_panel


class AdminCog(Cog):
    serves_the_banned = True

    def __init__(self, bot: Transwordle) -> None:
        super().__init__(bot)
        self.servers = bot.core.servers
        self.resets = bot.features.leaderboards.resets

    @command("transwordle-admin")
    @app_commands.default_permissions(manage_guild=True)
    @app_commands.allowed_installs(guilds=True, users=False)
    @app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)
    async def admin(self, reply: Reply) -> None:
        await reply.send(view=await self._panel(reply), private=True)

    @action(actions.SetServerSwitch)
    async def switch(self, reply: Reply, switch: actions.SetServerSwitch) -> None:
        await self._change(reply, **{require_offered(switch.setting, SERVER_SWITCHES): switch.on})

    @action(actions.SetChannels)
    async def choose_channels(self, reply: Reply, _: actions.SetChannels) -> None:
        await self._change(reply, channels=tuple(map(int, reply.chosen)))

    @action(actions.SetServerLanguage)
    async def choose_language(self, reply: Reply, _: actions.SetServerLanguage) -> None:
        await self._change(reply, language=reply.chosen_language)

    @action(actions.SetLookingRole)
    async def choose_role(self, reply: Reply, _: actions.SetLookingRole) -> None:
        role_id = reply.chosen_number
        await self._change(reply, looking_role_id=role_id)
        guild_id = require_server_manager(reply)
        if role_id and not await self.bot.server_facts.can_ping(guild_id, role_id, None):
            await reply.say("role-cannot-be-pinged")

    @action(actions.SetHostRole)
    async def choose_host_role(self, reply: Reply, _: actions.SetHostRole) -> None:
        await self._change(reply, host_role_id=reply.chosen_number)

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

    async def _panel(self, reply: Reply) -> ui.LayoutView:
        guild_id = require_server_manager(reply)
        server, existing = self.servers[guild_id], self.bot.server_facts.existing_role
        shown = server._replace(
            looking_role_id=await existing(guild_id, server.looking_role_id),
            host_role_id=await existing(guild_id, server.host_role_id),
        )
        return admin_panel(reply.t, shown, len(await self.bot.features.bans.too_lucky_in(guild_id)))


async def setup(bot: Transwordle) -> None:
    await bot.add_cog(AdminCog(bot))
