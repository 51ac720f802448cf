"""Handles the panels for a server's morning post, time zone and weekly event."""

from collections.abc import Container
from typing import Any

from bot.client import Transwordle
from bot.cog import Cog, action, require_offered, require_server_manager
from bot.core.zones import UTC, read_zone_box
from bot.features.daily.morning_posts import MorningPost
from bot.features.tournaments.weekly_event import LENGTHS
from bot.ui import actions
from bot.ui.discord_internals import Layout
from bot.ui.interaction.reply import Reply
from bot.ui.views.daily.morning_post import morning_post
from bot.ui.views.schedules.panels import morning_panel, weekly_panel
from bot.ui.views.zone_picker import zone_confirmation, zone_menu

_WEEKLY_CHOICES: dict[str, Container[object]] = {
    "format": LENGTHS,
    "weekday": range(7),
    "hour": range(24),
}


class SchedulesCog(Cog):
    def __init__(self, bot: Transwordle) -> None:
        super().__init__(bot)
        self.servers = bot.core.servers
        self.mornings, self.weekly = bot.features.daily.mornings, bot.features.tournaments.weekly
        self.renderer.add_notice(MorningPost, morning_post)

    @action(actions.OpenMorning)
    async def open_morning(self, reply: Reply, _: actions.OpenMorning) -> None:
        await reply.send(view=await self._morning_panel(reply), private=True)

    @action(actions.SetMorningChannel)
    async def set_morning_channel(self, reply: Reply, _: actions.SetMorningChannel) -> None:
        await self._change_morning(reply, channel_id=reply.chosen_number)
        await self._preview(reply)

    @action(actions.SetMorningHour)
    async def set_morning_hour(self, reply: Reply, _: actions.SetMorningHour) -> None:
        await self._change_morning(reply, hour=require_offered(reply.chosen_number, range(24)))

    @action(actions.SetMorningRole)
    async def set_morning_role(self, reply: Reply, _: actions.SetMorningRole) -> None:
        await self._change_morning(reply, role_id=reply.chosen_number)

    @action(actions.SwitchMorning)
    async def switch_morning(self, reply: Reply, switch: actions.SwitchMorning) -> None:
        await self.mornings.switch(require_server_manager(reply), switch.on, reply.language)
        await reply.update(await self._morning_panel(reply))

    @action(actions.PreviewMorning)
    async def preview_morning(self, reply: Reply, _: actions.PreviewMorning) -> None:
        await self._preview(reply)

    @action(actions.SetServerZone)
    async def set_zone(self, reply: Reply, _: actions.SetServerZone) -> None:
        current, now = self.servers[require_server_manager(reply)].zone, self.bot.scheduler.now()
        found = await read_zone_box(reply.typed, current, now)
        if found.needs_a_choice:
            await reply.update_or_send(zone_menu(reply.t, reply.typed, found, now, for_server=True))
        else:
            await self._change_zone(reply, found.zone)

    @action(actions.PickServerZone)
    async def pick_zone(self, reply: Reply, _: actions.PickServerZone) -> None:
        if zone := reply.chosen_zone:
            await self._change_zone(reply, zone)
        else:
            await reply.update(await self._morning_panel(reply))

    @action(actions.OpenWeekly)
    async def open_weekly(self, reply: Reply, _: actions.OpenWeekly) -> None:
        await reply.send(view=await self._weekly_panel(reply), private=True)

    @action(actions.SetWeekly)
    async def set_weekly(self, reply: Reply, chosen: actions.SetWeekly) -> None:
        guild_id, setting = require_server_manager(reply), chosen.setting
        value = next(iter(reply.chosen), None) if setting == "format" else reply.chosen_number
        if setting not in ("channel_id", "role_id"):
            require_offered(value, _WEEKLY_CHOICES.get(setting, ()))
        await self.weekly.change(guild_id, **{setting: value})
        await reply.update(await self._weekly_panel(reply))

    @action(actions.SwitchWeekly)
    async def switch_weekly(self, reply: Reply, switch: actions.SwitchWeekly) -> None:
        await self.weekly.switch(require_server_manager(reply), switch.on, reply.language)
        await reply.update(await self._weekly_panel(reply))

    async def _change_morning(self, reply: Reply, **changes: Any) -> None:
        await self.mornings.change(require_server_manager(reply), **changes)
        await reply.update(await self._morning_panel(reply))

    async def _change_zone(self, reply: Reply, zone: str | None) -> None:
        await self.servers.change(require_server_manager(reply), zone=zone)
        done = zone_confirmation(reply.t, zone or UTC, self.bot.scheduler.now())
        await reply.update_or_send(await self._morning_panel(reply, done))

    async def _preview(self, reply: Reply) -> None:
        guild_id = require_server_manager(reply)
        post = await self.mornings.preview(guild_id, reply.language)
        is_off = (await self.mornings.get(guild_id)).on_since is None
        label = reply.t("morning-preview-off" if is_off else "morning-preview")
        await reply.send(view=morning_post(post, label), private=True)

    async def _morning_panel(self, reply: Reply, done: str | None = None) -> Layout:
        status = await self.mornings.status(require_server_manager(reply))
        return morning_panel(reply.t, status, self.mornings.zone(status.schedule), done)

    async def _weekly_panel(self, reply: Reply) -> Layout:
        status = await self.weekly.status(require_server_manager(reply))
        return weekly_panel(reply.t, status, self.weekly.zone(status.schedule))


async def setup(bot: Transwordle) -> None:
    await bot.add_cog(SchedulesCog(bot))
