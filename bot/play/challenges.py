"""Challenging a friend, or anyone in the channel."""

import math

from bot.play import ratings
from bot.play.context import Context
from bot.play.duels import Duels
from bot.play.lobby import Lobby
from bot.play.places import Place, Servers
from bot.play.refusal import Refused
from bot.play.roster import Roster
from bot.store.records import Closure, Invite, Player, Seat, Table, Terms

QUIET_SECONDS = 120  # before a friend can be pinged again, after a no
_UNANSWERED = 3  # challenges in a row that amount to a no


class Challenges:
    def __init__(
        self, context: Context, roster: Roster, servers: Servers, lobby: Lobby, duels: Duels
    ) -> None:
        self._context = context
        self._roster = roster
        self._servers = servers
        self._lobby = lobby
        self._duels = duels
        self._asked: dict[tuple[int, int], tuple[int, float]] = {}  # how often, and until when

    async def send(
        self, host: Player, guest: Player | None, place: Place, ranked: bool, language: str | None
    ) -> Invite | Table:
        """Returns a duel at once if the guest had just asked the host for the same."""
        if guest is host:
            raise Refused("challenge-yourself")
        self._servers.require_duels(place)
        if place.alone:
            raise Refused("nobody-here")
        async with self._roster.locks.all(host.id, (guest or host).id):
            self._roster.require_free(host)
            terms = Terms.RANKED if ranked else Terms.FRIENDLY
            if guest:
                if ranked and await ratings.played_out(self._context, host, guest):
                    terms = Terms.OVER_LIMIT
                theirs = self._roster.invites.get(guest.id)
                if theirs and theirs.guest_id == host.id:
                    same = (theirs.terms, theirs.guild_id) == (terms, place.guild_id)
                    if not same or language not in (None, theirs.language):
                        raise Refused("they-challenged-you", name=guest)
                    return await self._duels.from_invites([theirs], Seat(host, place.guild_id))
                self._require_willing(host, guest)
            language = self._servers.language(language, host, place)
            invite = await self._lobby.open(
                host, place, language, terms, guest.id if guest else None
            )
            if guest:
                self._count(host.id, guest.id, 1)
            return invite

    def _count(self, host_id: int, guest_id: int, times: int) -> None:
        now = self._context.now()
        before, until = self._asked.pop((host_id, guest_id), (0, now))
        self._asked[host_id, guest_id] = (times + before * (until > now), now + QUIET_SECONDS)
        while self._asked[oldest := next(iter(self._asked))][1] <= now:
            del self._asked[oldest]

    def _require_willing(self, host: Player, guest: Player) -> None:
        if not guest.preferences.challenges:
            raise Refused("they-take-no-challenges", name=guest)
        self._roster.require_available(guest)
        times, until = self._asked.get((host.id, guest.id), (0, 0))
        wait = math.ceil(until - self._context.now())
        if times >= _UNANSWERED and wait > 0:
            raise Refused("they-just-declined", name=guest, seconds=wait)

    async def accept(self, invite: Invite, player: Player, place: Place) -> Table:
        async with self._roster.locks.all(invite.host.id, player.id):
            self._require_guest(invite, player.id)
            self._roster.require_free(player)
            open_and_ranked = invite.guest_id is None and invite.terms is Terms.RANKED
            if open_and_ranked and await ratings.played_out(self._context, invite.host, player):
                raise Refused("pair-limit", name=invite.host)
            self._asked.pop((invite.host.id, player.id), None)
            return await self._duels.from_invites([invite], Seat(player, place.guild_id))

    async def decline(self, invite: Invite, player_id: int) -> None:
        async with self._roster.locks[invite.host.id]:
            self._require_guest(invite, player_id)
            await self._lobby.close(invite, Closure.DECLINED)
            self._count(invite.host.id, player_id, _UNANSWERED)

    @staticmethod
    def _require_guest(invite: Invite, player_id: int) -> None:
        if invite.closure:
            raise Refused("invite-closed")
        if player_id == invite.host.id:
            raise Refused("invite-is-your-own")
        if invite.guest_id not in (None, player_id):
            raise Refused("invite-for-another")
