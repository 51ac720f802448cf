"""Starts or brings back a channel's co-op board."""

from bot.client import Transwordle
from bot.cog import Cog, action, command, language_option
from bot.ui.actions import StartCoop
from bot.ui.interaction.reply import Reply
from bot.ui.views.coop.board import CoopBoard
from cogs.languages import offer_own_language


class CoopCog(Cog):
    def __init__(self, bot: Transwordle) -> None:
        super().__init__(bot)
        self.mode = bot.features.coop
        self.renderer.add_board(self.mode.kind, CoopBoard)

    @command("transwordle coop")
    @language_option
    async def coop(self, reply: Reply, language: str | None = None) -> None:
        match = await self.mode.play(await self.caller(reply), reply.place, language)
        if not await self.delivery.post(reply, match):
            await reply.say("coop-unseen")
        elif language and language != match.language:
            await reply.say("coop-other-language")
        await offer_own_language(self, reply, language)

    @action(StartCoop)
    async def start(self, reply: Reply, start: StartCoop) -> None:
        await self.coop(reply, start.language or None)


async def setup(bot: Transwordle) -> None:
    await bot.add_cog(CoopCog(bot))
