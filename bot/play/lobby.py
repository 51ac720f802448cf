"""The life of an invite, whether it is a challenge or a place in the queue."""

from bot.play.context import Context
from bot.play.places import Place
from bot.play.refusal import Refused
from bot.play.roster import Roster
from bot.store import invites
from bot.store.database import StorageError
from bot.store.records import Closure, Invite, Player, Terms

OPEN_SECONDS = 300
_KEPT_PLACE_SECONDS = 60  # at least, for someone whose match fell through
_RETRY_SECONDS = 10


class Lobby:
    def __init__(self, context: Context, roster: Roster) -> None:
        self._context = context
        self._roster = roster

    async def load(self) -> None:
        for invite in await self._context.db.read(invites.load_all):
            invite.host = self._roster.cache.add(invite.host.id, invite.host)
            self._list(invite)
            # A match that was being confirmed is forgotten, and may have outlasted the ticket.
            fresh = invite.expires_at > self._context.now() - 2 * _KEPT_PLACE_SECONDS
            if invite.terms is Terms.QUEUE and fresh:
                self.put_back(invite)

    def get(self, host_id: int, invite_id: int) -> Invite:
        invite = self._roster.invites.get(host_id)
        if invite is None or invite.id != invite_id:
            raise Refused("invite-closed")
        return invite

    async def open(
        self, host: Player, place: Place, language: str, terms: Terms, guest_id: int | None = None
    ) -> Invite:
        """The caller holds the host's lock."""
        now = self._context.now()
        invite = Invite(
            id=self._context.new_id(),
            host=host,
            guild_id=place.guild_id,
            guest_id=guest_id,
            language=language,
            terms=terms,
            created_at=now,
            expires_at=now + OPEN_SECONDS,
        )
        await self._context.db.write(invites.create, invite)
        self._list(invite)
        return invite

    def _list(self, invite: Invite) -> None:
        self._roster.invites[invite.host.id] = invite
        self._expire_at(invite, invite.expires_at)

    def _expire_at(self, invite: Invite, when: float) -> None:
        invite.stop_timer()
        invite.timer = self._context.scheduler.at(when, self.lapse, invite, Closure.EXPIRED)

    async def lapse(self, invite: Invite, closure: Closure) -> None:
        """Close an invite whose time is up, unless it has just been spoken for."""
        async with self._roster.locks[invite.host.id]:
            spoken_for = invite.confirmed or (invite.partner and closure is Closure.EXPIRED)
            if invite.closure or spoken_for:
                return
            try:
                await self.close(invite, closure)
            except StorageError:
                retry = self._context.now() + _RETRY_SECONDS
                invite.timer = self._context.scheduler.at(retry, self.lapse, invite, closure)

    async def withdraw(self, invite: Invite) -> None:
        async with self._roster.locks[invite.host.id]:
            await self.close(invite, Closure.WITHDRAWN)

    async def close(self, invite: Invite, closure: Closure) -> None:
        """The caller holds the host's lock."""
        if invite.closure:
            raise Refused("invite-closed")
        await self._context.db.write(invites.remove, invite.id)
        partner = invite.partner
        self._roster.close_invite(invite, closure)
        if partner:
            partner.let_down_by[invite.host.id] += 1
            self.put_back(partner)

    def put_back(self, ticket: Invite) -> None:
        """Return a matched player to the queue, with their place kept."""
        ticket.partner, ticket.confirmed, ticket.confirm_by, ticket.pings = None, False, 0.0, None
        ticket.expires_at = max(ticket.expires_at, self._context.now() + _KEPT_PLACE_SECONDS)
        self._expire_at(ticket, ticket.expires_at)
        self._context.changed(ticket)
