"""Follows a player's skill over their recent games, as the review judges it."""

import asyncio
from dataclasses import dataclass
from statistics import fmean

from bot.core.matches import Matches
from bot.engine import coach
from bot.features.solo.one_player import OnePlayerGame
from bot.store import stats
from bot.store.database import Database

_GAMES = 16


@dataclass
class Skills:
    """Judging takes time, so a game is judged only when stats are asked for, and only once."""

    db: Database
    matches: Matches

    async def of(self, player_id: int) -> list[int]:
        """Return the player's average skill in each recent game, oldest first."""
        skills = []
        for game_id, stored in (await self.db.read(stats.recent_skills, player_id, _GAMES)).items():
            if stored is not None:
                skills.append(stored)
            elif match := await self.matches.find(game_id, OnePlayerGame):
                skills.append(await _judge(match))
                self.db.write_later(stats.save_skill, player_id, game_id, skills[-1])
        return skills


async def _judge(match: OnePlayerGame) -> int:
    judged = []
    for index in range(len(match.game.guesses)):  # one at a time, so that other games go on
        judged.append(coach.assess(match.game, index, match.hard))
        await asyncio.sleep(0)
    return round(fmean(assessment.skill for assessment in judged if not assessment.is_repeat))
