"""My view and Review: looking at a game in private."""

from bot.play.refusal import Refused
from bot.store.records import Kind
from bot.ui.board import Board
from bot.ui.components import Action
from bot.ui.reply import Reply
from bot.ui.review_cards import review_card
from cogs.base import Feature, action


class Viewing(Feature):
    @action(Action.MY_VIEW)
    async def my_view(self, reply: Reply, game_id: str) -> None:
        board = await self._board(reply, game_id)
        await reply.send(view=board.page(None), private=True)

    @action(Action.MY_VIEW_PAGE)
    async def turn_my_view(self, reply: Reply, game_id: str, page: str, _: str) -> None:
        await reply.update((await self._board(reply, game_id)).page(int(page)))

    @action(Action.REVIEW)
    async def review(self, reply: Reply, game_id: str) -> None:
        await reply.send(view=review_card(await self._finished(reply, game_id), 0), private=True)

    @action(Action.REVIEW_PAGE)
    async def turn_review(self, reply: Reply, game_id: str, page: str, _: str) -> None:
        await reply.update(review_card(await self._finished(reply, game_id), int(page)))

    async def _board(self, reply: Reply, game_id: str) -> Board:
        """In the caller's own language and settings."""
        table, viewer = await self.table(game_id), await self.caller(reply)
        if table.kind is Kind.DAILY and table.side_of(viewer.id) is None:
            raise Refused("daily-not-yours")
        return self.app.painter.board(table, reply.t, reply.place.guild_id, viewer)

    async def _finished(self, reply: Reply, game_id: str) -> Board:
        board = await self._board(reply, game_id)
        if not board.table.game.outcome:
            raise Refused("game-not-over")
        return board
