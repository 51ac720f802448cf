"""Takes an invite from its opening to its duel, or to its end."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, asynccontextmanager, contextmanager
from dataclasses import dataclass, field
from random import Random
from typing import Any

from bot.core.activities import Activities
from bot.core.events import Events
from bot.core.place import Place
from bot.core.players import PlayerDirectory
from bot.core.refusal import Refused
from bot.core.showable import Ping
from bot.engine import Game, load_words
from bot.features.duels.arranged import (
    ArrangedDuel,
    ArrangedMode,
    DuelBoards,
    DuelPing,
    WriteWithId,
)
from bot.features.duels.pairing.invite import TICKET_CLAIMS, Closure, Invite, Terms, Wish
from bot.runtime.ids import Ids
from bot.runtime.scheduler import Scheduler
from bot.runtime.signal import Signal
from bot.store import invites
from bot.store.database import Database, Db
from bot.store.duels import Series
from bot.store.invites import InviteRow
from bot.store.records import Player, Seat

_KEPT_PLACE_SECONDS = 60  # at least, for someone whose match fell through
_RETRY_SECONDS = 10


@dataclass
class Invites:
    db: Database
    scheduler: Scheduler
    ids: Ids
    random: Random
    events: Events
    players: PlayerDirectory
    activities: Activities
    modes: Mapping[str, ArrangedMode[Any]]  # by kind
    boards: DuelBoards
    opened: Signal[Invite] = field(default_factory=Signal)
    closed: Signal[Invite] = field(default_factory=Signal)
    _open: dict[int, Invite] = field(default_factory=dict)
    _timers: dict[int, asyncio.TimerHandle] = field(default_factory=dict)

    def __iter__(self) -> Iterator[Invite]:
        """Iterate over the open invites, oldest first."""
        return iter(self._open.values())

    async def load(self) -> None:
        for row in await self.db.read(invites.load_all):
            invite = self._list(row._replace(host=self.players.canonical(row.host)))
            if invite.challenged_id:
                invite.guest = await self.players.stored(invite.challenged_id)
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
        """Refuse a player who is too busy to open an invite on these terms."""
        self.activities.require_free(player, self._claims(terms))

    def require_available(self, other: Player, terms: Terms) -> None:
        self.activities.require_available(other, self._claims(terms))

    def require_free_to_accept(self, player: Player, terms: Terms) -> None:
        """Refuse a player who is too busy to start such a duel now.

        An invite of their own does not count, since the duel would close it.
        """
        self.activities.require_free(player, self._claims(terms), ignoring=Invite)

    def _claims(self, terms: Terms) -> frozenset[str]:
        return TICKET_CLAIMS if terms is Terms.QUEUE else self.modes[terms.kind].claims

    def hosted_by(self, player_id: int, claims: frozenset[str]) -> list[Invite]:
        """Return the player's invites that share any of these claims."""
        return [i for i in self.activities.of(player_id, Invite) if i.claims & claims]

    async def open(self, host: Player, place: Place, wish: Wish, guest: Player | None) -> Invite:
        """Store and announce a new invite. The caller holds the host's lock."""
        now = self.scheduler.now()
        row = InviteRow(
            id=self.ids.new(),
            host=host,
            guild_id=place.guild_id,
            guest_id=guest.id if guest else None,
            language=wish.language_for(host, place),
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
        invite.guest = guest if invite.challenged_id else None
        self.opened.announce(invite)
        return invite

    def follow_languages(self, host: Player) -> None:
        """Have a place in the queue for any language follow its host's new choice of them."""
        for ticket in self.activities.of(host.id, Invite):
            if ticket.any_language and ticket.unmatched and not ticket.closing:
                ticket.languages = host.preferences.languages_played
                self.events.changed.announce(ticket)

    async def start_duel(
        self,
        used: Sequence[Invite],
        taker: Player | None = None,
        guild_id: int | None = None,
        language: str | None = None,
    ) -> ArrangedDuel:
        """Start a duel between one invite's host and a taker, or between two invites' hosts.

        `guild_id` is where the taker is. The caller holds both players' locks.
        """
        seats = [Seat(side, invite.host, invite.guild_id) for side, invite in enumerate(used)]
        if taker:
            seats.append(Seat(len(used), taker, guild_id))
        mode, series = used[0].mode, Series(used[0].best_of)
        first = min(used, key=lambda invite: invite.id)
        language = language or first.language_among(
            used[0].languages & used[-1].languages, *(invite.language for invite in used)
        )
        game = Game.duel(load_words(language), self.random.choice, self.random.randrange(2))

        def take_messages(db: Db, game_id: int) -> None:
            invites.turn_into_game(db, [invite.id for invite in used], game_id)

        players = [seat.player for seat in seats]
        with self.closing_for_game(players, mode.claims, used) as remove_invites:
            duel: ArrangedDuel = await mode.start(
                game, seats, series, take_messages, remove_invites
            )
            if mode.live:  # only the hosts are pinged, since a taker is looking already
                duel.ping = Ping(DuelPing.DUEL_STARTED, [invite.host for invite in used])
            self.boards.hand_over(used, duel)
        return duel

    @contextmanager
    def closing_for_game(
        self,
        players: Sequence[Player],
        claims: frozenset[str],
        used: Sequence[Invite] = (),
        closure: Closure = Closure.STARTED,
    ) -> Iterator[WriteWithId]:
        """Close the `used` invites, and those of the players' that a game with `claims` excludes.

        The block starts the game, and runs the yielded function in the game's transaction.
        """
        excluded = [i for player in players for i in self.hosted_by(player.id, claims)]
        closing = list(dict.fromkeys([*used, *excluded]))
        with self._closing(closing, closure) as remove:
            yield lambda db, _: remove(db)
            for invite in closing:
                if invite.partner in closing:  # neither is to be put back in the queue
                    invite.partner = None

    @asynccontextmanager
    async def erasure_step(self, player: Player) -> AsyncIterator[Callable[[Db], None]]:
        """Close the invites from and to a player who deletes their data."""
        theirs = [invite for invite in self if player.id in (invite.host.id, invite.guest_id)]
        with self._closing(theirs, Closure.ERASED) as remove:
            yield remove

    @contextmanager
    def _closing(
        self, closing: Sequence[Invite], closure: Closure
    ) -> Iterator[Callable[[Db], None]]:
        """Yield a function that deletes the invites' rows, and close them if the block succeeds."""

        def remove(db: Db) -> None:
            for invite in closing:
                invites.remove(db, invite.id)

        with ExitStack() as unmatchable:
            for invite in closing:
                unmatchable.enter_context(invite.being_closed())
            yield remove
        for invite in closing:
            self._forget(invite, closure)

    async def withdraw(self, invite: Invite, closure: Closure = Closure.WITHDRAWN) -> None:
        async with self.players.locks[invite.host.id]:
            await self.close(invite, closure)

    async def close(self, invite: Invite, closure: Closure) -> None:
        """Close an invite, or refuse if it is closed already. The caller holds the host's lock."""
        if invite.closure:
            raise Refused("invite-closed")
        with self._closing([invite], closure) as remove:
            await self.db.write(remove)

    def _forget(self, invite: Invite, closure: Closure) -> None:
        """Close in memory an invite whose row is gone, and put its partner back in the queue."""
        if invite.closure:
            return
        partner = invite.partner
        del self._open[invite.id]
        self._timers.pop(invite.id).cancel()
        self.activities.remove(invite.host.id, invite)
        invite.closure, invite.partner, invite.ping = closure, None, None
        self.events.changed.announce(invite)
        self.closed.announce(invite)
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
        """Have the invite close at a time, in place of any earlier time limit."""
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
            except Exception:
                self.lapse_at(self.scheduler.now() + _RETRY_SECONDS, invite, closure)
                raise

    def _list(self, row: InviteRow) -> Invite:
        """Take a stored invite into memory, and start its time limit."""
        terms = Terms(row.terms)
        played = row.host.preferences.languages_played if row.any_language else {row.language}
        invite = self._open[row.id] = Invite(
            id=row.id,
            language=row.language if row.language in played else min(played),
            languages=frozenset(played),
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
