"""Opens arenas, and lets people watch them."""

from discord.app_commands import Range

from bot.client import Transwordle
from bot.cog import Cog, action, command, language_option
from bot.features.tournaments.arena import DEFAULT_MINUTES, MOST_MINUTES
from bot.ui import actions
from bot.ui.interaction.reply import Reply
from bot.ui.views.tournaments.arena import ArenaBoard
from cogs.tournaments import open_lobby


class ArenaCog(Cog):
    def __init__(self, bot: Transwordle) -> None:
        super().__init__(bot)
        self.format = bot.features.tournaments.arena
        self.directory = bot.features.tournaments.directory
        self.renderer.add_board(self.format.kind, ArenaBoard)

    @command("transwordle arena")
    @language_option
    async def arena(
        self,
        reply: Reply,
        minutes: Range[int, 1, MOST_MINUTES] = DEFAULT_MINUTES,
        starts_in: Range[int, 0, 1440] | None = None,
        language: str | None = None,
    ) -> None:
        starts_at = None if starts_in is None else self.bot.scheduler.now() + 60 * starts_in
        await open_lobby(self, reply, self.format, language, minutes, starts_at)

    @action(actions.StartArena)
    async def start(self, reply: Reply, start: actions.StartArena) -> None:
        await self.arena(reply, start.minutes, language=start.language or None)

    @action(actions.Watch)
    async def watch(self, reply: Reply, watch: actions.Watch) -> None:
        match = self.format.watch(await self.directory.get_from(reply.place, watch.tournament_id))
        await self.delivery.show_copy(reply, match, await self.caller(reply))


async def setup(bot: Transwordle) -> None:
    await bot.add_cog(ArenaCog(bot))
