"""Congratulates a tournament's winner at the bottom of its channel."""

from dataclasses import dataclass

from bot.core.letters import ChannelPost
from bot.core.notices import Notices
from bot.features.tournaments.directory import TournamentDirectory
from bot.runtime.jobs import JobRunner
from bot.runtime.scheduler import Scheduler
from bot.store import notices
from bot.store.database import Db
from bot.store.notices import Notice

_NOTICE = "tournament-result"
_USEFUL_SECONDS = 3600


@dataclass
class Results:
    scheduler: Scheduler
    jobs: JobRunner
    notices: Notices
    directory: TournamentDirectory

    def __post_init__(self) -> None:
        self.notices.register(_NOTICE, self._compose)

    def record(self, db: Db, tournament_id: int, now: float) -> None:
        """Store the notice in the transaction that ends the tournament, and then call `wake`."""
        notices.put(db, _NOTICE, tournament_id, now)

    def wake(self, now: float) -> None:
        self.jobs.wake_at(_NOTICE, now)

    async def _compose(self, notice: Notice) -> ChannelPost | None:
        tournament = await self.directory.get(notice.subject_id)
        async with tournament.lock:  # which is held until it has ended in memory too
            too_late = self.scheduler.now() > notice.due_at + _USEFUL_SECONDS
            if too_late or not tournament.winners():
                return None
            return ChannelPost(tournament.guild_id, tournament.channel_id, tournament)
