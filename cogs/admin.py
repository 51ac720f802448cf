"""Handles the panel of server settings."""

from typing import Any

from discord import app_commands

from bot.client import Transwordle
from bot.cog import Cog, action, command, require_offered, require_server_manager
from bot.core.refusal import Refused
from bot.core.roles import RoleObstacle
from bot.ui import actions
from bot.ui.discord_internals import Layout
from bot.ui.interaction.reply import Reply
from bot.ui.views import admin_panel
from bot.ui.views.components import confirmation, note
from cogs.languages import offer_servers_language


class AdminCog(Cog):
    serves_the_banned = True

    def __init__(self, bot: Transwordle) -> None:
        super().__init__(bot)
        self.servers = bot.core.servers
        self.resets = bot.features.leaderboards.resets
        self.champions = bot.features.champions

    @command("transwordle-admin")
    @app_commands.default_permissions(manage_guild=True)
    @app_commands.allowed_installs(guilds=True, users=False)
    @app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)
    async def admin(self, reply: Reply) -> None:
        await reply.send(view=await self._page(reply, "front"), private=True)
        await offer_servers_language(self, reply)

    @action(actions.AdminPage)
    async def turn_page(self, reply: Reply, turned: actions.AdminPage) -> None:
        await reply.update(await self._page(reply, turned.page))

    @action(actions.SetServerSwitch)
    async def switch(self, reply: Reply, switch: actions.SetServerSwitch) -> None:
        setting = require_offered(switch.setting, admin_panel.SERVER_SWITCHES)
        await self._change(reply, "games", **{setting: switch.on})

    @action(actions.SetChannels)
    async def choose_channels(self, reply: Reply, _: actions.SetChannels) -> None:
        await self._change(reply, "front", channels=tuple(map(int, reply.chosen)))

    @action(actions.SetServerLanguage)
    async def choose_language(self, reply: Reply, _: actions.SetServerLanguage) -> None:
        await self._change(reply, "front", language=reply.chosen_language)

    @action(actions.SetLookingRole)
    async def choose_role(self, reply: Reply, _: actions.SetLookingRole) -> None:
        guild_id, role_id = require_server_manager(reply), reply.chosen_number
        await self._change(reply, "roles", looking_role_id=role_id)
        if role_id and not await self.bot.server_facts.can_ping(guild_id, role_id, None):
            await reply.say("role-cannot-be-pinged")

    @action(actions.SetHostRole)
    async def choose_host_role(self, reply: Reply, _: actions.SetHostRole) -> None:
        await self._change(reply, "roles", host_role_id=reply.chosen_number)

    @action(actions.SetChampionRole)
    async def choose_champion_role(self, reply: Reply, _: actions.SetChampionRole) -> None:
        guild_id, role_id = require_server_manager(reply), reply.chosen_number
        if role_id:
            roles = self.champions.roles
            obstacle = await roles.obstacle(guild_id, role_id)
            if obstacle in (RoleObstacle.UNSUITABLE, RoleObstacle.POWERFUL, RoleObstacle.UNCHECKED):
                raise Refused(f"champion-{obstacle}")
            if not await roles.could_give(guild_id, reply.user_id, role_id):
                raise Refused("champion-not-yours")
        await self.champions.choose_role(guild_id, role_id)
        await reply.update(await self._page(reply, "roles"))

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

    async def _change(self, reply: Reply, page: str, **changes: Any) -> None:
        await self.servers.change(require_server_manager(reply), **changes)
        await reply.update(await self._page(reply, page))

    async def _page(self, reply: Reply, page: str) -> Layout:
        t, guild_id = reply.t, require_server_manager(reply)
        server = self.servers[guild_id]
        if page == "games":
            return admin_panel.games_page(t, server)
        if page != "roles":
            too_lucky = await self.bot.features.bans.too_lucky_in(guild_id)
            return admin_panel.front_page(t, server, len(too_lucky))
        existing = self.bot.server_facts.existing_role
        champion = await existing(guild_id, server.champion_role_id)
        shown = server._replace(
            looking_role_id=await existing(guild_id, server.looking_role_id),
            host_role_id=await existing(guild_id, server.host_role_id),
            champion_role_id=champion,
        )
        obstacle = await self.champions.roles.obstacle(guild_id, champion) if champion else None
        return admin_panel.roles_page(t, shown, obstacle)


async def setup(bot: Transwordle) -> None:
    await bot.add_cog(AdminCog(bot))
