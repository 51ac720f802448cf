"""Plays solo games: ten tries, whenever the player likes."""

from dataclasses import dataclass
from random import Random

from bot.core.match import Match
from bot.core.place import Place
from bot.core.turn_taking import Seated
from bot.engine import Game, load_words
from bot.features.solo.one_player import OnePlayerGame, OnePlayerMode
from bot.store import games, solo
from bot.store.games import GameRow
from bot.store.records import Player, Seat


class SoloGame(OnePlayerGame):
    def prefers_private(self, place: Place, asked: bool | None, before: bool | None) -> bool:
        return next(w for w in (asked, before, place.server.private_solo) if w is not None)


@dataclass
class SoloMode(OnePlayerMode[SoloGame]):
    kind = "solo"

    random: Random

    async def unfinished(self, player_id: int) -> Match | None:
        return next(iter(await self.matches.unfinished(player_id, [self.kind])), None)

    async def play(self, player: Player, place: Place, language: str | None) -> Match:
        """Return the player's unfinished game, or else start one."""
        async with self.players.locks[player.id]:
            if unfinished := await self.unfinished(player.id):
                return unfinished
            place.require_can_start()
            match = SoloGame(
                id=self.moves.new_game_id(),
                mode=self,
                game=Game.solo(
                    load_words(place.language_for(player, language)), self.random.choice
                ),
                turns=Seated([Seat(0, player, place.guild_id)]),
                is_newcomers=not await self.db.read(games.has_played, player.id),
            )
            await self.moves.start(match)
            return match

    async def restore(self, row: GameRow) -> SoloGame:
        hard, shared = await self.db.read(solo.load, row.id)
        turns = Seated(row.seats)
        return SoloGame(id=row.id, mode=self, game=row.game, turns=turns, hard=hard, shared=shared)

    async def share_number(self, match: SoloGame, player_id: int) -> int:
        return await self.db.read(solo.number_among_own, player_id, match.id, self.kind)
