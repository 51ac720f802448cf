"""Lists a player's games, and opens one from the list or from a notice."""

from discord import ui

from bot.client import Transwordle
from bot.cog import Cog, action, command
from bot.core import history
from bot.ui.actions import GamesPage, OpenGame
from bot.ui.interaction.reply import Reply
from bot.ui.views.game_list import PAGE_SIZE, game_list


class HistoryCog(Cog):
    @command("transwordle games")
    async def games(self, reply: Reply) -> None:
        await reply.send(view=await self._list(reply, 0), private=True)

    @action(GamesPage)
    async def turn_page(self, reply: Reply, turned: GamesPage) -> None:
        await reply.update(await self._list(reply, turned.page))

    @action(OpenGame)
    async def open(self, reply: Reply, asked: OpenGame) -> None:
        match = await self.match(asked)
        await self.delivery.bring(reply, match, match.require_seat(reply.user_id).player)

    async def _list(self, reply: Reply, number: int) -> ui.LayoutView:
        page = await history.page(self.bot.core.matches, reply.user_id, number, PAGE_SIZE)
        boards = [self.board(reply, match) for match in page.matches]
        return game_list(reply.t, page, boards, reply.user_id)


async def setup(bot: Transwordle) -> None:
    await bot.add_cog(HistoryCog(bot))
