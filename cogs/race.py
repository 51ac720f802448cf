"""Opens races."""

from discord.app_commands import Range

from bot.client import Transwordle
from bot.cog import Cog, action, command, language_option
from bot.features.tournaments.race import DEFAULT_ROUNDS
from bot.features.tournaments.race_games import MOST_ROUNDS
from bot.ui.actions import StartRace
from bot.ui.interaction.reply import Reply
from bot.ui.views.tournaments.race import RaceBoard
from cogs.tournaments import open_lobby


class RaceCog(Cog):
    def __init__(self, bot: Transwordle) -> None:
        super().__init__(bot)
        self.format = bot.features.tournaments.race
        self.renderer.add_board(self.format.kind, RaceBoard)

    @command("transwordle race")
    @language_option
    async def race(
        self,
        reply: Reply,
        rounds: Range[int, 1, MOST_ROUNDS] = DEFAULT_ROUNDS,
        language: str | None = None,
    ) -> None:
        await open_lobby(self, reply, self.format, language, rounds)

    @action(StartRace)
    async def start(self, reply: Reply, start: StartRace) -> None:
        await self.race(reply, start.rounds, start.language or None)


async def setup(bot: Transwordle) -> None:
    await bot.add_cog(RaceCog(bot))
