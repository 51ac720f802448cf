"""What one side offers the other, such as a rematch. A game has one offer at a time."""

from dataclasses import dataclass, field

from bot.play.events import Events
from bot.play.games.match import Match
from bot.play.games.matches import Matches
from bot.play.servers import Place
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
    matches: Matches
    _offered: dict[int, Match] = field(default_factory=dict)  # which keeps them in memory

    def __post_init__(self) -> None:
        self.jobs.register(offers.LAPSE_JOB, self._lapse)
        self.events.game_started.listen(lambda match: self._moved_on(*match.players))
        self.events.invite_opened.listen(lambda invite: self._moved_on(invite.host))

    async def load(self) -> None:
        for offer in await self.db.read(offers.load_all):
            self._keep(await self.matches.get(offer.game_id), offer)

    def standing(self, match: Match) -> OfferRow | None:
        return match.offer if match.offer and match.offer.until > self.scheduler.now() else None

    async def make(
        self, match: Match, kind: str, side: int, terms: str, seconds: float, place: Place
    ) -> None:
        """The caller holds the game's lock."""
        where = (place.guild_id, place.channel_id, place.parent_id)
        offer = OfferRow(match.id, kind, side, terms, self.scheduler.now() + seconds, *where)
        await self.db.write(offers.save, offer)
        self._keep(match, offer)
        self.jobs.expect(offers.LAPSE_JOB, offer.until)
        self.events.changed.announce(match)

    def made_by(self, player_id: int) -> list[Match]:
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
        match.offer = None
        self._offered.pop(match.id, None)

    def _keep(self, match: Match, offer: OfferRow) -> None:
        match.offer, self._offered[match.id] = offer, match

    def _moved_on(self, *players: Player) -> None:
        for player in players:
            for match in self.made_by(player.id):
                self.scheduler.spawn(self.withdraw(match, match.offer))

    async def _lapse(self, job: Job) -> None:
        match = self._offered.get(job.subject_id)
        if match and match.offer and match.offer.until <= job.due_at:
            await self.withdraw(match, match.offer)
