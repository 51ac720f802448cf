"""Challenging a friend, or anyone in the channel."""

import math
from dataclasses import dataclass, field

from bot.play.events import Events
from bot.play.games.match import Match
from bot.play.mode import Mode
from bot.play.pairing.invite import Closure, Invite, Terms, Wish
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
_MEMORY_SECONDS = 3600  # of an unanswered challenge
_WEIGHT = {
    Closure.DECLINED: _UNANSWERED,
    Closure.EXPIRED: 1,
    Closure.WITHDRAWN: 1,
    Closure.ERASED: 1,
}


@dataclass
class Challenges:
    scheduler: Scheduler
    events: Events
    players: PlayerDirectory
    activities: Activities
    invites: Invites
    pair_limit: PairLimit
    # By host and guest, the oldest first: how many went unanswered in a row, and when the last did.
    _unanswered: dict[tuple[int, int], tuple[int, float]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.events.invite_closed.listen(self._count)
        self.events.game_started.listen(self._answered)

    async def send(
        self, host: Player, guest: Player | None, place: Place, wish: Wish
    ) -> Invite | Match:
        """Returns a duel at once if the guest has a challenge out for the same."""
        if guest is host:
            raise Refused("challenge-yourself")
        place.require_duels()
        if place.alone:
            raise Refused("nobody-here")
        async with self.players.locks.all(host.id, (guest or host).id):
            if guest and wish.terms is Terms.RANKED and await self.pair_limit.reached(host, guest):
                wish = wish._replace(terms=Terms.OVER_LIMIT)
            mode = self.invites.modes[wish.terms.kind]
            await mode.require_room(host, host)
            theirs = guest and self.open_to(guest, host, place, mode)
            if theirs and await self._could_accept(theirs, host, place):
                self.invites.require_ready(host, wish.terms)
                if not theirs.suits(mode.kind, wish.language, place, wish.best_of):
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

    def open_to(self, host: Player, taker: Player, place: Place, mode: Mode) -> Invite | None:
        """The host's challenge of that pace to the taker, or to anyone where the taker is."""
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
            place.require_games()
            self.invites.require_ready(player, invite.terms)
            await invite.mode.require_room(player, player)
            if invite.terms is Terms.RANKED and await self.pair_limit.reached(invite.host, player):
                raise Refused("pair-limit", name=invite.host)
            return await self.invites.start_duel([invite], player, place.guild_id)

    async def decline(self, invite: Invite, player_id: int) -> None:
        async with self.players.locks[invite.host.id]:
            _require_guest(invite, player_id)
            await self.invites.close(invite, Closure.DECLINED)

    async def _could_accept(self, invite: Invite, player: Player, place: Place) -> bool:
        if invite.guild_id == place.guild_id and not place.server.allows_games(*invite.channel):
            return False
        return not (
            invite.terms is Terms.RANKED and await self.pair_limit.reached(invite.host, player)
        )

    def _require_willing(self, host: Player, guest: Player, terms: Terms) -> None:
        if not guest.preferences.challenges:
            raise Refused("they-take-no-challenges", name=guest)
        self.invites.require_available(guest, terms)
        times, last = self._unanswered.get((host.id, guest.id), (0, 0))
        wait = math.ceil(round(last + QUIET_SECONDS - self.scheduler.monotonic(), 3))
        if times >= _UNANSWERED and wait > 0:
            raise Refused("they-just-declined", name=guest, seconds=wait)

    def _count(self, invite: Invite) -> None:
        if invite.addressee_id is None or invite.closure not in _WEIGHT:
            return
        now, pair = self.scheduler.monotonic(), (invite.host.id, invite.addressee_id)
        times, last = self._unanswered.pop(pair, (0, now))
        in_a_row = times < _UNANSWERED and now - last < _MEMORY_SECONDS
        self._unanswered[pair] = (times * in_a_row + _WEIGHT[invite.closure], now)
        while now - self._unanswered[oldest := next(iter(self._unanswered))][1] > _MEMORY_SECONDS:
            del self._unanswered[oldest]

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
