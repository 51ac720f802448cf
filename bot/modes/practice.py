"""Practice: a duel against the computer. It is paused when a person turns up."""

from random import Random

from bot.engine import Game, load_words
from bot.engine.computer import Level, choose
from bot.modes.duel import DuelMode
from bot.play.games.match import Match
from bot.play.pairing.invite import Invite
from bot.play.players.activities import ATTENTION
from bot.play.refusal import Refused
from bot.play.servers import Place
from bot.play.services import Services
from bot.store.database import StorageError
from bot.store.records import Player, Seat

COMPUTER = 1  # its side
DRAW_ROWS = 12  # from which the computer accepts a draw
_RETRY_SECONDS = 10


class PracticeMode(DuelMode):
    kind = "practice"
    claims = frozenset({ATTENTION})

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        services.events.match_found.listen(self._give_way)
        services.events.game_started.listen(lambda match: self._give_way(*match.players))

    async def unfinished(self, player_id: int) -> Match | None:
        return next(iter(await self.services.matches.unfinished(player_id, [self.kind])), None)

    async def play(self, player: Player, place: Place, level: Level, language: str | None) -> Match:
        """The player's unfinished duel, or else a new one."""
        services, random = self.services, self.services.tuning.random
        async with services.players.locks[player.id]:
            if match := await self.unfinished(player.id):
                return match
            services.activities.require_free(player, self.claims)
            place.require_games()
            words = load_words(place.language_for(player, language))
            game = Game.duel(words, random.choice, random.randrange(2))
            seats = [Seat(1 - COMPUTER, player, place.guild_id)]
            return await services.moves.start(self, game, seats, level=level)

    def turn_seconds(self, match: Match, side: int) -> float | None:
        return None if side == COMPUTER else super().turn_seconds(match, side)

    async def allow_guess(self, match: Match, seat: Seat, word: str) -> None:
        if match.paused:
            self.services.activities.require_free(seat.player, self.claims)
            await self.services.moves.set_paused(match, False)

    def accepts_draw(self, match: Match) -> bool:
        if len(match.game.guesses) < DRAW_ROWS:
            raise Refused("draw-computer-declines", rows=DRAW_ROWS)
        return True

    def turn_began(self, match: Match) -> None:
        self._give_way(*match.players)
        if match.game.to_move == COMPUTER and not match.ended:
            tuning = self.services.tuning
            thinking = tuning.random.uniform(*tuning.think_seconds)
            self.services.scheduler.after(thinking, self._move, match, match.game)

    async def restored(self, match: Match) -> None:
        self.turn_began(match)

    def _give_way(self, *players: Player) -> None:
        activities = self.services.activities
        for player in players:
            playing = [m for m in activities.of(player.id, Match) if m.claims & self.claims]
            matched = any(invite.partner for invite in activities.of(player.id, Invite))
            for match in playing:
                if match.mode is self and (matched or len(playing) > 1):
                    self.services.scheduler.spawn(self._pause(match))

    async def _pause(self, match: Match) -> None:
        async with match.lock:
            if match.live and not match.ended:
                await self.services.moves.set_paused(match, True)

    async def _ask_for_rematch(self, old: Match, seat: Seat, place: Place) -> Match:
        self.services.activities.require_free(seat.player, self.claims)
        place.require_games()
        return await self.unfinished(seat.player.id) or await self._start_rematch(
            old, self, seat, place
        )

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
