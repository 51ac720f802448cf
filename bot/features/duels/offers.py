"""Keeps offers of a rematch. A duel has at most one at a time."""

from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from bot.core.events import Events
from bot.core.match import Match
from bot.core.matches import Matches
from bot.core.place import Place
from bot.core.showable import Ping
from bot.features.duels.arranged import ArrangedDuel, DuelPing
from bot.features.duels.pairing.invites import Invites
from bot.features.duels.slow_notices import News, SlowNotices
from bot.runtime.jobs import JobRunner
from bot.runtime.scheduler import Scheduler
from bot.store import offers
from bot.store.database import Database, Db
from bot.store.jobs import Job
from bot.store.offers import OfferRow
from bot.store.records import Player


@dataclass
class Offers:
    db: Database
    scheduler: Scheduler
    jobs: JobRunner
    events: Events
    matches: Matches
    invites: Invites
    slow_notices: SlowNotices
    # The live duels that have an offer. It stands only while its maker starts nothing else.
    _live: dict[int, ArrangedDuel] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.jobs.register(offers.LAPSE_JOB, self._lapse)
        self.events.game_started.listen(lambda match: self._withdraw_live(*match.players))
        self.events.seat_erased.listen(self._seat_erased)
        self.invites.opened.listen(lambda invite: self._withdraw_live(invite.host))

    async def load(self) -> None:
        live = [kind for kind, mode in self.invites.modes.items() if mode.live]
        for duel in await self._find_all(await self.db.read(offers.games_with, live)):
            self._live[duel.id] = duel

    def standing(self, duel: ArrangedDuel) -> OfferRow | None:
        """Return the duel's offer, unless its time has run out."""
        return duel.offer if duel.offer and duel.offer.until > self.scheduler.now() else None

    async def make(self, duel: ArrangedDuel, side: int, kind: str, place: Place) -> None:
        """Offer a rematch of some kind of game. The caller holds the duel's lock."""
        until = self.scheduler.now() + duel.mode.rematch_seconds
        offer = OfferRow(
            duel.id, "rematch", side, kind, until, place.guild_id, place.channel_id, place.parent_id
        )
        await self.db.write(offers.save, offer)
        duel.offer = offer
        if duel.mode.live:
            self._live[duel.id] = duel
        if side not in duel.have_offered:  # asking again and again pings nobody
            duel.have_offered |= {side}
            willing = [p for p in duel.players_at(1 - side) if p.preferences.challenges]
            if duel.mode.live:
                duel.ping = Ping(DuelPing.REMATCH, willing)
            elif willing:
                self.slow_notices.tell(duel, News.REMATCH, 1 - side)
        self.jobs.wake_at(offers.LAPSE_JOB, offer.until)
        self.events.changed.announce(duel)

    async def involving(self, player_id: int) -> list[ArrangedDuel]:
        """Return the player's duels on which either side's offer stands."""
        found = await self._find_all(await self.db.read(offers.involving, player_id))
        return [duel for duel in found if self.standing(duel)]

    async def made_by(self, player_id: int) -> list[ArrangedDuel]:
        """Return the duels on which the player's offer stands."""
        found = await self.involving(player_id)
        return [duel for duel in found if duel.offer and duel.offer.side == duel.side_of(player_id)]

    async def withdraw(self, duel: ArrangedDuel, offer: OfferRow | None) -> None:
        """Withdraw the offer if it is still the current one."""
        async with duel.lock:
            if offer and duel.offer is offer:
                await self.db.write(offers.remove, offer)
                self.forget(duel)
                self.events.changed.announce(duel)

    def forget(self, duel: ArrangedDuel) -> None:
        """Drop an offer from memory, once its row has been deleted."""
        duel.offer = duel.ping = None
        self._live.pop(duel.id, None)

    @asynccontextmanager
    async def erasure_step(self, player: Player) -> AsyncIterator[Callable[[Db], None]]:
        """Load the duels that have an offer, so that they are repainted afterwards."""
        await self.involving(player.id)
        yield lambda _: None  # the offers' rows go with the player's seats

    async def _find_all(self, game_ids: Iterable[int]) -> list[ArrangedDuel]:
        return [duel for id_ in game_ids if (duel := await self.matches.find(id_, ArrangedDuel))]

    def _seat_erased(self, match: Match, _: int) -> None:
        if isinstance(match, ArrangedDuel) and match.offer:
            self.forget(match)
            self.events.changed.announce(match)

    def _withdraw_live(self, *players: Player) -> None:
        """Withdraw the offers that these players made after live duels."""
        for player in players:
            for duel in self._live.values():
                if (offer := self.standing(duel)) and offer.side == duel.side_of(player.id):
                    self.scheduler.spawn(self.withdraw(duel, offer))

    async def _lapse(self, job: Job) -> None:
        duel = await self.matches.find(job.subject_id, ArrangedDuel)
        if duel and duel.offer and duel.offer.until <= job.due_at:
            if not duel.mode.live:  # after a day, asking again is no pestering
                duel.have_offered = frozenset()
            await self.withdraw(duel, duel.offer)
