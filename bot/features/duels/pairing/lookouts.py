"""Pings those who pressed Notify me, and a server's chosen role, when someone wants an opponent."""

import math
from contextlib import suppress
from dataclasses import dataclass, field

from bot.core.activities import Activities
from bot.core.events import Events
from bot.core.place import Place
from bot.core.refusal import Refused
from bot.core.sanctions import Sanctions
from bot.core.server_facts import ServerFacts
from bot.core.servers import Servers
from bot.core.showable import Ping
from bot.features.duels.arranged import DuelPing
from bot.features.duels.pairing.invite import Invite
from bot.runtime.locks import Locks
from bot.runtime.scheduler import Scheduler
from bot.store import lookouts
from bot.store.database import Database, StorageError
from bot.store.records import Player

LOOKOUT_SECONDS = 3 * 3600
PLAYER_REST_SECONDS = 15 * 60  # between pings
_ROLE_REST_SECONDS = 3600
_MOST_TOLD = 20  # at a time


@dataclass
class Lookouts:
    db: Database
    scheduler: Scheduler
    events: Events
    servers: Servers
    sanctions: Sanctions
    facts: ServerFacts
    activities: Activities
    _role_told_at: dict[int, float] = field(default_factory=dict)  # by server
    _telling: Locks = field(default_factory=Locks)

    async def start(self, player_id: int, place: Place) -> float:
        """Ping the player about this server's invites for a while, and return when that ends."""
        until = self.scheduler.now() + LOOKOUT_SECONDS
        await self.db.write(lookouts.start, _server_of(place), player_id, until)
        return until

    async def stop(self, player_id: int, place: Place) -> None:
        await self.db.write(lookouts.stop, _server_of(place), player_id)

    async def tell_of(self, invite: Invite) -> None:
        if invite.guild_id is None or not invite.wants_anyone_now:
            return
        async with self._telling[invite.guild_id]:
            with suppress(StorageError):  # the invite stands without it
                await self._tell(invite, invite.guild_id)

    async def _tell(self, invite: Invite, guild_id: int) -> None:
        now, monotonic = self.scheduler.now(), self.scheduler.monotonic()
        due = await self.db.read(
            lookouts.not_pinged_since, guild_id, now - PLAYER_REST_SECONDS, now
        )
        ids = [
            id_
            for id_ in due
            if self.activities.is_free(id_, invite.claims)
            and not self.sanctions.keeps_apart(id_, invite.host.id, guild_id)
        ][:_MOST_TOLD]
        if ids:
            await self.db.write(lookouts.note_pinged, guild_id, ids, now)
        rested = monotonic - self._role_told_at.get(guild_id, -math.inf) >= _ROLE_REST_SECONDS
        chosen = self.servers[guild_id].looking_role_id if rested else None
        role_id = await self.facts.existing_role(guild_id, chosen)
        if (ids or role_id) and invite.wants_anyone_now:
            if role_id:
                self._role_told_at[guild_id] = monotonic
            invite.ping = Ping(DuelPing.LOOKING, list(map(Player, ids)), role_id)
            self.events.changed.announce(invite)


def _server_of(place: Place) -> int:
    if place.guild_id is None:
        raise Refused("lookout-needs-server")
    return place.guild_id
