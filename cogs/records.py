"""Shows the leaderboards and stats."""

from dataclasses import replace

import discord
from discord import app_commands

from bot.client import Transwordle
from bot.cog import Cog, action, choices, command
from bot.core.days import day_in
from bot.core.refusal import Refused
from bot.core.zones import UTC
from bot.features.daily.tables import DailyTable
from bot.store.periods import Period
from bot.store.podiums import Contest
from bot.store.standings import GLOBAL, Leaderboard, Order
from bot.store.training_scores import Discipline, ScorePage
from bot.ui.actions import DailyTablePage, LeaderboardPage, PodiumPage, TrainingPage
from bot.ui.discord_internals import Layout
from bot.ui.interaction.reply import Reply
from bot.ui.views.daily.table import PODIUMS_A_PAGE, daily_leaders, daily_table_card, podiums_card
from bot.ui.views.leaderboards.cards import PAGE_SIZE, leaderboard_card, stats_card
from bot.ui.views.training.records import training_stats, training_table


class RecordsCog(Cog):
    def __init__(self, bot: Transwordle) -> None:
        super().__init__(bot)
        self.records, self.daily = bot.features.leaderboards.records, bot.features.daily
        self.training = bot.features.training

    @command("leaderboard")
    @app_commands.choices(
        by=choices("order", [*Order, Contest.DAILY, *Discipline]),
        scope=choices("scope", ["server", "global"]),
        period=choices("period", Period),
    )
    async def leaderboard(
        self, reply: Reply, by: str = "wins", scope: str = "server", period: str | None = None
    ) -> None:
        caller = await self.caller(reply)
        if by == Contest.DAILY:
            table = await self._daily_table(reply, Period(period or Period.WEEK))
            view, hidden = daily_table_card(reply.t, table, 0, caller.id), table.viewer_is_hidden
        elif by in list(Discipline):
            scores = await self._training_page(reply, scope, Discipline(by), 0)
            view, hidden = training_table(reply.t, scores, caller.id), scores.own_is_hidden
        else:
            which = _which(reply, scope, Period(period or Period.ALL), Order(by))
            page = await self.records.leaderboard(which, 0, PAGE_SIZE, caller.id)
            is_empty_here = which.guild_id != GLOBAL and not page.standings
            daily = await self._daily_leaders(reply) if is_empty_here else None
            view = leaderboard_card(reply.t, which, page, caller.id, daily)
            hidden = page.own_is_hidden
        await reply.send(view=view, private=False)
        if hidden:
            await reply.say("leaderboard-hidden")

    @action(LeaderboardPage)
    async def turn_page(self, reply: Reply, turned: LeaderboardPage) -> None:
        which, viewer_id = _which(reply, turned.scope, turned.period, turned.order), reply.user_id
        page = await self.records.leaderboard(which, turned.page, PAGE_SIZE, viewer_id)
        await _turn(reply, turned.caller_id, leaderboard_card(reply.t, which, page, viewer_id))

    @action(DailyTablePage)
    async def turn_daily_page(self, reply: Reply, turned: DailyTablePage) -> None:
        table = await self._daily_table(reply, turned.period)
        await _turn(
            reply, turned.caller_id, daily_table_card(reply.t, table, turned.page, reply.user_id)
        )

    @action(TrainingPage)
    async def turn_training_page(self, reply: Reply, turned: TrainingPage) -> None:
        scores = await self._training_page(reply, turned.scope, turned.discipline, turned.page)
        await _turn(reply, turned.caller_id, training_table(reply.t, scores, reply.user_id))

    @action(PodiumPage)
    async def podiums(self, reply: Reply, asked: PodiumPage) -> None:
        chat_id = GLOBAL if asked.worldwide else reply.place.chat_id or GLOBAL
        found = await self.records.past_podiums(chat_id, asked.contest, asked.page, PODIUMS_A_PAGE)
        view = podiums_card(reply.t, asked, *found)
        await (
            reply.update(view) if reply.on_private_message else reply.send(view=view, private=True)
        )

    async def _training_page(
        self, reply: Reply, scope: str, discipline: Discipline, page: int
    ) -> ScorePage:
        guild_id = _board_id(reply, scope)
        return await self.training.leaderboard(discipline, guild_id, page, PAGE_SIZE, reply.user_id)

    async def _daily_leaders(self, reply: Reply) -> str | None:
        for period in (Period.WEEK, Period.ALL):
            if leaders := daily_leaders(reply.t, await self._daily_table(reply, period)):
                return leaders
        return None

    async def _daily_table(self, reply: Reply, period: Period) -> DailyTable:
        chat_id = reply.place.chat_id or await self.daily.days.listed_at_home(reply.user_id)
        if chat_id is None:
            raise Refused("daily-table-alone")
        # Everyone in a chat sees one table, so the caller's own zone has no say.
        today = day_in(self.bot.core.servers[chat_id].zone or UTC, self.bot.scheduler.now())
        return await self.daily.tables.table(chat_id, today, period, reply.user_id)

    @command("transwordle stats")
    async def stats(self, reply: Reply, player: discord.User | None = None) -> None:
        if player and player.bot:
            raise Refused("stats-bot")
        whose = await (self.player(player) if player else self.caller(reply))
        here = reply.place.guild_id if whose.id == reply.user_id else None
        today = await self.daily.days.of(whose.id, here)
        stats = await self.records.stats(whose.id, reply.user_id, today.day)
        stats = replace(stats, skills=await self.bot.features.skills.of(whose.id))
        viewer = None if whose.id == reply.user_id else reply.interaction.user_name
        modes, board_type = self.bot.core.modes, self.renderer.board_type
        standing = await self.training.puzzles.standing(whose.id)
        training = training_stats(reply.t, standing, await self.training.rushes.best(whose.id))
        view = stats_card(reply.t, whose.name, stats, viewer, modes, board_type, training)
        await reply.send(view=view, private=False)


async def _turn(reply: Reply, caller_id: int, view: Layout) -> None:
    """Show another page: in place for whoever sent the command, and in private for others."""
    if reply.user_id == caller_id:
        await reply.update(view)
    else:  # a copy with their own place, which leaves the caller's page alone
        await reply.send(view=view, private=True)


def _which(reply: Reply, scope: str, period: Period, order: Order) -> Leaderboard:
    return Leaderboard(_board_id(reply, scope), period, order)


def _board_id(reply: Reply, scope: str) -> int:
    return (reply.place.guild_id if scope == "server" else None) or GLOBAL


async def setup(bot: Transwordle) -> None:
    await bot.add_cog(RecordsCog(bot))
