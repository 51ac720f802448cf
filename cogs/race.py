"""Races."""

from discord.app_commands import Range

from bot.client import Transwordle
from bot.cog import Cog, action, command, language_option
from bot.modes.race import MOST_ROUNDS, RaceMode
from bot.ui.actions import StartRace
from bot.ui.interaction.reply import Reply
from bot.ui.views.modes.race import RaceBoard, RaceCard
from cogs.tournaments import open_lobby


class RaceCog(Cog):
    def __init__(self, bot: Transwordle) -> None:
        super().__init__(bot)
        self.mode = self.add_mode(RaceMode, RaceBoard)
        self.renderer.card_types[self.mode.kind] = RaceCard

    @command("transwordle race")
    @language_option
    async def race(
        self, reply: Reply, rounds: Range[int, 1, MOST_ROUNDS] = 3, language: str | None = None
    ) -> None:
        await open_lobby(self, reply, self.mode, language, rounds)

    @action(StartRace)
    async def start(self, reply: Reply, start: StartRace) -> None:
        await self.race(reply, start.rounds, start.language or None)


async def setup(bot: Transwordle) -> None:
    await bot.add_cog(RaceCog(bot))
