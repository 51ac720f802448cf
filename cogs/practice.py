"""Starts duels against the computer."""

from discord import app_commands

from bot.client import Transwordle
from bot.cog import Cog, action, choices, command, language_option
from bot.engine.computer import Level
from bot.ui.actions import StartPractice
from bot.ui.interaction.reply import Reply
from cogs.languages import mention_other_language, offer_own_language


class PracticeCog(Cog):
    def __init__(self, bot: Transwordle) -> None:
        super().__init__(bot)
        self.mode = bot.features.duels.practice

    @command("transwordle practice")
    @language_option
    @app_commands.choices(level=choices("level", Level))
    async def practice(
        self, reply: Reply, level: str = Level.MEDIUM.value, language: str | None = None
    ) -> None:
        player = await self.caller(reply)
        unfinished = await self.mode.unfinished(player.id)
        match = await self.mode.play(player, reply.place, Level(level), language)
        await self.delivery.post(reply, match)
        if match is unfinished:
            await reply.say("practice-unfinished")
            await mention_other_language(self, reply, match, language)
        await offer_own_language(self, reply, language)

    @action(StartPractice)
    async def start(self, reply: Reply, _: StartPractice) -> None:
        await self.practice(reply)


async def setup(bot: Transwordle) -> None:
    await bot.add_cog(PracticeCog(bot))
