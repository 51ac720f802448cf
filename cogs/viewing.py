"""Handles looking at a game: My view, Review and Share."""

import asyncio
from functools import partial

from bot.client import Transwordle
from bot.cog import Cog, action
from bot.core.match import Match
from bot.engine import coach
from bot.features.solo.one_player import OnePlayerGame
from bot.store.records import Player
from bot.ui.actions import (
    FetchBoard,
    GameAction,
    MyView,
    MyViewPage,
    MyViewRows,
    Review,
    ReviewPage,
    Share,
)
from bot.ui.discord_internals import Layout
from bot.ui.interaction.reply import Reply
from bot.ui.interaction.sharing import share_once
from bot.ui.text.strings import strings_for
from bot.ui.views.copy_card import last_row_of_page
from bot.ui.views.review_cards import judged_on, review_card
from bot.ui.views.solo.one_player_board import OnePlayerBoard


class ViewingCog(Cog):
    @action(MyView)
    async def my_view(self, reply: Reply, view: MyView) -> None:
        await self.delivery.show_copy(reply, *await self._viewed(reply, view))

    @action(MyViewRows)
    async def turn_my_view(self, reply: Reply, turned: MyViewRows) -> None:
        match, viewer = await self._viewed(reply, turned)
        await self.delivery.show_copy(reply, match, viewer, turned.last_row or None, in_place=True)

    @action(MyViewPage)
    async def turn_to_page(self, reply: Reply, turned: MyViewPage) -> None:
        match, viewer = await self._viewed(reply, turned)
        last_row = last_row_of_page(turned.page, len(match.game.guesses))
        await self.delivery.show_copy(reply, match, viewer, last_row, in_place=True)

    @action(Review)
    async def review(self, reply: Reply, review: Review) -> None:
        await reply.send(view=await self._review(reply, review, 0), private=True)

    @action(ReviewPage)
    async def turn_review(self, reply: Reply, turned: ReviewPage) -> None:
        await reply.update(await self._review(reply, turned, turned.page))

    @action(Share)
    async def share(self, reply: Reply, share: Share) -> None:
        match = await self.match_of_type(share, OnePlayerGame)
        number = await match.mode.claim_share(match, reply.user_id, reply.place)
        t = strings_for(match.language, reply.language)
        board = self.renderer.board(match, t, reply.place.guild_id, *match.players)
        assert isinstance(board, OnePlayerBoard)
        await share_once(reply, board.share_card(number), partial(match.mode.return_share, match))

    @action(FetchBoard)
    async def fetch(self, reply: Reply, fetch: FetchBoard) -> None:
        match = await self.match(fetch)
        match.require_seat(reply.user_id)
        await self.delivery.post(reply, match)

    async def _viewed(self, reply: Reply, action: GameAction) -> tuple[Match, Player]:
        match, viewer = await self.match(action), await self.caller(reply)
        match.require_viewer(viewer.id)
        return match, viewer

    async def _review(self, reply: Reply, action: GameAction, page: int) -> Layout:
        match, viewer = await self._viewed(reply, action)
        match.require_reviewable()
        board = self.board(reply, match, viewer)
        for index in judged_on(match.game, page):  # one at a time, so that other games go on
            coach.assess(match.game, index, board.in_hard_mode())
            await asyncio.sleep(0)
        own_side = None if match.turns.board_is_the_channels else match.side_of(viewer.id)
        return review_card(board, page, own_side)


async def setup(bot: Transwordle) -> None:
    await bot.add_cog(ViewingCog(bot))
