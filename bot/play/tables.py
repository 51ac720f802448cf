"""The one way to change a game: lock it, commit, and only then show it."""

from contextlib import suppress

from bot.engine import BadCharacter, Game, UnknownWord, Words, WrongLength
from bot.engine.game import Pick
from bot.play import ratings
from bot.play.cache import Cache
from bot.play.context import Context
from bot.play.daily import daily_pick
from bot.play.refusal import Refused
from bot.play.roster import Roster
from bot.play.turns import TurnClock
from bot.store import games, meta
from bot.store.database import StorageError
from bot.store.records import Kind, Ping, Table


def read_word(words: Words, text: str) -> str:
    try:
        return words.read(text)
    except BadCharacter as error:
        raise Refused("bad-character", typed=error.character) from None
    except WrongLength as error:
        raise Refused("wrong-length", length=error.length) from None
    except UnknownWord as error:
        raise Refused("unknown-word", typed=error.word.upper()) from None


class Tables:
    def __init__(self, context: Context, roster: Roster) -> None:
        self._context = context
        self._roster = roster
        self._daily_secret = b""
        self.cache: Cache[Table] = Cache(context.now, size=2000)
        self.clock = TurnClock(context, self._apply)

    async def load(self) -> None:
        """Bring back the live duels, with their clocks stopped."""
        self._daily_secret = await self._context.db.write(meta.daily_secret)
        for table in await self._context.db.read(games.live_duels):
            self._seat(self._with_known_players(table))
            self.clock.pause(table)

    async def get(self, game_id: int) -> Table:
        return await self.cache.get(game_id, self._load)

    async def _load(self, game_id: int) -> Table:
        table = await self._context.db.read(games.load, game_id)
        if table is None:
            raise Refused("game-gone")
        return self._with_known_players(table)

    def _with_known_players(self, table: Table) -> Table:
        for seat in table.seats:
            if seat.player:
                seat.player = self._roster.cache.add(seat.player.id, seat.player)
        return table

    async def open_solo_games(self, player_id: int) -> list[Table]:
        ids = await self._context.db.read(games.open_solo_games, player_id)
        return [table for game_id in ids if not (table := await self.get(game_id)).game.outcome]

    def pick(self, words: Words, day: int | None) -> Pick:
        if day is None:
            return self._context.tuning.random.choice
        return daily_pick(self._daily_secret, words, day)

    def begin(self, table: Table) -> Table:
        """Set going a table that has just been committed."""
        self._seat(table)
        self.clock.begin_turn(table)
        self._context.changed(table)
        return table

    def _seat(self, table: Table) -> None:
        self.cache.add(table.id, table)
        if table.is_duel:
            self._roster.duels.update((player.id, table) for player in table.players)

    @staticmethod
    def side_of(table: Table, player_id: int) -> int:
        side = table.side_of(player_id)
        if side is None:
            raise Refused("spectator-duel" if table.is_duel else "spectator-solo")
        return side

    def require_live(self, table: Table, player_id: int) -> int:
        side = self.side_of(table, player_id)
        if table.game.outcome:
            raise Refused("game-over")
        return side

    def require_turn(self, table: Table, player_id: int, turn: int | None = None) -> int:
        side, game = self.require_live(table, player_id), table.game
        if turn is not None and turn != game.turn:
            played = any(guess.turn == turn and guess.side == side for guess in game.guesses)
            if played or not table.is_duel:
                raise Refused("turn-already-played")
            if (game.first + turn) % 2 == side:
                raise Refused("turn-ran-out")
            raise Refused("turn-not-begun" if side == game.to_move else "not-your-turn")
        if side != game.to_move:
            raise Refused("not-your-turn")
        return side

    async def guess(self, table: Table, player_id: int, text: str, turn: int | None = None) -> None:
        """Play `text`, if `turn` is still the current one."""
        async with table.moving:
            side = self.require_turn(table, player_id, turn)
            words = table.game.words
            game = table.game.guess(read_word(words, text), self.pick(words, table.day))
            try:
                await self._apply(table, game)
            except StorageError:
                if table.is_duel:
                    self.clock.restart_turn(table)
                raise
            table.waited_for = tuple(s for s in table.waited_for if s != side)

    async def resign(self, table: Table, player_id: int) -> None:
        async with table.moving:
            side = self.require_live(table, player_id)
            await self._apply(table, table.game.resign(side))

    async def _apply(self, table: Table, game: Game) -> None:
        """The caller holds `table.moving`."""
        context = self._context
        deadline = self.clock.deadline_for(table, game)
        if game.outcome:
            await self._finish(table, game)
        else:
            await context.db.write(games.save_move, table.id, game, deadline, context.now())
        table.game, table.deadline = game, deadline
        mover = table.seats[game.to_move].player
        wants_ping = deadline is not None and mover and mover.preferences.turn_ping
        table.pings = (Ping.YOUR_TURN, (game.to_move,)) if wants_ping else None
        self.clock.begin_turn(table)
        context.changed(table)

    async def _finish(self, table: Table, game: Game) -> None:
        settlements = ratings.settle(table, game)
        await self._context.db.write(games.finish, table, game, settlements, self._context.now())
        for seat, settlement in zip(table.seats, settlements, strict=True):
            if seat.player:
                seat.player.skill = settlement.skill or seat.player.skill
                seat.rating = settlement.rating
                if table.is_duel:
                    del self._roster.duels[seat.player.id]
        if table.kind is Kind.DAILY:
            await self.refresh_tally(table)

    async def refresh_tally(self, table: Table) -> None:
        language = table.game.words.language
        with suppress(StorageError):  # the result is shown without it
            table.tally = await self._context.db.read(games.daily_tally, table.day, language)
