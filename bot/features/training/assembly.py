"""Puts puzzles and Rush together."""

from bot.core.assembly import Core
from bot.features.training.puzzles import Puzzles
from bot.features.training.rush_clocks import RushClocks
from bot.features.training.rushes import Rushes
from bot.store import training_scores
from bot.store.training_scores import Discipline, ScorePage


class Training:
    def __init__(self, core: Core) -> None:
        self._db, clocks = core.db, RushClocks(core.scheduler, core.events, core.reach)
        self.puzzles = Puzzles(core.db, core.random, core.players)
        self.rushes = Rushes(core.db, core.scheduler, core.random, core.players, clocks)

    async def leaderboard(
        self, discipline: Discipline, guild_id: int, page: int, size: int, viewer_id: int
    ) -> ScorePage:
        read = training_scores.page
        return await self._db.read_slow(read, discipline, guild_id, page, size, viewer_id)
