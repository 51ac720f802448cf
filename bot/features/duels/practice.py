"""Plays duels against the computer. One is paused when its player gets to play with people."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from random import Random

from bot.core.activities import ATTENTION, Activities
from bot.core.clock_policy import Clock
from bot.core.events import Events
from bot.core.match import Match
from bot.core.matches import Matches
from bot.core.moves import Moves
from bot.core.place import Place
from bot.core.players import PlayerDirectory
from bot.core.refusal import Refused
from bot.core.turn_clock import TurnClock
from bot.core.turn_taking import Seated
from bot.engine import Game, load_words
from bot.engine.computer import Level, choose
from bot.features.duels.arranged import DuelBoards
from bot.features.duels.duel import DuelMode
from bot.features.duels.pairing.invite import Invite
from bot.features.duels.series import RematchableDuel
from bot.runtime.scheduler import Scheduler
from bot.store import duels
from bot.store.database import Db
from bot.store.duels import Series
from bot.store.games import GameRow
from bot.store.records import Player, Seat

COMPUTER = 1  # its side
DRAW_ROWS = 12  # from which the computer accepts a draw
_RETRY_SECONDS = 10
_NEEDS = frozenset({ATTENTION})


@dataclass(eq=False, kw_only=True)
class PracticeDuel(RematchableDuel):
    level: Level
    paused: bool = False  # it has no clock, and leaves its player free

    @property
    def live(self) -> bool:
        return not self.paused


@dataclass
class PracticeMode(DuelMode[PracticeDuel]):
    kind = "practice"
    claims = frozenset()  # it keeps its player from nothing, and is paused instead

    think_seconds: tuple[float, float]  # the least and the most
    scheduler: Scheduler
    random: Random
    events: Events
    players: PlayerDirectory
    activities: Activities
    matches: Matches
    clock: TurnClock
    moves: Moves
    boards: DuelBoards

    def __post_init__(self) -> None:
        self.events.game_started.listen(lambda match: self.pause_if_in_the_way(*match.players))

    async def unfinished(self, player_id: int) -> Match | None:
        return next(iter(await self.matches.unfinished(player_id, [self.kind])), None)

    async def play(self, player: Player, place: Place, level: Level, language: str | None) -> Match:
        """Return the player's unfinished duel, or else start one."""
        async with self.players.locks[player.id]:
            if unfinished := await self.unfinished(player.id):
                return unfinished
            self._require_can_start(player, place)
            words = load_words(place.language_for(player, language))
            game = Game.duel(words, self.random.choice, self.random.randrange(2))
            return await self._start(game, player, place, level, Series())

    async def rematch(self, old: PracticeDuel, player_id: int, place: Place) -> Match:
        """Start a rematch at once, unless the player has an unfinished duel to return."""
        async with self.players.locks[player_id], old.lock:
            player = old.require_rematchable(player_id).player
            self._require_can_start(player, place)
            if unfinished := await self.unfinished(player_id):
                return unfinished
            game, score = old.following_game(self.random), old.following_score()
            close_old = partial(duels.save_rematched, game_id=old.id)
            new = await self._start(game, player, place, old.level, score, close_old)
            old.rematched = True
            self.events.changed.announce(old)
            self.boards.follow_on(old, new)
            return new

    def _require_can_start(self, player: Player, place: Place) -> None:
        self.activities.require_free(player, _NEEDS, ignoring=Invite)
        place.require_can_start()

    async def _start(
        self,
        game: Game,
        player: Player,
        place: Place,
        level: Level,
        score: Series,
        *also_write: Callable[[Db], None],
    ) -> PracticeDuel:
        turns = Seated([Seat(1 - COMPUTER, player, place.guild_id)])
        duel = PracticeDuel(
            id=self.moves.new_game_id(),
            mode=self,
            game=game,
            turns=turns,
            series=score,
            level=level,
        )

        def write(db: Db) -> None:
            duels.save_level(db, duel.id, level)
            duels.save_series(db, duel.id, score)

        await self.moves.start(duel, write, *also_write)
        return duel

    async def restore(self, row: GameRow) -> PracticeDuel:
        own = await self.db.read(duels.load, row.id)
        duel = PracticeDuel(
            id=row.id,
            mode=self,
            game=row.game,
            turns=Seated(row.seats),
            series=own.series,
            rematched=own.rematched,
            level=Level(own.level or Level.MEDIUM),
            paused=own.paused,
        )
        self.turn_began(duel, self.scheduler.now())
        return duel

    def turn_seconds(self, match: PracticeDuel, side: int) -> float | None:
        return None if side == COMPUTER or match.paused else self.seconds_a_turn

    async def before_guess(self, match: PracticeDuel, seat: Seat, word: str) -> None:
        """Resume a paused duel, if its player is free again."""
        if match.paused:
            self.activities.require_free(seat.player, _NEEDS, ignoring=Invite)
            await self._set_paused(match, False)

    def answers_draw_itself(self, match: PracticeDuel) -> bool:
        if len(match.game.guesses) < DRAW_ROWS:
            raise Refused("draw-computer-declines", rows=DRAW_ROWS)
        return True

    def turn_began(self, match: PracticeDuel, now: float) -> None:
        self.pause_if_in_the_way(*match.players)
        if match.game.to_move == COMPUTER and not match.ended:
            thinking = self.random.uniform(*self.think_seconds)
            self.scheduler.after(thinking, self._play_computers_move, match, match.game)

    def pause_if_in_the_way(self, *players: Player) -> None:
        """Pause the practice of those who have been matched, or have another game on a clock."""
        for player in players:
            playing = any(m.claims & _NEEDS for m in self.activities.of(player.id, Match))
            matched = any(invite.partner for invite in self.activities.of(player.id, Invite))
            for duel in self.activities.of(player.id, PracticeDuel) if playing or matched else ():
                self.scheduler.spawn(self._pause(duel))

    async def _pause(self, duel: PracticeDuel) -> None:
        async with duel.lock:
            if not (duel.paused or duel.ended):
                await self._set_paused(duel, True)

    async def _set_paused(self, duel: PracticeDuel, paused: bool) -> None:
        await self.db.write(duels.save_paused, duel.id, paused)
        duel.paused, duel.ping = paused, None
        (self.matches.free_players if paused else self.matches.track)(duel)
        self.clock.set(duel, Clock())
        self.events.changed.announce(duel)

    async def _play_computers_move(self, duel: PracticeDuel, game: Game) -> None:
        """Guess for the computer, unless the duel has moved on from `game`."""
        async with duel.lock:
            if duel.game is not game:
                return
            clues = [(row.word, row.colours) for row in game.rows]
            try:
                word = choose(game.words, clues, duel.level, Random(self.random.getrandbits(64)))
                await self.moves.commit(duel, game.guess(word, self.random.choice))
            except Exception:
                self.scheduler.after(_RETRY_SECONDS, self._play_computers_move, duel, game)
                raise
