"""Keeps bans, hiding and blocks. Bans and blocks stay in memory, since every click asks."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from bot.core.events import Events
from bot.core.refusal import Refused
from bot.runtime.jobs import JobRunner
from bot.runtime.scheduler import Scheduler
from bot.store import jobs, known_players, sanctions, traces
from bot.store.database import Database, Db
from bot.store.jobs import Job
from bot.store.records import Player
from bot.store.sanctions import EVERYWHERE, Kind, Sanction

_EXPIRY_JOB = "bans-end"


@dataclass
class Sanctions:
    db: Database
    scheduler: Scheduler
    jobs: JobRunner
    events: Events
    _key: bytes = field(default=b"", repr=False)
    _barred: dict[int, dict[bytes, float | None]] = field(default_factory=dict)  # see `barred`

    def __post_init__(self) -> None:
        self.jobs.register(_EXPIRY_JOB, self._end_expired)
        self.events.player_erased.listen(lambda player_id: self._barred.pop(player_id, None))

    async def load(self) -> None:
        self._key = await self.db.read(traces.key)
        self._barred = await self.db.read(sanctions.barred)

    def bars(self, scope_id: int | None, player_id: int) -> bool:
        """Return whether a server or the operator has banned a player, or another blocks them."""
        barred = self._barred.get(scope_id) if scope_id is not None else None
        return barred is not None and traces.hashed(self._key, player_id) in barred

    def require_not_banned(self, guild_id: int | None, player_id: int) -> None:
        if self.bars(EVERYWHERE, player_id):
            raise Refused("banned-everywhere")
        if guild_id and self.bars(guild_id, player_id):
            until = self._barred[guild_id][traces.hashed(self._key, player_id)]
            raise Refused("banned-until", time=f"<t:{until:.0f}:f>") if until else Refused("banned")

    def keeps_apart(self, one: int, other: int, *guild_ids: int | None) -> bool:
        """Return whether either player blocks the other, or is banned in any of those servers."""
        return bool(self._barred) and any(
            self.bars(scope_id, player_id)
            for player_id, opponent_id in ((one, other), (other, one))
            for scope_id in (opponent_id, EVERYWHERE, *guild_ids)
        )

    def require_may_meet(self, player: Player, other: Player, *guild_ids: int | None) -> None:
        if self.bars(player.id, other.id):
            raise Refused("you-block-them", name=other)
        if self.keeps_apart(player.id, other.id, *guild_ids):
            raise Refused("kept-apart", name=other)

    async def in_scope(self, scope_id: int) -> list[Sanction]:
        return await self.db.read(sanctions.in_scope, scope_id)

    async def impose(self, sanction: Sanction) -> None:
        assert sanction.player_id is not None
        await self._change(sanction.scope_id, partial(sanctions.impose, sanction=sanction))
        await self._show_change(sanction.scope_id, sanction.kind, sanction.player_id)

    async def lift(self, scope_id: int, kind: Kind, player_id: int) -> None:
        await self._change(scope_id, lambda db: sanctions.lift(db, scope_id, kind, player_id))
        await self._show_change(scope_id, kind, player_id)

    async def lift_by_id(self, scope_id: int, id_: int) -> None:
        """Lift one of a scope's sanctions, whose player may be unknown."""
        found = next((s for s in await self.in_scope(scope_id) if s.id == id_), None)
        if found:
            await self._change(scope_id, lambda db: sanctions.remove(db, scope_id, id_))
            await self._show_change(scope_id, found.kind, found.player_id or 0)

    async def _end_expired(self, job: Job) -> None:
        guild_id = job.subject_id
        await self._change(guild_id, lambda db: sanctions.remove_expired(db, guild_id, job.due_at))
        await self._show_change(guild_id, Kind.BAN, 0)

    async def _change(self, scope_id: int, write: Callable[[Db], None]) -> None:
        def change(db: Db) -> dict[bytes, float | None]:
            write(db)
            barred = sanctions.barred(db, scope_id).get(scope_id, {})
            if ends := [until for until in barred.values() if until]:
                jobs.put(db, Job(_EXPIRY_JOB, scope_id, min(ends)))
            return barred

        if barred := await self.db.write(change):
            self._barred[scope_id] = barred
        else:
            self._barred.pop(scope_id, None)
        await self.jobs.wake_for_stored(_EXPIRY_JOB)

    async def _show_change(self, scope_id: int, kind: Kind, player_id: int) -> None:
        """Have the messages that may name the player follow."""
        guild_ids = [] if kind is Kind.BLOCK else [scope_id]
        if scope_id == EVERYWHERE:
            guild_ids = await self.db.read_slow(known_players.servers_showing, player_id)
        for guild_id in guild_ids:
            unlisted = await self.db.read(sanctions.unlisted_ids, guild_id)
            self.events.hiding_changed.announce(guild_id, unlisted)
