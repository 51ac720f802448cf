"""Practice: a duel against the computer."""

from random import Random

from bot.engine import Game, load_words
from bot.engine.computer import Level, choose
from bot.modes.duel import DuelMode
from bot.play.games.match import Match
from bot.play.servers import Place
from bot.store.database import StorageError
from bot.store.records import Player, Seat

COMPUTER = 1  # its side
_RETRY_SECONDS = 10


class PracticeMode(DuelMode):
    kind = "practice"

    def unfinished(self, player_id: int) -> Match | None:
        live = self.services.activities.of(player_id, Match)
        return next((match for match in live if match.mode is self), None)

    async def play(self, player: Player, place: Place, level: Level, language: str | None) -> Match:
        """The player's unfinished duel, or else a new one."""
        services, random = self.services, self.services.tuning.random
        async with services.players.locks[player.id]:
            if match := self.unfinished(player.id):
                return match
            services.activities.require_free(player, self.claims)
            place.require_games()
            words = load_words(place.language_for(player, language))
            game = Game.duel(words, random.choice, random.randrange(2))
            seats = [Seat(1 - COMPUTER, player, place.guild_id)]
            return await services.moves.start(self, game, seats, level=level)

    def turn_seconds(self, match: Match, side: int) -> float | None:
        return None if side == COMPUTER else super().turn_seconds(match, side)

    def turn_began(self, match: Match) -> None:
        if match.game.to_move == COMPUTER and not match.ended:
            tuning = self.services.tuning
            thinking = tuning.random.uniform(*tuning.think_seconds)
            self.services.scheduler.after(thinking, self._move, match, match.game)

    async def restored(self, match: Match) -> None:
        self.turn_began(match)

    async def _ask_for_rematch(self, old: Match, seat: Seat, place: Place) -> Match:
        self.services.activities.require_free(seat.player, self.claims)
        place.require_games()
        return await self._start_rematch(old, self, seat, place)

    async def _move(self, match: Match, game: Game) -> None:
        async with match.lock:
            if match.game is not game:
                return
            clues = [(row.word, row.colours) for row in game.rows]
            dice = Random(self.services.tuning.random.getrandbits(64))
            word = choose(game.words, clues, Level(match.level or Level.MEDIUM), dice)
            try:
                await self.services.moves.commit(match, game.guess(word, self.pick(match)))
            except StorageError:
                self.services.scheduler.after(_RETRY_SECONDS, self._move, match, game)
