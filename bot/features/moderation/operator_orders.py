"""Carries out the operator's orders, which the command line leaves in the database as jobs."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass

from bot.core.erasures import Erasures
from bot.core.players import PlayerDirectory
from bot.core.sanctions import Sanctions
from bot.features.moderation.bans import Bans
from bot.runtime.jobs import JobRunner
from bot.store.database import StorageError
from bot.store.jobs import Job
from bot.store.orders import OperatorOrder
from bot.store.sanctions import EVERYWHERE, Kind, Sanction

_POLL_SECONDS = 2


@dataclass
class OperatorOrders:
    jobs: JobRunner
    players: PlayerDirectory
    sanctions: Sanctions
    erasures: Erasures
    bans: Bans

    def __post_init__(self) -> None:
        for order in OperatorOrder:
            self.jobs.register(order, self._carry_out, urgent=True)

    async def watch(self) -> None:
        """Look for new orders until cancelled, since another process cannot set our timers."""
        while True:
            await asyncio.sleep(_POLL_SECONDS)
            with suppress(StorageError):
                await self.jobs.wake_for_stored(*OperatorOrder)

    async def _carry_out(self, job: Job) -> None:
        match OperatorOrder(job.kind):
            case OperatorOrder.BAN:
                await self.bans.ban(Sanction(EVERYWHERE, Kind.BAN, job.subject_id))
            case OperatorOrder.UNBAN:
                await self.sanctions.lift(EVERYWHERE, Kind.BAN, job.subject_id)
            case OperatorOrder.ERASE:
                await self.erasures.erase(await self.players.stored(job.subject_id))
