"""Starts solo games."""

from bot.client import Transwordle
from bot.cog import Cog, action, command, language_option
from bot.ui.actions import PlaySolo, StartSolo
from bot.ui.interaction.reply import Reply
from bot.ui.views.solo.board import SoloBoard
from cogs.languages import mention_other_language, offer_own_language


class SoloCog(Cog):
    def __init__(self, bot: Transwordle) -> None:
        super().__init__(bot)
        self.mode = bot.features.solo
        self.renderer.add_board(self.mode.kind, SoloBoard)

    @command("transwordle solo")
    @language_option
    async def solo(
        self, reply: Reply, language: str | None = None, private: bool | None = None
    ) -> None:
        player = await self.caller(reply)
        match = await self.mode.play(player, reply.place, language)
        await self.delivery.post(reply, match, private)
        await mention_other_language(self, reply, match, language)
        await offer_own_language(self, reply, language)

    @action(StartSolo)
    async def start(self, reply: Reply, start: StartSolo) -> None:
        await self.solo(reply, start.language or None)

    @action(PlaySolo)
    async def play_again(self, reply: Reply, play: PlaySolo) -> None:
        """Start another game, in private if the last was. An unfinished one stays as it is."""
        unfinished = await self.mode.unfinished(reply.user_id)
        await self.solo(reply, play.language, (reply.on_private_message and not unfinished) or None)


async def setup(bot: Transwordle) -> None:
    await bot.add_cog(SoloCog(bot))
