"""The parts of play, put together."""

import asyncio
from contextlib import suppress

from bot.play.accounts import Accounts
from bot.play.challenges import Challenges
from bot.play.context import Context
from bot.play.duels import Duels
from bot.play.lobby import Lobby
from bot.play.matchmaking import Queue
from bot.play.places import Servers
from bot.play.refusal import Refused
from bot.play.roster import Roster
from bot.play.solo import Solo
from bot.play.tables import Tables
from bot.store import games, meta, screens, standings

IDLE_SECONDS = 600
_TIDY_SECONDS = 300
# By then every spent screen and token has been swept.
_TOKENS_GONE_SECONDS = screens.KEEP_SETTLED_SECONDS + 2 * _TIDY_SECONDS
_TIDY_ROWS = 200  # at a time, so that no move waits long behind it
_CATCH_UPS_A_SECOND = 5


class Play:
    def __init__(self, context: Context) -> None:
        self.context = context
        self.roster = roster = Roster(context)
        self.servers = servers = Servers(context)
        self.tables = tables = Tables(context, roster)
        self.lobby = lobby = Lobby(context, roster)
        self.solo = Solo(context, roster, servers, tables)
        self.duels = duels = Duels(context, roster, servers, tables)
        self.challenges = Challenges(context, roster, servers, lobby, duels)
        self.queue = Queue(context, roster, servers, lobby, duels)
        self.accounts = Accounts(context, roster, tables, lobby)
        self._tidy_timer: asyncio.TimerHandle | None = None
        self._tidy_until = 0.0

    async def load(self) -> None:
        """Pick up where the last run stopped. Clocks stay still until the bot is online."""
        context = self.context
        context.last_id = await context.db.read(meta.highest_id)
        await self.servers.load()
        await self.tables.load()
        await self.lobby.load()
        await self.queue.load()
        context.db.write_later(screens.remove_orphans)
        context.scheduler.spawn(self._catch_up())
        context.scheduler.spawn(self._tidy())
        self.note_activity()

    async def _catch_up(self) -> None:
        for count, game_id in enumerate(await self.context.db.report(games.perhaps_unshown), 1):
            with suppress(Refused):  # deleted meanwhile
                self.context.changed(await self.tables.get(game_id))
            if count % _CATCH_UPS_A_SECOND == 0:
                await asyncio.sleep(1)

    def note_activity(self) -> None:
        """Keep tidying for as long as what happens now can leave something to tidy."""
        self._tidy_until = self.context.now() + _TOKENS_GONE_SECONDS
        self._plan_tidy()

    def _plan_tidy(self) -> None:
        now = self.context.now()
        if self._tidy_timer is None and now < self._tidy_until:
            self._tidy_timer = self.context.scheduler.at(now + _TIDY_SECONDS, self._tidy)

    async def _tidy(self) -> None:
        now = self.context.now()
        if self._tidy_timer:
            self._tidy_timer.cancel()
        self._tidy_timer = None
        self._plan_tidy()
        self.tables.cache.release_unused_since(now - IDLE_SECONDS)
        self.roster.cache.release_unused_since(now - IDLE_SECONDS)
        for tidy in (screens.tidy, standings.tidy):
            while await self.context.db.write(tidy, now, _TIDY_ROWS):
                pass
