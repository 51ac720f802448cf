"""The parts of play, put together."""

import asyncio
from contextlib import suppress

from bot.play.events import Events
from bot.play.games.clock import TurnClock
from bot.play.games.draws import Draws
from bot.play.games.matches import Matches
from bot.play.games.moves import Moves
from bot.play.games.offers import Offers
from bot.play.games.series import SeriesRunner
from bot.play.games.slow_clock import SlowClock
from bot.play.habit.mornings import Mornings
from bot.play.habit.reminders import Reminders
from bot.play.habit.tables import DailyTables
from bot.play.housekeeping import Housekeeping
from bot.play.mode import Modes
from bot.play.pairing.challenges import Challenges
from bot.play.pairing.invites import Invites
from bot.play.pairing.lookouts import Lookouts
from bot.play.pairing.pair_limit import PairLimit
from bot.play.pairing.queue import Queue
from bot.play.players.accounts import Accounts
from bot.play.players.activities import Activities
from bot.play.players.directory import PlayerDirectory
from bot.play.players.erasures import Erasures
from bot.play.refusal import Refused
from bot.play.resets import Resets
from bot.play.servers import Servers
from bot.play.tournaments.phases import Phases
from bot.play.tournaments.tournaments import Tournaments
from bot.play.tuning import Tuning
from bot.runtime.ids import Ids
from bot.runtime.jobs import JobRunner
from bot.runtime.scheduler import Scheduler
from bot.store import games, meta
from bot.store.database import Database

_CATCH_UPS_A_SECOND = 5


class Services:
    def __init__(self, db: Database, scheduler: Scheduler, tuning: Tuning) -> None:
        self.db, self.scheduler, self.tuning = db, scheduler, tuning
        self.ids = ids = Ids(scheduler.now)
        self.jobs = jobs = JobRunner(db, scheduler)
        self.events = events = Events()
        self.modes = modes = Modes(self)
        self.servers = servers = Servers(db, scheduler, events)
        self.players = players = PlayerDirectory(db, scheduler)
        self.activities = activities = Activities()
        self.matches = matches = Matches(db, scheduler, modes, players, activities)
        self.clock = clock = TurnClock(db, scheduler, events)
        self.moves = moves = Moves(db, scheduler, ids, events, matches, clock)
        self.offers = offers = Offers(db, scheduler, jobs, events, modes, matches)
        self.slow_clock = SlowClock(db, scheduler, jobs, events, matches, moves)
        self.draws = Draws(db, events, moves)
        self.series = SeriesRunner(db, scheduler, jobs, events, players, activities, matches)
        self.pair_limit = pair_limit = PairLimit(db, scheduler)
        self.invites = invites = Invites(
            db, scheduler, ids, tuning, events, modes, players, activities, moves
        )
        self.challenges = Challenges(scheduler, events, players, activities, invites, pair_limit)
        self.queue = Queue(scheduler, events, servers, players, activities, invites, pair_limit)
        self.lookouts = Lookouts(db, scheduler, events, servers, activities)
        self.phases = phases = Phases(db, scheduler, events)
        self.tournaments = tournaments = Tournaments(
            db, scheduler, ids, events, modes, servers, players, activities, moves, phases
        )
        self.accounts = Accounts(db, scheduler, events, players, matches)
        self.erasures = Erasures(
            db, scheduler, jobs, events, players, activities, matches, moves, offers, invites
        )
        self.resets = Resets(db, scheduler, jobs)
        self.daily_tables = DailyTables(db, scheduler, jobs, events)
        self.mornings = Mornings(db, scheduler, jobs, servers)
        self.reminders = Reminders(db, scheduler, jobs, players)
        caches = (matches.cache, players.cache, tournaments.cache)
        self.housekeeping = Housekeeping(db, scheduler, servers, caches)

    async def load(self) -> None:
        """Pick up where the last run stopped. Clocks stand still until the bot is online."""
        self.ids.last = await self.db.read(meta.highest_id)
        await self.servers.load()
        await self.pair_limit.load()
        for mode in self.modes:
            await mode.load()
        live = await self.matches.load_live()
        for match in live:
            self.clock.set(match, match.clock)
        await self.tournaments.load(live)
        await self.offers.load()
        await self.series.load()
        await self.invites.load()
        await self.queue.load()
        await self.jobs.expect_stored()
        await self.housekeeping.start()
        self.scheduler.spawn(self._catch_up())

    def set_online(self, online: bool) -> None:
        """Whether players' clicks reach us."""
        self.clock.set_online(online)
        self.slow_clock.set_online(online)
        self.phases.set_online(online)

    async def _catch_up(self) -> None:
        live = [mode.kind for mode in self.modes if mode.live]
        for count, game_id in enumerate(await self.db.report(games.perhaps_unshown, live), 1):
            with suppress(Refused):  # deleted meanwhile
                self.events.changed.announce(await self.matches.get(game_id))
            if count % _CATCH_UPS_A_SECOND == 0:
                await asyncio.sleep(1)
                await self.scheduler.load.give_way()
