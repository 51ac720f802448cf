"""Sends and answers challenges to a friend, or to anyone in the channel."""

import math
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from cachetools import TTLCache

from bot.core.activities import Activities
from bot.core.events import Events
from bot.core.match import Match
from bot.core.place import Place
from bot.core.players import PlayerDirectory
from bot.core.refusal import Refused
from bot.core.sanctions import Sanctions
from bot.core.servers import Servers
from bot.features.duels.arranged import ArrangedMode
from bot.features.duels.pairing.invite import Closure, Invite, Terms, Wish
from bot.features.duels.pairing.invites import Invites
from bot.features.duels.pairing.matching import may_meet
from bot.features.duels.pairing.pair_limit import PairLimit
from bot.runtime.scheduler import Scheduler
from bot.store.records import Player
from bot.store.sanctions import Kind, Sanction

RECHALLENGE_SECONDS = 120  # before a friend can be pinged again, after a no
MOST_BLOCKS = 100
_UNANSWERED_LIMIT = 3  # challenges in a row that amount to a no
_MEMORY_SECONDS = 3600  # of an unanswered challenge
_MOST_REMEMBERED = 100_000  # pairs of players
# How many unanswered challenges each ending counts as.
_UNANSWERED_WEIGHT = {
    Closure.DECLINED: _UNANSWERED_LIMIT,
    Closure.EXPIRED: 1,
    Closure.WITHDRAWN: 1,
    Closure.ERASED: 1,
}


@dataclass
class Challenges:
    scheduler: Scheduler
    events: Events
    servers: Servers
    sanctions: Sanctions
    players: PlayerDirectory
    activities: Activities
    invites: Invites
    pair_limit: PairLimit

    def __post_init__(self) -> None:
        # By host and guest: how many went unanswered in a row, and when the last one did.
        self._unanswered: TTLCache[tuple[int, int], tuple[int, float]] = TTLCache(
            _MOST_REMEMBERED, _MEMORY_SECONDS, self.scheduler.monotonic
        )
        self.invites.closed.listen(self._count_unanswered)
        self.events.game_started.listen(self._answered)

    async def send(
        self, host: Player, guest: Player | None, place: Place, wish: Wish
    ) -> Invite | Match:
        """Open a challenge, or start the duel at once if the guest is asking for the same one."""
        if guest is host:
            raise Refused("challenge-yourself")
        place.require_can_start_in_public()
        if place.alone:
            raise Refused("nobody-here")
        if guest:
            self.sanctions.require_may_meet(host, guest, place.guild_id)
        async with self.players.locks.all(host.id, (guest or host).id):
            if guest and wish.terms is Terms.RANKED and await self.pair_limit.reached(host, guest):
                wish = wish._replace(terms=Terms.OVER_LIMIT)
            mode = self.invites.modes[wish.terms.kind]
            await mode.require_room(host, host)
            theirs = guest and self.open_to(guest, host, place, mode)
            if theirs and await self._could_accept(theirs, host, place):
                self.invites.require_free_to_accept(host, wish.terms)
                wanted = wish.acceptable_languages(host, place)
                if not theirs.suits(mode.kind, wanted, place, wish.best_of):
                    raise Refused("they-challenged-you", name=guest)
                return await self.invites.start_duel([theirs], host, place.guild_id)
            self.invites.require_free(host, wish.terms)
            if guest:
                self._require_willing(host, guest, wish.terms)
                await mode.require_room(guest, host)
                own = self.activities.of(host.id, Invite)
                if any(invite.guest is guest and invite.mode is mode for invite in own):
                    raise Refused("you-challenged-them", name=guest)
            return await self.invites.open(host, place, wish, guest)

    def open_to(
        self, host: Player, taker: Player, place: Place, mode: ArrangedMode[Any]
    ) -> Invite | None:
        """Return the host's challenge to the taker, or to anyone in the taker's chat.

        It is a live challenge if `mode` is live, and otherwise a slow one.
        """
        for invite in self.activities.of(host.id, Invite):
            for_anyone = (
                invite.guest_id is None and (invite.guild_id or invite.channel[0]) == place.chat_id
            )
            comparable = invite.terms is not Terms.QUEUE and invite.mode.live == mode.live
            if comparable and (for_anyone or invite.guest_id == taker.id):
                return invite
        return None

    async def accept(self, invite: Invite, player: Player, place: Place) -> Match:
        async with self.players.locks.all(invite.host.id, player.id):
            _require_guest(invite, player.id)
            place.require_can_start()
            self.sanctions.require_may_meet(player, invite.host, invite.guild_id, place.guild_id)
            if not may_meet(self.servers, invite.guild_id, place.guild_id):
                raise Refused("other-servers-off")
            self.invites.require_free_to_accept(player, invite.terms)
            await invite.mode.require_room(player, player)
            if invite.terms is Terms.RANKED and await self.pair_limit.reached(invite.host, player):
                raise Refused("pair-limit", name=invite.host)
            return await self.invites.start_duel([invite], player, place.guild_id)

    async def decline(self, invite: Invite, player_id: int) -> None:
        async with self.players.locks[invite.host.id]:
            _require_guest(invite, player_id)
            await self.invites.close(invite, Closure.DECLINED)

    async def block(self, player: Player, other: Player) -> None:
        """Keep another player from reaching this one, and decline their open challenges."""
        if len(await self.sanctions.in_scope(player.id)) >= MOST_BLOCKS:
            raise Refused("block-limit", most=MOST_BLOCKS)
        await self.sanctions.impose(Sanction(player.id, Kind.BLOCK, other.id))
        for invite in self.activities.of(other.id, Invite):
            if invite.challenged_id == player.id:
                with suppress(Refused):  # it has closed meanwhile
                    await self.decline(invite, player.id)

    async def _could_accept(self, invite: Invite, player: Player, place: Place) -> bool:
        """Return whether the channel's limits and the pair's limit let the player accept."""
        if invite.guild_id == place.guild_id and not place.server.allows_games(*invite.channel):
            return False
        return not (
            invite.terms is Terms.RANKED and await self.pair_limit.reached(invite.host, player)
        )

    def _require_willing(self, host: Player, guest: Player, terms: Terms) -> None:
        """Refuse if the guest takes no challenges, is busy, or needs a rest from this host.

        They do for a while after a decline, or after several challenges that went unanswered.
        """
        if not guest.preferences.challenges:
            raise Refused("they-take-no-challenges", name=guest)
        self.invites.require_available(guest, terms)
        times, last = self._unanswered.get((host.id, guest.id), (0, 0))
        wait = math.ceil(round(last + RECHALLENGE_SECONDS - self.scheduler.monotonic(), 3))
        if times >= _UNANSWERED_LIMIT and wait > 0:
            raise Refused("they-just-declined", name=guest, seconds=wait)

    def _count_unanswered(self, invite: Invite) -> None:
        if invite.challenged_id is None or invite.closure not in _UNANSWERED_WEIGHT:
            return
        now, pair = self.scheduler.monotonic(), (invite.host.id, invite.challenged_id)
        times, _ = self._unanswered.get(pair, (0, now))
        # A wait that has been served is forgotten.
        earlier = times if times < _UNANSWERED_LIMIT else 0
        self._unanswered[pair] = (earlier + _UNANSWERED_WEIGHT[invite.closure], now)

    def _answered(self, match: Match) -> None:
        for host in match.players:
            for guest in match.players:
                self._unanswered.pop((host.id, guest.id), None)


def _require_guest(invite: Invite, player_id: int) -> None:
    if invite.closure:
        raise Refused("invite-closed")
    if player_id == invite.host.id:
        raise Refused("invite-is-your-own")
    if invite.guest_id not in (None, player_id):
        raise Refused("invite-for-another")
