"""Puts the parts of the core together."""

import asyncio
from contextlib import suppress
from random import Random

from bot.core.accounts import Accounts
from bot.core.activities import Activities
from bot.core.erasures import Erasures
from bot.core.events import Events
from bot.core.housekeeping import Housekeeping, Sweep
from bot.core.matches import Matches
from bot.core.mode import Modes
from bot.core.moves import Moves
from bot.core.players import PlayerDirectory
from bot.core.reach import Reach
from bot.core.refusal import Refused
from bot.core.sanctions import Sanctions
from bot.core.servers import Servers
from bot.core.turn_clock import TurnClock
from bot.runtime.ids import Ids
from bot.runtime.jobs import JobRunner
from bot.runtime.scheduler import Scheduler
from bot.store import games, messages, meta, senders, traces
from bot.store.database import Database

_CATCH_UPS_A_SECOND = 5


class Core:
    """Only code that assembles other parts reads this. It hands each what it needs, by name."""

    def __init__(self, db: Database, scheduler: Scheduler, random: Random) -> None:
        self.db, self.scheduler, self.random = db, scheduler, random
        self.ids = Ids(scheduler.now)
        self.jobs = jobs = JobRunner(db, scheduler)
        self.events = events = Events()
        self.reach = Reach(scheduler)
        # A machine that wakes from sleep finds out by losing the gateway.
        self.reach.changed.listen(jobs.check_clock)
        self.modes = Modes()
        self.servers = Servers(db, scheduler, events)
        self.sanctions = Sanctions(db, scheduler, jobs, events)
        self.players = players = PlayerDirectory(db, scheduler)
        self.activities = Activities()
        self.matches = matches = Matches(db, scheduler, self.modes, players, self.activities)
        self.clock = TurnClock(db, scheduler, events)
        self.moves = moves = Moves(db, scheduler, self.ids, random, events, matches, self.clock)
        self.accounts = Accounts(db, scheduler, events, players, matches)
        self.erasures = Erasures(
            db, scheduler, jobs, events, players, self.activities, matches, moves
        )
        self.housekeeping = Housekeeping(db, scheduler, self.servers)
        for cache in (matches.cache, players.cache):
            self.housekeeping.add_cache(cache)
        for table in (messages, senders, traces):
            self.housekeeping.add_sweep(Sweep(table.delete_expired, table.next_expiry))

    async def load(self) -> None:
        """Read what the last run left. Clocks stand still until its players reach it."""
        self.ids.last = await self.db.read(meta.highest_id)
        await self.db.write(traces.make_key)
        await self.servers.load()
        await self.sanctions.load()
        for match in await self.matches.load_live():
            self.clock.set(match, match.clock)

    async def start(self) -> None:
        """Start the background work. Call it once the features have loaded."""
        await self.jobs.wake_for_stored()
        await self.housekeeping.start()
        self.scheduler.spawn(self._show_unshown_moves())

    async def _show_unshown_moves(self) -> None:
        """Repaint the boards whose last move may have been committed just before a stop."""
        live = [mode.kind for mode in self.modes if mode.live]
        for count, game_id in enumerate(await self.db.read_slow(games.perhaps_unshown, live), 1):
            with suppress(Refused):  # deleted meanwhile
                self.events.changed.announce(await self.matches.get(game_id))
            if count % _CATCH_UPS_A_SECOND == 0:
                await asyncio.sleep(1)
                await self.scheduler.load.wait_until_calm()
