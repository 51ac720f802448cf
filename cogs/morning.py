"""Handles the panel that sets up a server's morning post."""

from typing import Any

from discord import ui

from bot.client import Transwordle
from bot.cog import Cog, action, can_ping, posting_obstacle, require_server_manager, require_usable
from bot.core.zones import read_zone_box
from bot.store.mornings import Morning
from bot.ui import actions
from bot.ui.interaction.reply import Reply
from bot.ui.views.daily.morning_post import morning_post
from bot.ui.views.daily.panels import morning_panel
from bot.ui.views.zone_picker import zone_menu


class MorningCog(Cog):
    def __init__(self, bot: Transwordle) -> None:
        super().__init__(bot)
        self.servers, self.mornings = bot.core.servers, bot.features.daily.mornings

    @action(actions.OpenMorning)
    async def open(self, reply: Reply, _: actions.OpenMorning) -> None:
        morning = await self.mornings.get(require_server_manager(reply))
        await reply.send(view=self._panel(reply, morning), private=True)

    @action(actions.SetMorningChannel)
    async def set_channel(self, reply: Reply, _: actions.SetMorningChannel) -> None:
        channel_id = int(reply.chosen[0])
        require_usable(reply, channel_id)
        await self._preview(reply, await self._change(reply, channel_id=channel_id))

    @action(actions.SetMorningHour)
    async def set_hour(self, reply: Reply, _: actions.SetMorningHour) -> None:
        await self._change(reply, hour=int(reply.chosen[0]))

    @action(actions.SetMorningRole)
    async def set_role(self, reply: Reply, _: actions.SetMorningRole) -> None:
        await self._change(reply, role_id=next(map(int, reply.chosen), None))

    @action(actions.SetServerZone)
    async def set_zone(self, reply: Reply, _: actions.SetServerZone) -> None:
        current, now = self.servers[require_server_manager(reply)].zone, self.bot.scheduler.now()
        found = await read_zone_box(reply.typed, current, now)
        if found.needs_a_choice:
            await reply.update_or_send(zone_menu(reply.t, reply.typed, found, now, for_server=True))
        else:
            await self.servers.change(require_server_manager(reply), zone=found.zone)
            await self._change(reply)

    @action(actions.PickServerZone)
    async def pick_zone(self, reply: Reply, _: actions.PickServerZone) -> None:
        if zone := reply.chosen_zone:
            await self.servers.change(require_server_manager(reply), zone=zone)
        await self._change(reply)

    @action(actions.SwitchMorning)
    async def switch(self, reply: Reply, switch: actions.SwitchMorning) -> None:
        if switch.on:
            morning = await self.mornings.get(require_server_manager(reply))
            require_usable(reply, morning.channel_id)
        await self._change(reply, on=switch.on)

    @action(actions.PreviewMorning)
    async def preview(self, reply: Reply, _: actions.PreviewMorning) -> None:
        morning = await self.mornings.get(require_server_manager(reply))
        await self._preview(reply, morning._replace(language=_language(reply)))

    async def _change(self, reply: Reply, **changes: Any) -> Morning:
        guild_id, language = require_server_manager(reply), _language(reply)
        morning = await self.mornings.change(guild_id, language=language, **changes)
        await reply.update_or_send(self._panel(reply, morning))
        return morning

    async def _preview(self, reply: Reply, morning: Morning) -> None:
        digest = await self.mornings.preview(morning)
        await reply.send(view=morning_post(morning, digest), private=True)

    def _panel(self, reply: Reply, morning: Morning) -> ui.LayoutView:
        warning = None
        if morning.channel_id and (obstacle := posting_obstacle(reply, morning.channel_id)):
            warning = f"⚠️ {reply.words(obstacle.reason, **obstacle.details)}"
        elif not can_ping(
            self.bot.get_guild(morning.guild_id), morning.role_id, morning.channel_id
        ):
            warning = f"⚠️ {reply.t('role-cannot-be-pinged')}"
        zone = self.servers[morning.guild_id].zone
        return morning_panel(reply.t, morning, zone, self.mornings.next_at(morning), warning)


def _language(reply: Reply) -> str:
    return reply.place.server.language or reply.language


async def setup(bot: Transwordle) -> None:
    await bot.add_cog(MorningCog(bot))
