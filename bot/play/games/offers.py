"""What one side offers the other, such as a rematch. A game has one offer at a time."""

from collections.abc import Callable
from dataclasses import dataclass, field

from bot.play.events import Events
from bot.play.games.match import Match
from bot.play.games.matches import Matches
from bot.runtime.jobs import JobRunner
from bot.runtime.scheduler import Scheduler
from bot.store import offers
from bot.store.database import Database
from bot.store.jobs import Job
from bot.store.records import OfferRow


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

    async def load(self) -> None:
        for offer in await self.db.read(offers.load_all):
            self._keep(await self.matches.get(offer.game_id), offer)

    def standing(self, match: Match) -> OfferRow | None:
        return match.offer if match.offer and match.offer.until > self.scheduler.now() else None

    async def make(self, match: Match, kind: str, side: int, terms: str, seconds: float) -> None:
        """The caller holds the game's lock."""
        offer = OfferRow(match.id, kind, side, terms, self.scheduler.now() + seconds)
        await self.db.write(offers.save, offer)
        self._keep(match, offer)
        self.jobs.expect(offer.until)
        self.events.changed.announce(match)

    async def withdraw(self, player_id: int) -> bool:
        """Returns whether the player had an offer out."""

        def theirs(match: Match) -> bool:
            offer = self.standing(match)
            return bool(offer and offer.side == match.side_of(player_id))

        found = list(filter(theirs, self._offered.values()))
        for match in found:
            await self._remove(match, theirs)
        return bool(found)

    def forget(self, match: Match) -> None:
        """For an offer whose row went with another write."""
        match.offer = None
        self._offered.pop(match.id, None)

    def _keep(self, match: Match, offer: OfferRow) -> None:
        match.offer, self._offered[match.id] = offer, match

    async def _lapse(self, job: Job) -> None:
        if match := self._offered.get(job.subject_id):
            await self._remove(match, lambda m: bool(m.offer and m.offer.until <= job.due_at))

    async def _remove(self, match: Match, still_meant: Callable[[Match], bool]) -> None:
        async with match.lock:
            if match.offer and still_meant(match):
                await self.db.write(offers.remove, match.offer)
                self.forget(match)
                self.events.changed.announce(match)
