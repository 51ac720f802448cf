"""The leaderboard and stats."""

import discord
from discord import app_commands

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
        which, caller = _which(reply, scope, Period(period), Order(by)), await self.caller(reply)
        page = await self.services.accounts.leaderboard(which, 0, PAGE_SIZE, caller.id)
        await reply.send(view=leaderboard_card(reply.t, which, page, reply.user_id), private=False)
        if page.own_is_hidden:
            await reply.say("leaderboard-hidden")

    @action(LeaderboardPage)
    async def turn_page(self, reply: Reply, turned: LeaderboardPage) -> None:
        which, viewer_id = _which(reply, turned.scope, turned.period, turned.order), reply.user_id
        page = await self.services.accounts.leaderboard(which, turned.page, PAGE_SIZE, viewer_id)
        view = leaderboard_card(reply.t, which, page, viewer_id)
        if viewer_id == turned.caller_id:
            await reply.update(view)
        else:  # a copy with their own place, which leaves the caller's page alone
            await reply.send(view=view, private=True)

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


def _which(reply: Reply, scope: str, period: Period, order: Order) -> Leaderboard:
    guild_id = reply.place.guild_id if scope == "server" else None
    return Leaderboard(guild_id or GLOBAL, period, order)


async def setup(bot: Transwordle) -> None:
    await bot.add_cog(RecordsCog(bot))
