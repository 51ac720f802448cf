"""Handles a player's settings for the daily puzzle: time zone, listing and reminder."""

from bot.client import Transwordle
from bot.cog import Cog, action, require_offered
from bot.core.zones import read_zone_box
from bot.store.records import Player
from bot.store.reminders import Reminder
from bot.ui import actions
from bot.ui.discord_internals import Layout
from bot.ui.interaction.reply import Reply
from bot.ui.views.components import HOURS, note
from bot.ui.views.daily.panels import NO_REMINDER, daily_settings
from bot.ui.views.daily.reminder import reminder_notice
from bot.ui.views.zone_picker import zone_box, zone_confirmation, zone_menu


class DailySettingsCog(Cog):
    serves_the_banned = True  # so that they can stop their reminder

    def __init__(self, bot: Transwordle) -> None:
        super().__init__(bot)
        self.accounts = bot.core.accounts
        daily = bot.features.daily
        self.mode, self.days, self.reminders = daily.mode, daily.days, daily.reminders
        self.renderer.add_notice(Reminder, reminder_notice)

    @action(actions.OpenDailySettings)
    async def open(self, reply: Reply, _: actions.OpenDailySettings) -> None:
        await reply.send(view=await self._panel(reply, await self.caller(reply)), private=True)

    @action(actions.SetListed)
    async def set_listed(self, reply: Reply, switch: actions.SetListed) -> None:
        player = await self.caller(reply)
        await self.accounts.set_preferences(player, listed=switch.on)
        await self.mode.follow_listing(player)
        await self._show(reply, player)

    @action(actions.AskForZone)
    async def ask_for_zone(self, reply: Reply, asked: actions.AskForZone) -> None:
        owner = reply.place.server if asked.for_server else (await self.caller(reply)).preferences
        submit = actions.SetServerZone if asked.for_server else actions.SetZone
        await reply.show_modal(zone_box(reply.t, owner.zone, submit))

    @action(actions.SetZone)
    async def set_zone(self, reply: Reply, _: actions.SetZone) -> None:
        player, now = await self.caller(reply), self.bot.scheduler.now()
        found = await read_zone_box(reply.typed, player.preferences.zone, now)
        if found.needs_a_choice:
            view = zone_menu(reply.t, reply.typed, found, now, for_server=False)
            await reply.update_or_send(view)
        else:
            await self._change_zone(reply, player, found.zone)

    @action(actions.PickZone)
    async def pick_zone(self, reply: Reply, _: actions.PickZone) -> None:
        player, zone = await self.caller(reply), reply.chosen_zone
        await (self._change_zone(reply, player, zone) if zone else self._show(reply, player))

    @action(actions.SetReminder)
    async def set_reminder(self, reply: Reply, _: actions.SetReminder) -> None:
        player = await self.caller(reply)
        if require_offered(reply.chosen[0], [NO_REMINDER, *HOURS]) == NO_REMINDER:
            await self.reminders.stop(player.id)
        else:
            await self.reminders.set(player, int(reply.chosen[0]), reply.place)
        await self._show(reply, player)

    @action(actions.StopReminders)
    async def stop_reminders(self, reply: Reply, _: actions.StopReminders) -> None:
        await self.reminders.stop(reply.user_id)
        await reply.update(note(reply.t("reminder-stopped")))

    async def _change_zone(self, reply: Reply, player: Player, zone: str | None) -> None:
        await self.accounts.set_preferences(player, zone=zone)
        await self.reminders.replan(player.id)
        done = zone and zone_confirmation(reply.t, zone, self.bot.scheduler.now())
        await self._show(reply, player, done)

    async def _show(self, reply: Reply, player: Player, done: str | None = None) -> None:
        await reply.update_or_send(await self._panel(reply, player, done))

    async def _panel(self, reply: Reply, player: Player, done: str | None = None) -> Layout:
        reminder = await self.reminders.get(player.id)
        today = await self.days.of(player.id, reply.place.guild_id)
        return daily_settings(reply.t, player.preferences, today.zone, reminder, done)


async def setup(bot: Transwordle) -> None:
    await bot.add_cog(DailySettingsCog(bot))
