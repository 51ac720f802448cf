"""A player's own data: settings, record, export and deletion."""

from contextlib import AsyncExitStack, suppress
from typing import Any

from bot.play.context import Context
from bot.play.lobby import Lobby
from bot.play.refusal import Refused
from bot.play.roster import Roster
from bot.play.tables import Tables
from bot.store import players, privacy, standings, stats
from bot.store.database import StorageError
from bot.store.records import Closure, Player, Preferences, Seat


class Accounts:
    def __init__(self, context: Context, roster: Roster, tables: Tables, lobby: Lobby) -> None:
        self._context = context
        self._roster = roster
        self._tables = tables
        self._lobby = lobby

    async def set_preferences(self, player: Player, **changes: Any) -> None:
        async with self._roster.locks[player.id]:
            preferences = player.preferences._replace(**changes)
            live = await self._tables.open_solo_games(player.id)
            await self._context.db.write(players.save_preferences, player, preferences)
            player.preferences = preferences
        if duel := self._roster.duels.get(player.id):
            live.append(duel)
        for table in live:
            self._context.changed(table)

    async def stats(self, player_id: int, viewer_id: int) -> stats.Stats:
        today, now = self._context.scheduler.today(), self._context.now()
        return await self._context.db.report(stats.load, player_id, viewer_id, today, now)

    async def leaderboard(
        self, board: standings.Board, number: int, size: int, viewer_id: int
    ) -> standings.Page:
        now = self._context.now()
        return await self._context.db.report(standings.page, board, number, size, viewer_id, now)

    async def export(self, player_id: int) -> dict[str, list[dict[str, Any]]]:
        return await self._context.db.report(privacy.export, player_id)

    async def erase(self, player: Player) -> None:
        for asking in [i for i in self._roster.invites.values() if i.guest_id == player.id]:
            with suppress(Refused):  # it closed meanwhile
                await self._lobby.withdraw(asking)
        async with self._roster.locks[player.id], AsyncExitStack() as no_moves:
            if invite := self._roster.invites.get(player.id):
                await self._lobby.close(invite, Closure.WITHDRAWN)
            if duel := self._roster.duels.get(player.id):
                with suppress(Refused):  # it ended meanwhile
                    await self._tables.resign(duel, player.id)
            for table in await self._tables.open_solo_games(player.id):
                await no_moves.enter_async_context(table.moving)
            await self._context.db.write(privacy.erase, player.id)
            self._forget(player)
        with suppress(StorageError):  # later writes overwrite the log in any case
            await self._context.db.empty_log()

    def _forget(self, player: Player) -> None:
        player.preferences, player.skill = Preferences(), None
        for table in self._tables.cache.alive():
            if (side := table.side_of(player.id)) is not None:
                table.seats = tuple(Seat(None) if s.player is player else s for s in table.seats)
                table.rematch = None
                if not table.players:
                    self._tables.cache.remove(table.id)
                    table.screens = []
                table.screens = [s for s in table.screens if s.side != side or s.settled_at is None]
