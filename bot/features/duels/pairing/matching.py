"""Decides who in the queue plays whom. The longest wait chooses first, by nearest rating."""

import asyncio
import math
from bisect import bisect_left, insort
from collections import Counter, OrderedDict, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from bot.core.sanctions import Sanctions
from bot.core.servers import Servers
from bot.features.duels.pairing.invite import Invite
from bot.features.duels.pairing.pair_limit import PairLimit
from bot.features.duels.ratings import shown_rating
from bot.runtime.scheduler import Scheduler

MOST_CALL_OFFS = 2  # of matches with the same player, since each match pings them
_RATING_GAP = 100  # allowed at once; it doubles every _WIDENING_SECONDS
_WIDENING_SECONDS = 30
_TICKETS_AT_A_TIME = 200  # tickets to go through before other work gets the event loop


def may_meet(servers: Servers, one_id: int | None, other_id: int | None) -> bool:
    """Return whether players in these two servers may be matched with each other."""
    return one_id == other_id or (servers[one_id].other_servers and servers[other_id].other_servers)


class _Pool:
    """Holds tickets that differ only in their ratings and their hosts' history, by rating."""

    __slots__ = ("_by_rating", "_ratings")

    def __init__(self) -> None:
        self._ratings: list[int] = []
        self._by_rating: dict[int, OrderedDict[Invite, None]] = {}  # the oldest first

    def add(self, ticket: Invite, rating: int) -> None:
        if rating not in self._by_rating:
            self._by_rating[rating] = OrderedDict()
            insort(self._ratings, rating)
        self._by_rating[rating][ticket] = None

    def remove(self, ticket: Invite, rating: int) -> None:
        del self._by_rating[rating][ticket]
        if not self._by_rating[rating]:
            del self._by_rating[rating], self._ratings[bisect_left(self._ratings, rating)]

    def nearest(
        self, ticket: Invite, rating: int, widest: float, willing: Callable[[Invite, Invite], bool]
    ) -> tuple[float, Invite] | None:
        """Return the rating gap and the nearest willing ticket, if one is within `widest`."""
        ratings = self._ratings
        below = (above := bisect_left(ratings, rating)) - 1
        while True:
            up = ratings[above] - rating if above < len(ratings) else math.inf
            down = rating - ratings[below] if below >= 0 else math.inf
            if up <= down:
                gap, at, above = up, above, above + 1
            else:
                gap, at, below = down, below, below - 1
            if gap > widest:
                return None
            for other in self._by_rating[ratings[at]]:
                if willing(ticket, other):
                    return gap, other


_Pools = defaultdict[str, _Pool]  # by language; a ticket is in the pool of each of its own


@dataclass
class Matching:
    scheduler: Scheduler
    servers: Servers
    sanctions: Sanctions
    pair_limit: PairLimit

    def best_for(self, ticket: Invite, others: Iterable[Invite]) -> Invite | None:
        """Return the ticket among `others` that suits this one and is nearest in rating."""
        rating, now = shown_rating(ticket.host.skill), self.scheduler.now()

        def gap(other: Invite) -> int:
            return abs(shown_rating(other.host.skill) - rating)

        def suits(other: Invite) -> bool:
            return (
                other is not ticket
                and not other.languages.isdisjoint(ticket.languages)
                and may_meet(self.servers, ticket.guild_id, other.guild_id)
                and self._waiting(other, now)
                and gap(other) <= _widest_gap(now - min(ticket.created_at, other.created_at))
                and self._willing(ticket, other)
            )

        if not self._waiting(ticket, now):
            return None
        return min(filter(suits, others), key=lambda other: (gap(other), other.id), default=None)

    async def pairs(self, tickets: Sequence[Invite]) -> list[tuple[Invite, Invite]]:
        """Pair off tickets, which are given oldest first.

        Other work runs meanwhile, so the caller must check each pair again.
        """
        now, found = self.scheduler.now(), []
        worlds: defaultdict[int | None, _Pools] = defaultdict(lambda: defaultdict(_Pool))
        unpaired: dict[Invite, tuple[int, list[_Pool]]] = {}
        sizes = Counter(map(self._world_of, tickets))
        await asyncio.sleep(0)
        for count, ticket in enumerate(tickets, 1):
            if sizes[key := self._world_of(ticket)] > 1 and self._waiting(ticket, now):
                rating = shown_rating(ticket.host.skill)
                pools = [worlds[key][language] for language in ticket.languages]
                for pool in pools:
                    pool.add(ticket, rating)
                unpaired[ticket] = (rating, pools)
            if count % _TICKETS_AT_A_TIME == 0:
                await asyncio.sleep(0)
        worlds.clear()  # so that they are freed one by one below

        def take_out(ticket: Invite) -> tuple[int, list[_Pool]]:
            rating, pools = unpaired.pop(ticket)
            for pool in pools:
                pool.remove(ticket, rating)
            return rating, pools

        for count, ticket in enumerate(tickets, 1):
            if ticket in unpaired:
                rating, pools = take_out(ticket)  # whoever it cannot play cannot play it
                if other := self._nearest(ticket, rating, pools, now):
                    take_out(other)
                    found.append((ticket, other))
            if count % _TICKETS_AT_A_TIME == 0:
                await asyncio.sleep(0)
        return found

    def _world_of(self, ticket: Invite) -> int | None:
        """Return the server's id if it keeps its queue to itself, or None for the shared queue."""
        return None if self.servers[ticket.guild_id].other_servers else ticket.guild_id

    def _nearest(
        self, ticket: Invite, rating: int, pools: list[_Pool], now: float
    ) -> Invite | None:
        best, widest = None, _widest_gap(now - ticket.created_at)
        for pool in pools:
            if near := pool.nearest(ticket, rating, widest, self._willing):
                gap, other = near
                if best is None or gap < widest or other.id < best.id:
                    best, widest = other, gap
        return best

    def _waiting(self, ticket: Invite, now: float) -> bool:
        free = ticket.posted and ticket.unmatched and not ticket.closing and ticket.expires_at > now
        return free and self.servers[ticket.guild_id].allows_games(*ticket.channel)

    def _willing(self, one: Invite, other: Invite) -> bool:
        return not (
            one.let_down_by[other.host.id] >= MOST_CALL_OFFS
            or other.let_down_by[one.host.id] >= MOST_CALL_OFFS
            or self.sanctions.keeps_apart(one.host.id, other.host.id, one.guild_id, other.guild_id)
            or self.pair_limit.reached_in(one.meetings, other.host)
            or self.pair_limit.reached_in(other.meetings, one.host)
        )


def _widest_gap(waited: float) -> float:
    return _RATING_GAP * math.pow(2, min(waited / _WIDENING_SECONDS, 10))
