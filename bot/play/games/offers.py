"""Offers of a rematch. A game has one at a time."""

from contextlib import suppress
from dataclasses import dataclass, field

from bot.play.events import Events
from bot.play.games.match import Match
from bot.play.games.matches import Matches
from bot.play.mode import Modes
from bot.play.refusal import Refused
from bot.play.servers import Place
from bot.play.showable import Ping, PingReason
from bot.runtime.jobs import JobRunner
from bot.runtime.scheduler import Scheduler
from bot.store import offers
from bot.store.database import Database
from bot.store.jobs import Job
from bot.store.records import OfferRow, Player


@dataclass
class Offers:
    db: Database
    scheduler: Scheduler
    jobs: JobRunner
    events: Events
    modes: Modes
    matches: Matches
    # Those of live games, which stand only while their makers start nothing else.
    _offered: dict[int, Match] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.jobs.register(offers.LAPSE_JOB, self._lapse)
        self.events.game_started.listen(lambda match: self._moved_on(*match.players))
        self.events.invite_opened.listen(lambda invite: self._moved_on(invite.host))

    async def load(self) -> None:
        live = [mode.kind for mode in self.modes if mode.live]
        for game_id in await self.db.read(offers.games_with, live):
            self._offered[game_id] = await self.matches.get(game_id)

    def standing(self, match: Match) -> OfferRow | None:
        return match.offer if match.offer and match.offer.until > self.scheduler.now() else None

    async def make(self, match: Match, side: int, terms: str, seconds: float, place: Place) -> None:
        """The caller holds the game's lock."""
        where = (place.guild_id, place.channel_id, place.parent_id)
        offer = OfferRow(match.id, "rematch", side, terms, self.scheduler.now() + seconds, *where)
        await self.db.write(offers.save, offer)
        match.offer = offer
        if match.mode.live:
            self._offered[match.id] = match
        if side not in match.have_offered:  # asking again and again pings nobody
            match.have_offered |= {side}
            willing = [p for p in match.players_at(1 - side) if p.preferences.challenges]
            match.ping = Ping(PingReason.REMATCH, willing)
        self.jobs.expect(offers.LAPSE_JOB, offer.until)
        self.events.changed.announce(match)

    async def made_by(self, player_id: int) -> list[Match]:
        found = [await self.matches.get(n) for n in await self.db.read(offers.made_by, player_id)]
        return [match for match in found if self.standing(match)]

    def _live_by(self, player_id: int) -> list[Match]:
        return [
            match
            for match in self._offered.values()
            if (offer := self.standing(match)) and offer.side == match.side_of(player_id)
        ]

    async def withdraw(self, match: Match, offer: OfferRow | None) -> None:
        """Unless another has taken its place."""
        async with match.lock:
            if offer and match.offer is offer:
                await self.db.write(offers.remove, offer)
                self.forget(match)
                self.events.changed.announce(match)

    def forget(self, match: Match) -> None:
        """For an offer whose row went with another write."""
        match.offer = match.ping = None
        self._offered.pop(match.id, None)

    def _moved_on(self, *players: Player) -> None:
        for player in players:
            for match in self._live_by(player.id):
                self.scheduler.spawn(self.withdraw(match, match.offer))

    async def _lapse(self, job: Job) -> None:
        with suppress(Refused):  # the game has been deleted
            match = await self.matches.get(job.subject_id)
            if match.offer and match.offer.until <= job.due_at:
                await self.withdraw(match, match.offer)
