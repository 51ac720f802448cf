"""Puts the duels together."""

from typing import Any

from bot.core.assembly import Core
from bot.core.housekeeping import Sweep
from bot.core.notices import Notices
from bot.core.server_facts import ServerFacts
from bot.features.duels.arranged import ArrangedMode, DuelBoards
from bot.features.duels.draws import Draws
from bot.features.duels.friendly import RELAXED_TURN_SECONDS, FriendlyMode, RelaxedMode
from bot.features.duels.offers import Offers
from bot.features.duels.pairing.challenges import Challenges
from bot.features.duels.pairing.invites import Invites
from bot.features.duels.pairing.lookouts import Lookouts
from bot.features.duels.pairing.pair_limit import PairLimit
from bot.features.duels.pairing.queue import Queue
from bot.features.duels.practice import PracticeMode
from bot.features.duels.ranked import RankedMode
from bot.features.duels.rematches import Rematches
from bot.features.duels.series_pauses import SeriesPauses
from bot.features.duels.slow import SlowMode
from bot.features.duels.slow_clock import SlowClock
from bot.features.duels.slow_notices import SlowNotices
from bot.store import lookouts
from bot.tuning import Tuning


class Duels:
    def __init__(
        self, core: Core, tuning: Tuning, boards: DuelBoards, notices: Notices, facts: ServerFacts
    ) -> None:
        db, scheduler, jobs, events = core.db, core.scheduler, core.jobs, core.events
        servers, players, activities = core.servers, core.players, core.activities
        matches, moves, random, sanctions = core.matches, core.moves, core.random, core.sanctions

        self.pair_limit = pair_limit = PairLimit(db, scheduler)
        self.slow_clock = SlowClock(
            db, scheduler, jobs, events, matches, moves, notices, core.reach
        )
        slow_notices = SlowNotices(scheduler, jobs, matches, notices)
        self.friendly = FriendlyMode(db, tuning.turn_seconds, moves)
        arranged: list[ArrangedMode[Any]] = [
            self.friendly,
            RankedMode(db, tuning.turn_seconds, moves, pair_limit, self.friendly),
            RelaxedMode(db, RELAXED_TURN_SECONDS, moves),
            SlowMode(db, None, moves, activities, self.slow_clock, slow_notices),
        ]
        modes = {mode.kind: core.modes.install(mode) for mode in arranged}
        self.practice = core.modes.install(
            PracticeMode(
                db=db,
                seconds_a_turn=tuning.turn_seconds,
                think_seconds=tuning.think_seconds,
                scheduler=scheduler,
                random=random,
                events=events,
                players=players,
                activities=activities,
                matches=matches,
                clock=core.clock,
                moves=moves,
                boards=boards,
            )
        )

        self.invites = invites = Invites(
            db, scheduler, core.ids, random, events, players, activities, modes, boards
        )
        self.challenges = Challenges(
            scheduler, events, servers, sanctions, players, activities, invites, pair_limit
        )
        self.queue = Queue(
            scheduler, events, servers, sanctions, players, activities, invites, pair_limit
        )
        self.lookouts = Lookouts(db, scheduler, events, servers, sanctions, facts, activities)
        self.draws = Draws(db, events, moves, slow_notices)
        self.offers = Offers(db, scheduler, jobs, events, matches, invites, slow_notices)
        self.rematches = Rematches(
            random=random,
            events=events,
            servers=servers,
            sanctions=sanctions,
            players=players,
            activities=activities,
            invites=invites,
            challenges=self.challenges,
            pair_limit=pair_limit,
            offers=self.offers,
            boards=boards,
        )
        self.series_pauses = SeriesPauses(
            db,
            scheduler,
            jobs,
            events,
            sanctions,
            players,
            activities,
            matches,
            self.rematches,
            slow_notices,
        )

        self.queue.match_found.listen(self.practice.pause_if_in_the_way)
        core.erasures.add_step(self.offers.erasure_step)
        core.erasures.add_step(invites.erasure_step)
        core.housekeeping.add_sweep(Sweep(lookouts.delete_expired, lookouts.next_expiry))

    async def load(self) -> None:
        await self.pair_limit.load()
        await self.offers.load()
        await self.series_pauses.load()
        await self.invites.load()
        await self.queue.load()
