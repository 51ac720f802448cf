"""The ranked queue."""

import asyncio

from bot.play import ratings
from bot.play.context import Context
from bot.play.duels import Duels
from bot.play.lobby import Lobby
from bot.play.places import Place, Servers
from bot.play.refusal import Refused
from bot.play.roster import Roster
from bot.store.database import StorageError
from bot.store.records import Closure, Invite, Ping, Player, Seat, Table, Terms

ATTENTION_SECONDS = 60  # after waiting this long, a player may have looked away
CONFIRM_SECONDS = 45
_RATING_GAP = 100  # allowed at once; it doubles every _WIDENING_SECONDS
_WIDENING_SECONDS = 30
_ROUND_SECONDS = 10
_CHANCES = 2  # to let one waiting player down, since each match pings them


class Queue:
    def __init__(
        self, context: Context, roster: Roster, servers: Servers, lobby: Lobby, duels: Duels
    ) -> None:
        self._context = context
        self._roster = roster
        self._servers = servers
        self._lobby = lobby
        self._duels = duels
        self._next_round: asyncio.TimerHandle | None = None

    async def load(self) -> None:
        for ticket in self._tickets():
            ticket.recent = await ratings.recent_duels(self._context, ticket.host.id)
        self._plan_round()

    async def join(self, player: Player, place: Place, language: str | None) -> Invite:
        self._servers.require_duels(place)
        async with self._roster.locks[player.id]:
            self._roster.require_free(player)
            return await self._ticket(
                player, place, self._servers.language(language, player, place)
            )

    def seek(self, ticket: Invite) -> None:
        """Look for an opponent at once, now that the ticket's message is there to hold a board."""
        self._match(ticket, self._tickets())

    async def take(self, ticket: Invite, player: Player, place: Place) -> Table | Invite:
        """Returns the duel, or the taker's own ticket if the host must confirm first."""
        async with self._roster.locks.all(ticket.host.id, player.id):
            if ticket.closure or ticket.partner:
                raise Refused("invite-closed")
            if player is ticket.host:
                raise Refused("invite-is-your-own")
            self._roster.require_free(player)
            if ticket.let_down_by[player.id] >= _CHANCES:
                raise Refused("match-called-off-before", name=ticket.host)
            if await ratings.played_out(self._context, ticket.host, player):
                raise Refused("pair-limit", name=ticket.host)
            if not self._looked_away(ticket):
                return await self._duels.from_invites([ticket], Seat(player, place.guild_id))
            own = await self._ticket(player, place, ticket.language)
            own.confirmed = True
            self._pair(ticket, own)
            return own

    def confirm(self, ticket: Invite) -> None:
        partner = ticket.partner
        if partner is None:
            raise Refused("match-fell-through")
        ticket.confirmed = True
        self._context.changed(ticket)
        if partner.confirmed:
            self._context.scheduler.spawn(self._start(ticket, partner))

    async def _ticket(self, player: Player, place: Place, language: str) -> Invite:
        recent = await ratings.recent_duels(self._context, player.id)
        ticket = await self._lobby.open(player, place, language, Terms.QUEUE)
        ticket.recent = recent
        self._plan_round()
        return ticket

    def _tickets(self) -> list[Invite]:
        return [invite for invite in self._roster.invites.values() if invite.terms is Terms.QUEUE]

    def _plan_round(self) -> None:
        if self._next_round is None and self._tickets():
            when = self._context.now() + _ROUND_SECONDS
            self._next_round = self._context.scheduler.at(when, self._round)

    async def _round(self) -> None:
        self._next_round = None
        self._plan_round()
        tickets = self._tickets()
        for ticket in tickets:  # the longest wait chooses first
            self._match(ticket, tickets)
            await asyncio.sleep(0)

    def _match(self, ticket: Invite, tickets: list[Invite]) -> None:
        rating, now = ratings.shown_rating(ticket.host.skill), self._context.now()

        def gap(other: Invite) -> int:
            return abs(ratings.shown_rating(other.host.skill) - rating)

        def suits(other: Invite) -> bool:
            waited = now - min(ticket.created_at, other.created_at)
            return (
                other is not ticket
                and other.language == ticket.language
                and self._waiting(other)
                and _would_meet(ticket, other.host)
                and _would_meet(other, ticket.host)
                and self._servers.may_meet(ticket.guild_id, other.guild_id)
                and gap(other) <= _RATING_GAP * 2 ** min(waited / _WIDENING_SECONDS, 10)
            )

        if self._waiting(ticket) and (other := min(filter(suits, tickets), key=gap, default=None)):
            self._pair(ticket, other)

    def _waiting(self, ticket: Invite) -> bool:
        # A held lock means that the ticket is being taken or withdrawn right now.
        spoken_for = ticket.closure or ticket.partner or self._roster.locks[ticket.host.id].locked()
        posted = any(screen.message_id for screen in ticket.screens)
        return posted and not spoken_for and ticket.expires_at > self._context.now()

    def _looked_away(self, ticket: Invite) -> bool:
        return self._context.now() - ticket.created_at > ATTENTION_SECONDS

    def _pair(self, one: Invite, other: Invite) -> None:
        context = self._context
        one.partner, other.partner = other, one
        if not (self._looked_away(one) or self._looked_away(other)):
            one.confirmed = other.confirmed = True
            context.scheduler.spawn(self._start(one, other))
            return
        confirm_by = context.now() + CONFIRM_SECONDS
        for ticket in (one, other):
            ticket.confirm_by = confirm_by
            ticket.pings = None if ticket.confirmed else (Ping.MATCH_FOUND, (0,))
            ticket.stop_timer()
            context.changed(ticket)
        one.timer = context.scheduler.at(confirm_by, self._call_off, one, other)

    async def _call_off(self, one: Invite, other: Invite) -> None:
        if one.partner is other:
            for ticket in [ticket for ticket in (one, other) if not ticket.confirmed]:
                await self._lobby.lapse(ticket, Closure.UNCONFIRMED)

    async def _start(self, one: Invite, other: Invite) -> None:
        async with self._roster.locks.all(one.host.id, other.host.id):
            if one.partner is not other:
                return
            try:
                await self._duels.from_invites([one, other])
            except StorageError:
                self._lobby.put_back(one)
                self._lobby.put_back(other)
                raise


def _would_meet(ticket: Invite, opponent: Player) -> bool:
    return ticket.let_down_by[opponent.id] < _CHANCES and not ratings.at_limit(
        ticket.recent, opponent
    )
