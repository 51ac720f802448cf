"""Knows which servers the bot is in, and from where people's clicks reach it.

A click comes through its server's shard, or through the first if it has no server. Times are
monotonic.
"""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from bot.runtime.scheduler import Scheduler
from bot.runtime.signal import Signal

# Servers come back by the thousand, and each announcement has its listeners look at every clock.
_GATHERING_SECONDS = 0.2


class _Server(NamedTuple):
    available: bool
    since: float


class Reach:
    def __init__(self, scheduler: Scheduler) -> None:
        self.changed = Signal[()]()
        self.shard_count = 1
        self._scheduler = scheduler
        self._up_since: dict[int, float] = {}  # by shard
        self._servers: defaultdict[int, dict[int, _Server]] = defaultdict(dict)  # by shard and id
        self._gathering = False

    @property
    def shards_up(self) -> int:
        return len(self._up_since)

    def shard_of(self, guild_id: int | None) -> int:
        return ((guild_id or 0) >> 22) % self.shard_count

    def is_member_of(self, guild_id: int) -> bool:
        return self._server(guild_id) is not None

    def is_outside(self, guild_id: int) -> bool:
        """Return whether the bot is known not to be in a server, which takes its shard."""
        return self.shard_of(guild_id) in self._up_since and not self.is_member_of(guild_id)

    def server_ids(self) -> set[int]:
        return {guild_id for servers in self._servers.values() for guild_id in servers}

    def available_servers(self, shard_id: int) -> Iterator[int]:
        return (id_ for id_, server in self._servers[shard_id].items() if server.available)

    def online_since(self, guild_id: int | None) -> float | None:
        """Return since when clicks from a server, or from DMs, have arrived without a break."""
        if (shard_since := self._up_since.get(self.shard_of(guild_id))) is None:
            return None
        if server := self._server(guild_id):
            return max(shard_since, server.since) if server.available else None
        # Discord does not say which of the two shards serves a server that the bot is not in.
        first_since = self._up_since.get(0)
        return None if first_since is None else max(shard_since, first_since)

    def is_online(self, guild_id: int | None) -> bool:
        return self.online_since(guild_id) is not None

    def seconds_unavailable(self, guild_id: int | None) -> float:
        """Return for how long Discord has called a server unavailable. Some never come back."""
        server = self._server(guild_id)
        return self._scheduler.monotonic() - server.since if server and not server.available else 0

    def note_session(self, shard_id: int, shard_count: int, guild_ids: Iterable[int]) -> None:
        """Take in a shard's new session. Each of its servers is unavailable until it arrives."""
        self.shard_count = shard_count
        awaited = _Server(False, self._scheduler.monotonic())
        away = {id_: s for id_, s in self._servers[shard_id].items() if not s.available}
        self._servers[shard_id] = {id_: away.get(id_, awaited) for id_ in guild_ids}

    def note_shard(self, shard_id: int, *, up: bool) -> None:
        if up:
            self._up_since.setdefault(shard_id, self._scheduler.monotonic())
        else:
            self._up_since.pop(shard_id, None)
        self.changed.announce()

    def note_server(self, guild_id: int, *, available: bool) -> None:
        if (known := self._server(guild_id)) and known.available == available:
            return
        # Adding the bot ends no outage, or doing so again and again would stretch a turn.
        since = -math.inf if available and not known else self._scheduler.monotonic()
        self._servers[self.shard_of(guild_id)][guild_id] = _Server(available, since)
        if not available:
            self.changed.announce()
        elif known and not self._gathering:
            self._gathering = True
            self._scheduler.after(_GATHERING_SECONDS, self._announce_gathered)

    def note_removed(self, guild_id: int) -> None:
        self._servers[self.shard_of(guild_id)].pop(guild_id, None)
        self.changed.announce()

    def _server(self, guild_id: int | None) -> _Server | None:
        return self._servers[self.shard_of(guild_id)].get(guild_id or 0)

    async def _announce_gathered(self) -> None:
        self._gathering = False
        self.changed.announce()
