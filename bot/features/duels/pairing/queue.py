"""Runs the ranked queue. A player's place in it is an invite that is called a ticket."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import islice

from bot.core.activities import Activities
from bot.core.events import Events
from bot.core.match import Match
from bot.core.place import Place
from bot.core.players import PlayerDirectory
from bot.core.refusal import Refused
from bot.core.sanctions import Sanctions
from bot.core.servers import Servers
from bot.core.showable import Ping
from bot.features.duels.arranged import DuelPing
from bot.features.duels.pairing.invite import Closure, Invite, Terms, Wish
from bot.features.duels.pairing.invites import Invites
from bot.features.duels.pairing.matching import MOST_CALL_OFFS, Matching
from bot.features.duels.pairing.pair_limit import PairLimit
from bot.runtime.rate_limiter import RateLimiter
from bot.runtime.scheduler import Scheduler
from bot.runtime.signal import Signal
from bot.store.records import Player

ATTENTION_SECONDS = 60  # after waiting this long, a player may have looked away
CONFIRM_SECONDS = 45
_ROUND_SECONDS = 10
_STARTS_A_SECOND = 50  # of the duels that a round has found
_NEWEST_TICKETS = 200  # that a newcomer is compared with at once; the next round has them all


@dataclass
class Queue:
    scheduler: Scheduler
    events: Events
    servers: Servers
    sanctions: Sanctions
    players: PlayerDirectory
    activities: Activities
    invites: Invites
    pair_limit: PairLimit
    match_found: Signal[Player, Player] = field(default_factory=Signal)
    _round_planned: bool = False
    _tickets: dict[Invite, None] = field(default_factory=dict)  # the oldest first

    def __post_init__(self) -> None:
        self._matching = Matching(self.scheduler, self.servers, self.sanctions, self.pair_limit)
        self._limiter = RateLimiter(self.scheduler.monotonic, _STARTS_A_SECOND)
        self.events.game_started.listen(lambda match: self._note_distracted(*match.players))
        self.events.guessed.listen(self._note_distracted)
        self.invites.closed.listen(lambda invite: self._tickets.pop(invite, None))

    async def load(self) -> None:
        self._tickets = dict.fromkeys(i for i in self.invites if i.terms is Terms.QUEUE)
        for ticket in list(self._tickets):
            ticket.meetings = await self.pair_limit.meetings(ticket.host.id)
        self._plan_round()

    async def join(
        self, player: Player, place: Place, language: str | None, any_language: bool = False
    ) -> Invite:
        place.require_can_start_in_public()
        async with self.players.locks[player.id]:
            self.invites.require_free(player, Terms.QUEUE)
            return await self._ticket(player, place, Wish(Terms.QUEUE, language, 1, any_language))

    def seek(self, ticket: Invite) -> None:
        """Look for an opponent, now that the ticket's message is there to hold a board."""
        ticket.posted = True
        self._match(ticket, islice(reversed(self._tickets), _NEWEST_TICKETS))
        self._explain_pair_limit(ticket)

    async def take(
        self, ticket: Invite, player: Player, place: Place, language: str | None = None
    ) -> Match | Invite:
        """Accept someone's ticket, and return the duel.

        If its host must confirm first, return a ticket for the taker to wait on.
        """
        usual = Wish(Terms.QUEUE, language).language_for(player, place)
        played = player.preferences.languages_played
        # Someone who has none of its languages has read them on the card, and accepted.
        liked = (ticket.languages & {usual}) or (ticket.languages & played) or ticket.languages
        language = ticket.language_among(liked)
        async with self.players.locks.all(ticket.host.id, player.id):
            if not ticket.unmatched:
                raise Refused("invite-closed")
            if player is ticket.host:
                raise Refused("invite-is-your-own")
            place.require_can_start()
            self.sanctions.require_may_meet(player, ticket.host, ticket.guild_id, place.guild_id)
            self.invites.require_free_to_accept(player, Terms.QUEUE)
            if ticket.let_down_by[player.id] >= MOST_CALL_OFFS:
                raise Refused("match-called-off-before", name=ticket.host)
            with ticket.being_closed():
                if await self.pair_limit.reached(ticket.host, player):
                    raise Refused("pair-limit", name=ticket.host)
                if not self._looked_away(ticket):
                    return await self.invites.start_duel([ticket], player, place.guild_id, language)
                own = await self._ticket_to_meet(ticket, player, place, language)
            own.confirmed = True
            self._pair(ticket, own)
            return own

    def ticket_of(self, host: Player, taker: Player, wish: Wish, place: Place) -> Invite | None:
        """Return the host's ticket, if the taker could take it from where they are."""
        for ticket in self.activities.of(host.id, Invite):
            if (
                ticket.unmatched
                and host is not taker
                and ticket.suits(Terms.QUEUE.kind, wish.acceptable_languages(taker, place), place)
            ):
                return ticket
        return None

    def confirm(self, ticket: Invite) -> None:
        """Mark a matched player as ready, and start the duel once both are."""
        partner = ticket.partner
        if partner is None or partner.closure:
            raise Refused("match-fell-through")
        ticket.confirmed, ticket.ping = True, None
        self.events.changed.announce(ticket)
        if partner.confirmed:
            self.scheduler.spawn(self._start(ticket, partner))

    async def _ticket(
        self, player: Player, place: Place, wish: Wish, only: Player | None = None
    ) -> Invite:
        """Open a ticket. With `only`, it can be matched with that player alone."""
        meetings = await self.pair_limit.meetings(player.id)
        ticket = await self.invites.open(player, place, wish, only)
        ticket.meetings, self._tickets[ticket] = meetings, None
        self._plan_round()
        return ticket

    async def _ticket_to_meet(
        self, theirs: Invite, player: Player, place: Place, language: str
    ) -> Invite:
        """Return the player's own ticket if it suits `theirs`, or else open one for this match."""
        for own in self.invites.hosted_by(player.id, theirs.claims):
            if own.unmatched and own.suits(theirs.mode.kind, {language}, place):
                return own
            await self.invites.close(own, Closure.WITHDRAWN)
        return await self._ticket(player, place, Wish(Terms.QUEUE, language), theirs.host)

    def _explain_pair_limit(self, ticket: Invite) -> None:
        """Have a ticket and those of its host's opponents say so, if the limit keeps them apart."""
        for opponent_id in {who for who, _ in ticket.meetings if isinstance(who, int)}:
            for other in self.activities.of(opponent_id, Invite):
                both_wait = ticket.unmatched and other.unmatched
                if both_wait and self.pair_limit.reached_in(ticket.meetings, other.host):
                    ticket.kept_apart = other.kept_apart = True
                    self.events.changed.announce(ticket)
                    self.events.changed.announce(other)

    def _plan_round(self) -> None:
        if self._tickets and not self._round_planned:
            self._round_planned = True
            self.scheduler.after(_ROUND_SECONDS, self._round)

    async def _round(self) -> None:
        """Match everyone who can be matched, unless the bot is busy."""
        load = self.scheduler.load
        try:
            for one, other in [] if load.busy else await self._matching.pairs(list(self._tickets)):
                await self._limiter.acquire()
                if load.busy or self.scheduler.stopping:
                    break
                self._match(one, [other])
        finally:
            self._round_planned = False
            self._plan_round()

    def _match(self, ticket: Invite, others: Iterable[Invite]) -> None:
        if other := self._matching.best_for(ticket, others):
            self._pair(ticket, other)

    def _looked_away(self, ticket: Invite) -> bool:
        """Return whether the host may no longer be watching, and so must confirm a match."""
        busy = ticket.distracted or self.activities.of(ticket.host.id, Match)
        return bool(busy) or self.scheduler.now() - ticket.created_at > ATTENTION_SECONDS

    def _note_distracted(self, *players: Player) -> None:
        """Note that queued players play something else, so that they must confirm a match."""
        for player in players:
            for ticket in self.activities.of(player.id, Invite):
                ticket.distracted = True

    def _pair(self, one: Invite, other: Invite) -> None:
        one.partner, other.partner = other, one
        self.match_found.announce(one.host, other.host)
        if not (self._looked_away(one) or self._looked_away(other)):
            one.confirmed = other.confirmed = True
            self.scheduler.spawn(self._start(one, other))
            return
        confirm_by = self.scheduler.now() + CONFIRM_SECONDS
        for ticket in (one, other):
            ticket.confirm_by = confirm_by
            ticket.ping = None if ticket.confirmed else Ping(DuelPing.MATCH_FOUND, [ticket.host])
            self.invites.lapse_at(confirm_by, ticket, Closure.UNCONFIRMED)
            self.events.changed.announce(ticket)

    async def _start(self, one: Invite, other: Invite) -> None:
        async with self.players.locks.all(one.host.id, other.host.id):
            if one.partner is not other:
                return
            try:
                await self.invites.start_duel([one, other])
            except Exception:
                self.invites.put_back(one)
                self.invites.put_back(other)
                raise
