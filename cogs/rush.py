"""Handles Rush."""

from functools import partial
from typing import NamedTuple

from cachetools import TTLCache

from bot.client import Transwordle
from bot.cog import Cog, action, command, language_option
from bot.core.refusal import Refused
from bot.store.records import Player
from bot.store.rushes import Run
from bot.ui import actions
from bot.ui.delivery.transport.address import Address
from bot.ui.discord_internals import Layout
from bot.ui.interaction.reply import TOKEN_SECONDS, Reply
from bot.ui.interaction.sharing import share_once
from bot.ui.text.strings import Strings, strings_for
from bot.ui.views.guess_box import word_box
from bot.ui.views.training.rush_board import position, rush_card, rush_invitation, rush_share
from cogs.languages import offer_own_language

_MOST_BOARDS = 100_000


class _Board(NamedTuple):
    address: Address
    t: Strings
    player: Player


class RushCog(Cog):
    def __init__(self, bot: Transwordle) -> None:
        super().__init__(bot)
        self.rushes = bot.features.training.rushes
        # Each unfinished run's newest message, so that its end can be shown unasked.
        self._boards: TTLCache[int, _Board] = TTLCache(
            _MOST_BOARDS, TOKEN_SECONDS, bot.scheduler.monotonic
        )
        self.rushes.changed.listen(self._repaint)

    @command("transwordle rush")
    @language_option
    async def rush(self, reply: Reply, language: str | None = None) -> None:
        if run := await self.rushes.unfinished(reply.user_id):
            await self._show(reply, run, in_place=False)
            return
        reply.place.require_can_start()
        view = rush_invitation(reply.t, language or "", await self.rushes.best(reply.user_id))
        await reply.send(view=view, private=True)
        await offer_own_language(self, reply, language)

    @action(actions.OpenRush)
    async def open(self, reply: Reply, _: actions.OpenRush) -> None:
        await self.rush(reply)

    @action(actions.StartRush)
    async def start(self, reply: Reply, asked: actions.StartRush) -> None:
        run = await self.rushes.start(await self.caller(reply), reply.place, asked.language)
        await self._show(reply, run)

    @action(actions.OpenRushBox)
    async def open_box(self, reply: Reply, pressed: actions.OpenRushBox) -> None:
        if (run := await self.rushes.current(reply.user_id, pressed.run_id)).ended:
            await self._show(reply, run)
            return
        look = self.renderer.look(run.language, await self.caller(reply))
        shown = position(reply.t, look, run, self.rushes.deadline(run))
        submit = actions.SubmitRush(run.id, len(run.rush.guesses))
        await reply.show_modal(word_box(reply.t, submit, shown))

    @action(actions.SubmitRush)
    async def submit(self, reply: Reply, sent: actions.SubmitRush) -> None:
        sent_at, refused = reply.interaction.sent_at, None
        try:
            run = await self.rushes.guess(
                reply.user_id, reply.place, sent.run_id, sent.turn, reply.typed, sent_at
            )
        except Refused as refusal:
            run = await self.rushes.current(reply.user_id, sent.run_id)
            refused = refusal
        await self._show(reply, run, refused)

    @action(actions.StopRush)
    async def stop(self, reply: Reply, asked: actions.StopRush) -> None:
        await self._show(reply, await self.rushes.stop(reply.user_id, asked.run_id))

    @action(actions.ShareRush)
    async def share(self, reply: Reply, asked: actions.ShareRush) -> None:
        reply.place.require_game_channel()
        if reply.place.forced_private:
            raise Refused("share-forced-private")
        run = await self.rushes.mark_shared(reply.user_id, asked.run_id, shared=True)
        undo = partial(self.rushes.mark_shared, reply.user_id, run.id, shared=False)
        await share_once(reply, rush_share(strings_for(run.language, reply.language), run), undo)

    async def _show(
        self, reply: Reply, run: Run, refused: Refused | None = None, *, in_place: bool = True
    ) -> None:
        player = await self.caller(reply)
        view = reply.above(refused, self._card(reply.t, player, run))
        await (reply.update_or_send(view) if in_place else reply.send(view=view, private=True))
        if not run.ended:
            address = Address.in_answer_to(reply, private=True, message_id=reply.private_answer_id)
            address.token = reply.token
            self._boards[run.id] = _Board(address, reply.t, player)

    def _repaint(self, run: Run) -> None:
        if board := self._boards.get(run.id):
            view = self._card(board.t, board.player, run)
            self.bot.scheduler.spawn(self.delivery.routes.edit(board.address, view))

    def _card(self, t: Strings, player: Player, run: Run) -> Layout:
        look = self.renderer.look(run.language, player)
        return rush_card(t, look, run, self.rushes.deadline(run))


async def setup(bot: Transwordle) -> None:
    await bot.add_cog(RushCog(bot))
