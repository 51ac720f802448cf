"""Keeps a server's champion role with last week's winners of its daily and ranked tables."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass

from bot.core.events import Events
from bot.core.roles import RoleCall, RoleObstacle, Roles
from bot.core.servers import Servers
from bot.features.daily import scoring
from bot.features.leaderboards.podium_rules import settle_ranked, stored_podium
from bot.runtime.jobs import RETRY_SECONDS, JobRunner
from bot.runtime.scheduler import Scheduler
from bot.store import champions, jobs, listings, players
from bot.store.champions import Holder
from bot.store.database import Database, Db
from bot.store.jobs import Job
from bot.store.periods import Period, over_everywhere
from bot.store.podiums import Contest
from bot.store.records import DAY_SECONDS, Player

_JOB = "champion-role"
_FORBIDDEN_RETRY_SECONDS = 3600


@dataclass
class Champions:
    """One job for each server compares who should hold the role with who was given it."""

    db: Database
    scheduler: Scheduler
    jobs: JobRunner
    events: Events
    servers: Servers
    roles: Roles

    def __post_init__(self) -> None:
        self.jobs.register(_JOB, self._move_role, concurrency=4)
        self.events.hiding_changed.listen(self._hiding_changed)

    async def choose_role(self, guild_id: int, role_id: int | None) -> None:
        # First, and a little later, so that a kill cannot leave a role chosen with no job.
        await self._plan(guild_id, self.scheduler.now() + RETRY_SECONDS)
        await self.servers.change(guild_id, champion_role_id=role_id)
        await self._plan(guild_id, self.scheduler.now())

    @asynccontextmanager
    async def erasure_step(self, player: Player) -> AsyncIterator[Callable[[Db], None]]:
        """Have the role taken from a deleted player, which also deletes their last row."""
        now = self.scheduler.now()

        def plan(db: Db) -> None:
            for guild_id in champions.servers_of(db, player.id):
                jobs.put(db, Job(_JOB, guild_id, now))

        yield plan
        self.jobs.wake_at(_JOB, now)

    def _hiding_changed(self, guild_id: int, _: frozenset[int]) -> None:
        if self.servers[guild_id].champion_role_id:
            self.scheduler.spawn(self._plan(guild_id, self.scheduler.now()))

    async def _plan(self, guild_id: int, due_at: float) -> None:
        await self.db.write(jobs.put, Job(_JOB, guild_id, due_at))
        self.jobs.wake_at(_JOB, due_at)

    async def _move_role(self, job: Job) -> None:
        guild_id, now = job.subject_id, max(self.scheduler.now(), job.due_at)
        role_id = self.servers[guild_id].champion_role_id
        week = _last_week(now)
        obstacle = await self.roles.obstacle(guild_id, role_id) if role_id else None
        if obstacle is RoleObstacle.UNCHECKED:
            await self.db.write(jobs.postpone, job, now + RETRY_SECONDS)
            return
        is_safe = role_id and obstacle is not RoleObstacle.POWERFUL
        winners = await self.db.write(_winners, guild_id, week, now) if is_safe else set()
        wanted = {Holder(guild_id, player_id, role_id or 0) for player_id in winners}
        given = await self.db.read(champions.in_server, guild_id)
        calls = [await self._take(holder) for holder in given - wanted]
        calls += [await self._give(holder, is_recorded=holder in given) for holder in wanted]
        if RoleCall.FAILED in calls:
            await self.db.write(jobs.postpone, job, now + RETRY_SECONDS)
        elif RoleCall.FORBIDDEN in calls:
            await self.db.write(jobs.postpone, job, now + _FORBIDDEN_RETRY_SECONDS)
        elif role_id:
            await self.db.write(jobs.postpone, job, over_everywhere(week[-1] + len(week)))

    async def _give(self, holder: Holder, is_recorded: bool) -> RoleCall:
        """Give the role. One who has it from an admin is not recorded, and so never loses it."""
        if (lacks := await self.roles.lacks(holder)) is None:
            return RoleCall.FAILED
        if not lacks:
            return RoleCall.DONE
        if not is_recorded:
            await self.db.write(champions.add, holder)
        if (call := await self.roles.give(holder)) is RoleCall.FORBIDDEN:
            await self.db.write(champions.remove, holder)
        return call

    async def _take(self, holder: Holder) -> RoleCall:
        call = await self.roles.take(holder)
        is_erased = not (await self.db.read(players.load, holder.player_id)).name
        if call is RoleCall.DONE or (call is RoleCall.FORBIDDEN and is_erased):
            await self.db.write(champions.remove, holder)
        return call


def _last_week(now: float) -> range:
    """Return the days of the newest week that is over everywhere."""
    week = Period.WEEK.before(int(now // DAY_SECONDS))
    return week if over_everywhere(week[-1]) <= now else Period.WEEK.before(week.start)


def _winners(db: Db, guild_id: int, week: range, now: float) -> set[int]:
    scoring.settle_podium(db, guild_id, Period.WEEK, week, now)
    settle_ranked(db, guild_id, Period.WEEK, week)
    daily, ranked = (
        {
            s.player_id
            for s in stored_podium(db, guild_id, contest, Period.WEEK, week).scores
            if s.place == 1
        }
        for contest in (Contest.DAILY, Contest.WINS)
    )
    return (daily & scoring.solvers(listings.result_counts(db, guild_id, week))) | ranked
