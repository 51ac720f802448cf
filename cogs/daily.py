"""The daily puzzle."""

from bot.client import Transwordle
from bot.cog import Cog, action, command, language_option
from bot.modes.daily import DailyMode
from bot.ui.actions import PlayDaily
from bot.ui.interaction.reply import Reply
from bot.ui.views.modes.daily import DailyBoard


class DailyCog(Cog):
    def __init__(self, bot: Transwordle) -> None:
        super().__init__(bot)
        self.mode = self.add_mode(DailyMode, DailyBoard)

    @command("transwordle daily")
    @language_option
    async def daily(self, reply: Reply, language: str | None = None) -> None:
        match = await self.mode.play(await self.caller(reply), reply.place, language)
        await self.delivery.post(reply, match)
        if match.day != self.services.scheduler.today():
            await reply.say("daily-unfinished")

    @action(PlayDaily)
    async def play_from_button(self, reply: Reply, play: PlayDaily) -> None:
        await self.daily(reply, play.language)


async def setup(bot: Transwordle) -> None:
    await bot.add_cog(DailyCog(bot))
