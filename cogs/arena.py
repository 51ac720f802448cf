"""Handles arenas, and a server's weekly one."""

from discord import ui
from discord.app_commands import Range

from bot.client import Transwordle
from bot.cog import (
    Cog,
    action,
    can_ping,
    command,
    language_option,
    require_server_manager,
    require_usable,
)
from bot.features.tournaments.arena import DEFAULT_MINUTES
from bot.store.weekly import Weekly
from bot.ui import actions
from bot.ui.interaction.reply import Reply
from bot.ui.views.tournaments.arena import ArenaBoard, weekly_panel
from cogs.tournaments import open_lobby


class ArenaCog(Cog):
    def __init__(self, bot: Transwordle) -> None:
        super().__init__(bot)
        self.format = bot.features.tournaments.arena
        self.directory = bot.features.tournaments.directory
        self.weekly = bot.features.tournaments.weekly
        self.renderer.add_board(self.format.kind, ArenaBoard)

    @command("transwordle arena")
    @language_option
    async def arena(
        self,
        reply: Reply,
        minutes: Range[int, 1, 120] = DEFAULT_MINUTES,
        starts_in: Range[int, 0, 1440] | None = None,
        language: str | None = None,
    ) -> None:
        starts_at = None if starts_in is None else self.bot.scheduler.now() + 60 * starts_in
        await open_lobby(self, reply, self.format, language, minutes, starts_at)

    @action(actions.StartArena)
    async def start(self, reply: Reply, start: actions.StartArena) -> None:
        await self.arena(reply, start.minutes, language=start.language or None)

    @action(actions.Watch)
    async def watch(self, reply: Reply, watch: actions.Watch) -> None:
        match = self.format.leaders_game(await self.directory.get(watch.tournament_id))
        await self.delivery.show_copy(reply, match, await self.caller(reply))

    @action(actions.OpenWeekly)
    async def open_weekly(self, reply: Reply, _: actions.OpenWeekly) -> None:
        arena = await self.weekly.get(require_server_manager(reply))
        await reply.send(view=self._panel(reply, arena), private=True)

    @action(actions.SetWeekly)
    async def set_weekly(self, reply: Reply, chosen: actions.SetWeekly) -> None:
        guild_id, value = require_server_manager(reply), next(map(int, reply.chosen), None)
        if chosen.setting == "channel_id":
            require_usable(reply, value)
        arena = await self.weekly.change(guild_id, **{chosen.setting: value})
        await reply.update(self._panel(reply, arena))
        if not can_ping(self.bot.get_guild(guild_id), arena.role_id, arena.channel_id):
            await reply.say("role-cannot-be-pinged")

    @action(actions.SwitchWeekly)
    async def switch_weekly(self, reply: Reply, switch: actions.SwitchWeekly) -> None:
        weekly, guild_id = self.weekly, require_server_manager(reply)
        if switch.on:
            require_usable(reply, (await weekly.get(guild_id)).channel_id)
        arena = await weekly.change(guild_id, is_on=switch.on, language=reply.language)
        await reply.update(self._panel(reply, arena))

    def _panel(self, reply: Reply, arena: Weekly) -> ui.LayoutView:
        start = self.weekly.next_start(arena)
        return weekly_panel(reply.t, arena, reply.place.server.zone, start)


async def setup(bot: Transwordle) -> None:
    await bot.add_cog(ArenaCog(bot))
