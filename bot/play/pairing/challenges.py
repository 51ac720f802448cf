"""Challenging a friend, or anyone in the channel."""

import math
from dataclasses import dataclass, field

from bot.play.games.match import Match
from bot.play.mode import Modes
from bot.play.pairing.invite import Closure, Invite, Terms
from bot.play.pairing.invites import Invites
from bot.play.pairing.pair_limit import PairLimit
from bot.play.players.activities import Activities
from bot.play.players.directory import PlayerDirectory
from bot.play.refusal import Refused
from bot.play.servers import Place
from bot.runtime.scheduler import Scheduler
from bot.store.records import Player

QUIET_SECONDS = 120  # before a friend can be pinged again, after a no
_UNANSWERED = 3  # challenges in a row that amount to a no


@dataclass
class Challenges:
    scheduler: Scheduler
    modes: Modes
    players: PlayerDirectory
    activities: Activities
    invites: Invites
    pair_limit: PairLimit
    # By host and guest: how often, and until when.
    _asked: dict[tuple[int, int], tuple[int, float]] = field(default_factory=dict)

    async def send(
        self, host: Player, guest: Player | None, place: Place, ranked: bool, language: str | None
    ) -> Invite | Match:
        """Returns a duel at once if the guest had just asked the host for the same."""
        if guest is host:
            raise Refused("challenge-yourself")
        place.require_duels()
        if place.alone:
            raise Refused("nobody-here")
        async with self.players.locks.all(host.id, (guest or host).id):
            terms = Terms.RANKED if ranked else Terms.FRIENDLY
            self.invites.require_free(host, terms)
            if guest:
                if ranked and await self.pair_limit.reached(host, guest):
                    terms = Terms.OVER_LIMIT
                for theirs in self.activities.of(guest.id, Invite):
                    if theirs.guest_id == host.id:
                        same = (theirs.terms, theirs.guild_id) == (terms, place.guild_id)
                        if not same or language not in (None, theirs.language):
                            raise Refused("they-challenged-you", name=guest)
                        return await self.invites.start_duel([theirs], host, place.guild_id)
                self._require_willing(host, guest, terms)
            language = place.language_for(host, language)
            invite = await self.invites.open(
                host, place, language, terms, guest.id if guest else None
            )
            if guest:
                self._count(host.id, guest.id, 1)
            return invite

    def _count(self, host_id: int, guest_id: int, times: int) -> None:
        now = self.scheduler.monotonic()
        before, until = self._asked.pop((host_id, guest_id), (0, now))
        self._asked[host_id, guest_id] = (times + before * (until > now), now + QUIET_SECONDS)
        while self._asked[oldest := next(iter(self._asked))][1] <= now:
            del self._asked[oldest]

    def _require_willing(self, host: Player, guest: Player, terms: Terms) -> None:
        if not guest.preferences.challenges:
            raise Refused("they-take-no-challenges", name=guest)
        self.activities.require_available(guest, self.modes[terms.kind].claims)
        times, until = self._asked.get((host.id, guest.id), (0, 0))
        wait = math.ceil(round(until - self.scheduler.monotonic(), 3))
        if times >= _UNANSWERED and wait > 0:
            raise Refused("they-just-declined", name=guest, seconds=wait)

    async def accept(self, invite: Invite, player: Player, place: Place) -> Match:
        async with self.players.locks.all(invite.host.id, player.id):
            _require_guest(invite, player.id)
            self.invites.require_free(player, invite.terms)
            open_and_ranked = invite.guest_id is None and invite.terms is Terms.RANKED
            if open_and_ranked and await self.pair_limit.reached(invite.host, player):
                raise Refused("pair-limit", name=invite.host)
            self._asked.pop((invite.host.id, player.id), None)
            return await self.invites.start_duel([invite], player, place.guild_id)

    async def decline(self, invite: Invite, player_id: int) -> None:
        async with self.players.locks[invite.host.id]:
            _require_guest(invite, player_id)
            await self.invites.close(invite, Closure.DECLINED)
            self._count(invite.host.id, player_id, _UNANSWERED)


def _require_guest(invite: Invite, player_id: int) -> None:
    if invite.closure:
        raise Refused("invite-closed")
    if player_id == invite.host.id:
        raise Refused("invite-is-your-own")
    if invite.guest_id not in (None, player_id):
        raise Refused("invite-for-another")
