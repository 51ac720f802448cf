"""The leaderboard and stats."""

import discord
from discord import app_commands, ui

from bot.play.refusal import Refused
from bot.store.standings import GLOBAL, Board, Order, Period
from bot.ui.components import Action
from bot.ui.record_cards import PAGE_SIZE, leaderboard_card, stats_card
from bot.ui.reply import Reply, display_name
from cogs.base import Feature, action, choices, command


class Records(Feature):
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

    @action(Action.LEADERBOARD_PAGE)
    async def turn_page(
        self, reply: Reply, caller: str, scope: str, period: str, by: str, page: str, _: str
    ) -> None:
        view = await self._page(reply, scope, period, by, int(page))
        if reply.user_id == int(caller):
            await reply.update(view)
        else:  # a copy with their own place, which leaves the caller's page alone
            await reply.send(view=view, private=True)

    async def _page(
        self, reply: Reply, scope: str, period: str, by: str, number: int
    ) -> ui.LayoutView:
        guild_id = reply.place.guild_id if scope == "server" else None
        board = Board(guild_id or GLOBAL, Period(period), Order(by))
        page = await self.play.accounts.leaderboard(board, number, PAGE_SIZE, reply.user_id)
        return leaderboard_card(reply.t, board, page, reply.user_id)

    @command("transwordle stats")
    async def stats(self, reply: Reply, player: discord.User | None = None) -> None:
        caller = reply.interaction.user
        user = player or caller
        if user.bot:
            raise Refused("stats-bot")
        stats = await self.play.accounts.stats(user.id, caller.id)
        viewer = None if user.id == caller.id else display_name(caller)
        await reply.send(view=stats_card(reply.t, display_name(user), stats, viewer), private=False)
