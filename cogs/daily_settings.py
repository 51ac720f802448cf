"""Handles a player's settings for the daily puzzle: time zone, listing and reminder."""

from discord import ui

from bot.client import Transwordle
from bot.cog import Cog, action
from bot.core.days import read_zone
from bot.store.records import Player
from bot.ui import actions
from bot.ui.interaction.reply import Reply
from bot.ui.views.components import note
from bot.ui.views.daily.panels import NO_REMINDER, daily_settings, zone_box


class DailySettingsCog(Cog):
    def __init__(self, bot: Transwordle) -> None:
        super().__init__(bot)
        self.accounts = bot.core.accounts
        self.reminders, self.tables = bot.features.daily.reminders, bot.features.daily.tables

    @action(actions.OpenDailySettings)
    async def open(self, reply: Reply, _: actions.OpenDailySettings) -> None:
        await reply.send(view=await self._panel(reply, await self.caller(reply)), private=True)

    @action(actions.SetListed)
    async def set_listed(self, reply: Reply, switch: actions.SetListed) -> None:
        player = await self.caller(reply)
        await self.accounts.set_preferences(player, listed=switch.on)
        await self.tables.follow_listing(player)
        await self._show(reply, player)

    @action(actions.AskForZone)
    async def ask_for_zone(self, reply: Reply, asked: actions.AskForZone) -> None:
        submit = actions.SetServerZone() if asked.for_server else actions.SetZone()
        await reply.show_modal(zone_box(reply.t, submit))

    @action(actions.SetZone)
    async def set_zone(self, reply: Reply, _: actions.SetZone) -> None:
        player, reminders = await self.caller(reply), self.reminders
        await self.accounts.set_preferences(player, zone=read_zone(reply.typed))
        if reminder := await reminders.get(player.id):
            await reminders.set(player, reminder.hour, reminder.language)
        await self._show(reply, player)

    @action(actions.SetReminder)
    async def set_reminder(self, reply: Reply, _: actions.SetReminder) -> None:
        player = await self.caller(reply)
        if reply.chosen[0] == NO_REMINDER:
            await self.reminders.stop(player.id)
        else:
            # A reminder comes by DM, where no server's zone applies.
            if not player.preferences.zone and reply.place.server.zone:
                await self.accounts.set_preferences(player, zone=reply.place.server.zone)
            await self.reminders.set(player, int(reply.chosen[0]), reply.language)
        await self._show(reply, player)

    @action(actions.StopReminders)
    async def stop_reminders(self, reply: Reply, _: actions.StopReminders) -> None:
        await self.reminders.stop(reply.user_id)
        await reply.update(note(reply.t("reminder-stopped")))

    async def _show(self, reply: Reply, player: Player) -> None:
        await reply.update_or_send(await self._panel(reply, player))

    async def _panel(self, reply: Reply, player: Player) -> ui.LayoutView:
        reminder = await self.reminders.get(player.id)
        return daily_settings(reply.t, player.preferences, reply.place.server.zone, reminder)


async def setup(bot: Transwordle) -> None:
    await bot.add_cog(DailySettingsCog(bot))
