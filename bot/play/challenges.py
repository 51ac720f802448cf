"""Challenging a friend, or anyone in the channel."""

from bot.play import ratings
from bot.play.context import Context
from bot.play.duels import Duels
from bot.play.lobby import Lobby
from bot.play.places import Place, Servers
from bot.play.refusal import Refused
from bot.play.roster import Roster
from bot.store.records import Closure, Invite, Player, Seat, Table, Terms

WAIT_AFTER_DECLINE_SECONDS = 120


class Challenges:
    def __init__(
        self, context: Context, roster: Roster, servers: Servers, lobby: Lobby, duels: Duels
    ) -> None:
        self._context = context
        self._roster = roster
        self._servers = servers
        self._lobby = lobby
        self._duels = duels
        self._not_before: dict[tuple[int, int], float] = {}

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
                if ranked and guest.id in await ratings.played_out(self._context, host.id):
                    terms = Terms.OVER_LIMIT
                theirs = self._roster.invites.get(guest.id)
                if theirs and theirs.guest_id == host.id:
                    same = (theirs.terms, theirs.guild_id) == (terms, place.guild_id)
                    if not same or language not in (None, theirs.language):
                        raise Refused("they-challenged-you", name=guest)
                    return await self._duels.from_invites([theirs], Seat(host, place.guild_id))
                self._require_willing(host, guest)
            language = self._servers.language(language, host, place)
            return await self._lobby.open(host, place, language, terms, guest.id if guest else None)

    def _require_willing(self, host: Player, guest: Player) -> None:
        if not guest.preferences.challenges:
            raise Refused("they-take-no-challenges", name=guest)
        self._roster.require_available(guest)
        wait = self._not_before.get((host.id, guest.id), 0) - self._context.now()
        if wait > 0:
            raise Refused("they-just-declined", name=guest, seconds=round(wait + 0.49))

    async def accept(self, invite: Invite, player: Player, place: Place) -> Table:
        async with self._roster.locks.all(invite.host.id, player.id):
            self._require_guest(invite, player.id)
            self._roster.require_free(player)
            open_and_ranked = invite.guest_id is None and invite.terms is Terms.RANKED
            if open_and_ranked and player.id in await ratings.played_out(
                self._context, invite.host.id
            ):
                raise Refused("pair-limit", name=invite.host)
            return await self._duels.from_invites([invite], Seat(player, place.guild_id))

    async def decline(self, invite: Invite, player_id: int) -> None:
        async with self._roster.locks[invite.host.id]:
            self._require_guest(invite, player_id)
            await self._lobby.close(invite, Closure.DECLINED)
            now = self._context.now()
            self._not_before = {pair: t for pair, t in self._not_before.items() if t > now}
            self._not_before[invite.host.id, player_id] = now + WAIT_AFTER_DECLINE_SECONDS

    @staticmethod
    def _require_guest(invite: Invite, player_id: int) -> None:
        if invite.closure:
            raise Refused("invite-closed")
        if player_id == invite.host.id:
            raise Refused("invite-is-your-own")
        if invite.guest_id not in (None, player_id):
            raise Refused("invite-for-another")
