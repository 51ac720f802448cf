"""The leaderboard and stats."""

import discord
from discord import app_commands, ui

from bot.client import Transwordle
from bot.cog import Cog, action, choices, command
from bot.play.refusal import Refused
from bot.store.standings import GLOBAL, Leaderboard, Order, Period
from bot.ui.actions import LeaderboardPage
from bot.ui.interaction.reply import Reply, display_name
from bot.ui.views.record_cards import PAGE_SIZE, leaderboard_card, stats_card


class RecordsCog(Cog):
    @command("leaderboard")
    @app_commands.choices(
        by=choices("order", Order),
        scope=choices("scope", ["server", "global"]),
        period=choices("period", Period),
    )
    async def leaderboard(
        self, reply: Reply, by: str = "wins", scope: str = "server", period: str = "all"
    ) -> None:
        await reply.send(view=await self._page(reply, scope, period, by, 0), private=False)

    @action(LeaderboardPage)
    async def turn_page(self, reply: Reply, turned: LeaderboardPage) -> None:
        view = await self._page(reply, turned.scope, turned.period, turned.order, turned.page)
        if reply.user_id == turned.caller_id:
            await reply.update(view)
        else:  # a copy with their own place, which leaves the caller's page alone
            await reply.send(view=view, private=True)

    async def _page(
        self, reply: Reply, scope: str, period: str, by: str, number: int
    ) -> ui.LayoutView:
        guild_id = reply.place.guild_id if scope == "server" else None
        board = Leaderboard(guild_id or GLOBAL, Period(period), Order(by))
        page = await self.services.accounts.leaderboard(board, number, PAGE_SIZE, reply.user_id)
        return leaderboard_card(reply.t, board, page, reply.user_id)

    @command("transwordle stats")
    async def stats(self, reply: Reply, player: discord.User | None = None) -> None:
        caller = reply.interaction.user
        user = player or caller
        if user.bot:
            raise Refused("stats-bot")
        stats = await self.services.accounts.stats(user.id, caller.id)
        viewer = None if user.id == caller.id else display_name(caller)
        modes, board_types = self.services.modes, self.renderer.board_types
        view = stats_card(reply.t, display_name(user), stats, viewer, modes, board_types)
        await reply.send(view=view, private=False)


async def setup(bot: Transwordle) -> None:
    await bot.add_cog(RecordsCog(bot))
