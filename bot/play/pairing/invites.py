"""The life of an invite, from its opening to its duel or its end."""

import asyncio
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field

from bot.engine import Game, load_words
from bot.play.events import Events
from bot.play.games.match import Match
from bot.play.games.moves import AlongWith, Moves
from bot.play.mode import Mode, Modes
from bot.play.pairing.invite import TICKET_CLAIMS, Closure, Invite, Terms, Wish
from bot.play.players.activities import Activities
from bot.play.players.directory import PlayerDirectory
from bot.play.refusal import Refused
from bot.play.servers import Place
from bot.play.showable import Ping, PingReason
from bot.play.tuning import Tuning
from bot.runtime.ids import Ids
from bot.runtime.scheduler import Scheduler
from bot.store import invites
from bot.store.database import Database, Db, StorageError
from bot.store.records import InviteRow, Player, Seat, Series

_KEPT_PLACE_SECONDS = 60  # at least, for someone whose match fell through
_RETRY_SECONDS = 10


@dataclass
class Invites:
    db: Database
    scheduler: Scheduler
    ids: Ids
    tuning: Tuning
    events: Events
    modes: Modes
    players: PlayerDirectory
    activities: Activities
    moves: Moves
    _open: dict[int, Invite] = field(default_factory=dict)
    _timers: dict[int, asyncio.TimerHandle] = field(default_factory=dict)

    def __iter__(self) -> Iterator[Invite]:
        """The oldest first."""
        return iter(self._open.values())

    async def load(self) -> None:
        for row in await self.db.read(invites.load_all):
            invite = self._list(row._replace(host=self.players.the_one(row.host)))
            if invite.addressee_id:
                invite.guest = await self.players.stored(invite.addressee_id)
            invite.posted = any(message.message_id for message in row.shown.messages)
            # A match that was being confirmed is forgotten, and may have outlasted the ticket.
            fresh = invite.expires_at > self.scheduler.now() - 2 * _KEPT_PLACE_SECONDS
            if invite.terms is Terms.QUEUE and (fresh or invite.guest_id):
                self.put_back(invite)

    def get(self, host_id: int, invite_id: int) -> Invite:
        invite = self._open.get(invite_id)
        if invite is None or invite.host.id != host_id:
            raise Refused("invite-closed")
        return invite

    def require_free(self, player: Player, terms: Terms) -> None:
        self.activities.require_free(player, self._claims(terms))

    def require_available(self, other: Player, terms: Terms) -> None:
        self.activities.require_available(other, self._claims(terms))

    def require_ready(self, player: Player, terms: Terms) -> None:
        """For a duel that starts now. The player's own invite gives way to it."""
        self.activities.require_free(player, self._claims(terms), ignoring=Invite)

    def _claims(self, terms: Terms) -> frozenset[str]:
        return TICKET_CLAIMS if terms is Terms.QUEUE else self.modes[terms.kind].claims

    def hosted_by(self, player_id: int, claims: frozenset[str]) -> list[Invite]:
        return [i for i in self.activities.of(player_id, Invite) if i.claims & claims]

    async def open(self, host: Player, place: Place, wish: Wish, guest: Player | None) -> Invite:
        """The caller holds the host's lock."""
        now = self.scheduler.now()
        row = InviteRow(
            id=self.ids.new(),
            host=host,
            guild_id=place.guild_id,
            guest_id=guest.id if guest else None,
            language=place.language_for(host, wish.language),
            terms=wish.terms,
            created_at=now,
            expires_at=now + self.modes[wish.terms.kind].invite_seconds,
            channel_id=place.channel_id,
            parent_id=place.parent_id,
            best_of=wish.best_of,
            any_language=wish.any_language,
        )
        await self.db.write(invites.create, row)
        invite = self._list(row)
        invite.guest = guest if invite.addressee_id else None
        self.events.invite_opened.announce(invite)
        return invite

    async def start_duel(
        self,
        used: Sequence[Invite],
        taker: Player | None = None,
        guild_id: int | None = None,
        language: str | None = None,
    ) -> Match:
        """Seat one host and a taker, or two hosts. The caller holds both players' locks."""
        seats = [Seat(side, invite.host, invite.guild_id) for side, invite in enumerate(used)]
        if taker:
            seats.append(Seat(len(used), taker, guild_id))
        random, ids = self.tuning.random, [invite.id for invite in used]
        mode, series = used[0].mode, Series(used[0].best_of)
        language = (
            language or min(used, key=lambda invite: (invite.any_language, invite.id)).language
        )
        game = Game.duel(load_words(language), random.choice, random.randrange(2))

        def along_with(db: Db, game_id: int) -> None:
            invites.turn_into_game(db, ids, game_id)

        with self.giving_way([seat.player for seat in seats], mode, along_with, used) as write:
            match = await self.moves.start(mode, game, seats, series=series, along_with=write)
            if mode.live:  # a taker is looking already
                match.ping = Ping(PingReason.DUEL_STARTED, [invite.host for invite in used])
            self.events.invites_accepted.announce(used, match)
        return match

    @contextmanager
    def giving_way(
        self,
        players: Sequence[Player],
        mode: Mode,
        along_with: AlongWith,
        used: Sequence[Invite] = (),
    ) -> Iterator[AlongWith]:
        """Close the invites that a game excludes, in its transaction. The block starts it."""
        excluded = [i for player in players for i in self.hosted_by(player.id, mode.claims)]
        theirs = list(dict.fromkeys([*used, *excluded]))

        def write(db: Db, game_id: int) -> None:
            along_with(db, game_id)
            for invite in theirs:
                invites.remove(db, invite.id)

        with ExitStack() as unmatchable:
            for invite in theirs:
                unmatchable.enter_context(invite.being_closed())
            yield write
        for invite in theirs:
            if invite.partner in theirs:
                invite.partner = None
        for invite in theirs:
            self.closed(invite, Closure.STARTED)

    async def withdraw(self, invite: Invite, closure: Closure = Closure.WITHDRAWN) -> None:
        async with self.players.locks[invite.host.id]:
            await self.close(invite, closure)

    async def close(self, invite: Invite, closure: Closure) -> None:
        """The caller holds the host's lock."""
        if invite.closure:
            raise Refused("invite-closed")
        with invite.being_closed():
            await self.db.write(invites.remove, invite.id)
        self.closed(invite, closure)

    def closed(self, invite: Invite, closure: Closure) -> None:
        """Its row has been removed."""
        if invite.closure:
            return
        partner = invite.partner
        del self._open[invite.id]
        self._timers.pop(invite.id).cancel()
        self.activities.remove(invite.host.id, invite)
        invite.closure, invite.partner, invite.ping = closure, None, None
        self.events.changed.announce(invite)
        self.events.invite_closed.announce(invite)
        # If neither confirmed, the partner's time is up too.
        both_late = closure is Closure.UNCONFIRMED and partner and not partner.confirmed
        if partner and not partner.closure and not both_late:
            partner.let_down_by[invite.host.id] += 1
            self.put_back(partner)

    def put_back(self, ticket: Invite) -> None:
        """Return a matched player to the queue with their place kept, if they had joined it."""
        ticket.partner, ticket.confirmed, ticket.ping = None, False, None
        if ticket.guest_id:
            self.scheduler.spawn(self._lapse(ticket, Closure.FELL_THROUGH))
            return
        ticket.confirm_by = 0.0
        ticket.expires_at = max(ticket.expires_at, self.scheduler.now() + _KEPT_PLACE_SECONDS)
        self.lapse_at(ticket.expires_at, ticket, Closure.EXPIRED)
        self.events.changed.announce(ticket)

    def lapse_at(self, when: float, invite: Invite, closure: Closure) -> None:
        """In place of the invite's last time limit."""
        if timer := self._timers.get(invite.id):
            timer.cancel()
        self._timers[invite.id] = self.scheduler.at(when, self._lapse, invite, closure)

    async def _lapse(self, invite: Invite, closure: Closure) -> None:
        async with self.players.locks[invite.host.id]:
            # It may have been matched, or put back, while we waited.
            still_due = (invite.partner is not None) == (closure is Closure.UNCONFIRMED)
            if invite.closure or invite.confirmed or not still_due:
                return
            try:
                await self.close(invite, closure)
            except StorageError:
                self.lapse_at(self.scheduler.now() + _RETRY_SECONDS, invite, closure)

    def _list(self, row: InviteRow) -> Invite:
        terms = Terms(row.terms)
        invite = self._open[row.id] = Invite(
            id=row.id,
            language=row.language,
            stored=row.shown,
            mode=self.modes[terms.kind],
            host=row.host,
            guild_id=row.guild_id,
            channel=(row.channel_id, row.parent_id),
            guest_id=row.guest_id,
            terms=terms,
            created_at=row.created_at,
            expires_at=row.expires_at,
            best_of=row.best_of,
            any_language=bool(row.any_language),
        )
        self.activities.add(invite.host.id, invite)
        self.lapse_at(invite.expires_at, invite, Closure.EXPIRED)
        return invite
