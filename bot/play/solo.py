"""Starting and sharing solo and daily games."""

from bot.engine import Game, load_words
from bot.play.context import Context
from bot.play.daily import puzzle_number
from bot.play.places import Place, Servers
from bot.play.refusal import Refused
from bot.play.roster import Roster
from bot.play.tables import Tables
from bot.store import games
from bot.store.records import Kind, Player, Seat, Table


class Solo:
    def __init__(self, context: Context, roster: Roster, servers: Servers, tables: Tables) -> None:
        self._context = context
        self._roster = roster
        self._servers = servers
        self._tables = tables

    async def play(self, player: Player, place: Place, language: str | None) -> Table:
        """The player's unfinished solo game, or else a new one."""
        async with self._roster.locks[player.id]:
            for table in await self._tables.open_solo_games(player.id):
                if table.kind is Kind.SOLO:
                    return table
            language = self._servers.language(language, player, place)
            return await self._start(player, place, language, day=None)

    async def daily(self, player: Player, place: Place, language: str | None) -> Table:
        """The player's unfinished daily game, or today's result, or else today's puzzle."""
        async with self._roster.locks[player.id]:
            language = self._servers.language(language, player, place)
            today = self._context.scheduler.today()
            game_id = await self._context.db.read(games.current_daily, player.id, language, today)
            if game_id is None:
                return await self._start(player, place, language, today)
            table = await self._tables.get(game_id)
            if table.game.outcome:
                await self._tables.refresh_tally(table)
            return table

    async def _start(self, player: Player, place: Place, language: str, day: int | None) -> Table:
        self._servers.require_games(place)
        words = load_words(language)
        table = Table(
            id=self._context.new_id(),
            kind=Kind.SOLO if day is None else Kind.DAILY,
            game=Game.solo(words, self._tables.pick(words, day)),
            seats=(Seat(player, place.guild_id),),
            day=day,
        )
        await self._context.db.write(games.create, table, self._context.now())
        return self._tables.begin(table)

    async def claim_share(self, table: Table, player_id: int, place: Place) -> int:
        """Use up the game's one share. Returns the number to post it under."""
        async with table.moving:
            if table.side_of(player_id) is None:
                raise Refused("share-not-yours")
            if not table.game.outcome:
                raise Refused("game-not-over")
            if table.shared:
                raise Refused("already-shared")
            if place.forced_private:
                raise Refused("share-forced-private")
            self._servers.require_games(place)
            if table.day is None:
                number = await self._context.db.read(games.solo_number, player_id, table.id)
            else:
                number = puzzle_number(table.day)
            await self.set_shared(table, True)
            return number

    async def set_shared(self, table: Table, shared: bool) -> None:
        await self._context.db.write(games.save_shared, table.id, shared)
        table.shared = shared
