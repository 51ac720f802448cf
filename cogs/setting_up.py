"""Leads an admin from the welcome through channel, time zone and hour to a preview."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.client import Transwordle
from bot.cog import Cog, action, require_offered, require_server_manager
from bot.core.refusal import Refused
from bot.core.zones import GENERAL_MENU, UTC, read_zone_box
from bot.ui import actions
from bot.ui.interaction.reply import Reply
from bot.ui.views.components import button
from bot.ui.views.daily.morning_post import morning_post
from bot.ui.views.schedules.setting_up import channel_question, hour_question, zone_question
from bot.ui.views.zone_picker import zone_box


class SettingUpCog(Cog):
    def __init__(self, bot: Transwordle) -> None:
        super().__init__(bot)
        self.servers, self.mornings = bot.core.servers, bot.features.daily.mornings

    @action(actions.SetUp)
    async def begin(self, reply: Reply, _: actions.SetUp) -> None:
        if (await self.mornings.get(require_server_manager(reply))).on_since is not None:
            raise Refused("set-up-done")  # each answer would change it at once, with no preview
        await reply.send(view=channel_question(reply.t), private=True)

    @action(actions.SetUpStep)
    async def answer(self, reply: Reply, answered: actions.SetUpStep) -> None:
        guild_id = require_server_manager(reply)
        if answered.step == "channel":
            await self.mornings.change(guild_id, channel_id=reply.chosen_number)
            await self._ask_for_zone(reply, GENERAL_MENU)
        elif answered.step == "zone":
            await self._take_zone(reply, reply.chosen_zone or reply.place.server.zone)
        else:
            await self.mornings.change(
                guild_id, hour=require_offered(reply.chosen_number, range(24))
            )
            post = await self.mornings.preview(guild_id, reply.language)
            turn_on = button(
                reply.t("button-turn-on"), actions.SwitchMorning(True), ButtonStyle.success
            )
            await reply.update(morning_post(post, reply.t("morning-preview"), turn_on))

    @action(actions.AskForSetUpZone)
    async def open_zone_box(self, reply: Reply, _: actions.AskForSetUpZone) -> None:
        await reply.show_modal(zone_box(reply.t, reply.place.server.zone, actions.SetUpZone))

    @action(actions.SetUpZone)
    async def read_zone(self, reply: Reply, _: actions.SetUpZone) -> None:
        current = self.servers[require_server_manager(reply)].zone
        found = await read_zone_box(reply.typed, current, self.bot.scheduler.now())
        if found.needs_a_choice:
            await self._ask_for_zone(reply, found.zones)
            await reply.say("zone-ambiguous" if found.known else "zone-unknown", typed=reply.typed)
        else:
            await self._take_zone(reply, found.zone)

    async def _ask_for_zone(self, reply: Reply, zones: Sequence[str]) -> None:
        current, now = reply.place.server.zone or UTC, self.bot.scheduler.now()
        await reply.update_or_send(zone_question(reply.t, zones, current, now))

    async def _take_zone(self, reply: Reply, zone: str | None) -> None:
        await self.servers.change(require_server_manager(reply), zone=zone)
        await reply.update_or_send(hour_question(reply.t, zone or UTC, self.bot.scheduler.now()))


async def setup(bot: Transwordle) -> None:
    await bot.add_cog(SettingUpCog(bot))
