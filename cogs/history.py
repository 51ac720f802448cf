"""Lists a player's games, and opens one from the list or from a notice."""

from bot.client import Transwordle
from bot.cog import Cog, action, command
from bot.core import history
from bot.core.history import HistoryPage
from bot.core.match import Match
from bot.core.showable import Showable
from bot.features.duels.arranged import ArrangedDuel
from bot.features.duels.pairing.invite import Invite
from bot.ui.actions import GamesPage, OpenGame
from bot.ui.discord_internals import Layout
from bot.ui.interaction.reply import Reply
from bot.ui.views.duels.proposals import invite_entry, offer_entry
from bot.ui.views.game_list import PAGE_SIZE, ListEntry, game_entry, game_list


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

    async def _list(self, reply: Reply, number: int) -> Layout:
        duels, user_id = self.bot.features.duels, reply.user_id
        invites = [i for i in duels.invites if user_id in (i.host.id, i.challenged_id)]
        proposals = [*invites, *await duels.offers.involving(user_id)]
        page = await history.page(self.bot.core.matches, user_id, proposals, number, PAGE_SIZE)
        return game_list(reply.t, page, [self._entry(reply, page, s) for s in page.subjects])

    def _entry(self, reply: Reply, page: HistoryPage, subject: Showable) -> ListEntry:
        if isinstance(subject, Invite):
            return invite_entry(reply.t, subject, reply.user_id)
        assert isinstance(subject, Match)
        board = self.board(reply, subject)
        if isinstance(subject, ArrangedDuel) and subject.offer:
            return offer_entry(board, subject.offer, reply.user_id)
        return game_entry(board, reply.user_id, page.ended_at.get(subject.id))


async def setup(bot: Transwordle) -> None:
    await bot.add_cog(HistoryCog(bot))
