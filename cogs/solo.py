"""Solo games."""

from bot.client import Transwordle
from bot.cog import Cog, action, command, language_option
from bot.engine.words import languages
from bot.modes.solo import SoloMode
from bot.ui.actions import PlaySolo
from bot.ui.interaction.reply import Reply
from bot.ui.views.modes.solo import SoloBoard


class SoloCog(Cog):
    def __init__(self, bot: Transwordle) -> None:
        super().__init__(bot)
        self.mode = self.add_mode(SoloMode, SoloBoard)

    @command("transwordle solo")
    @language_option
    async def solo(
        self, reply: Reply, language: str | None = None, private: bool | None = None
    ) -> None:
        match = await self.mode.play(await self.caller(reply), reply.place, language)
        await self.delivery.post(reply, match, private)
        if language and language != match.language:
            await reply.say("solo-other-language", language=languages()[match.language].name)

    @action(PlaySolo)
    async def play_again(self, reply: Reply, play: PlaySolo) -> None:
        await self.solo(reply, play.language, private=reply.on_private_message or None)


async def setup(bot: Transwordle) -> None:
    await bot.add_cog(SoloCog(bot))
