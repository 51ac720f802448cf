"""Starts each channel's co-op game, keeps the channel's streak, and ends a game that is idle."""

import math
from collections import Counter
from dataclasses import dataclass, field
from random import Random

from bot.core.events import Events
from bot.core.match import Match, result_of
from bot.core.matches import Matches
from bot.core.mode import AfterCommit, Mode
from bot.core.moves import Moves
from bot.core.place import Place
from bot.core.players import PlayerDirectory
from bot.core.servers import Servers
from bot.engine import Game, Termination, load_words
from bot.features.coop.open_turns import OpenToAll
from bot.runtime.jobs import JobRunner
from bot.runtime.locks import Locks
from bot.runtime.scheduler import Scheduler
from bot.store import coop, games, jobs
from bot.store.coop import CoopRow
from bot.store.database import Database, Db
from bot.store.games import GameRow
from bot.store.jobs import Job
from bot.store.records import DAY_SECONDS, Player, Result, Seat

_IDLE_JOB = "coop-idle"


@dataclass(eq=False, kw_only=True)
class CoopGame(Match):
    turns: OpenToAll
    row: CoopRow
    hidden_ids: frozenset[int]  # players whom the server does not name


@dataclass
class CoopMode(Mode[CoopGame]):
    kind = "coop"

    db: Database
    scheduler: Scheduler
    random: Random
    jobs: JobRunner
    events: Events
    servers: Servers
    players: PlayerDirectory
    matches: Matches
    moves: Moves
    _game_ids: dict[int, int] = field(default_factory=dict)  # of unfinished games, by channel
    _starting: Locks = field(default_factory=Locks)  # by channel

    def __post_init__(self) -> None:
        self.jobs.register(_IDLE_JOB, self._end_idle)
        self.events.hiding_changed.listen(self._hiding_changed)
        self.events.seat_erased.listen(self._seat_erased)

    async def load(self) -> None:
        self._game_ids = await self.db.read(coop.channels_in_play)

    async def game_in(self, channel_id: int) -> CoopGame | None:
        """Return the channel's unfinished game."""
        game_id = self._game_ids.get(channel_id)
        match = await self.matches.find(game_id, CoopGame) if game_id else None
        return match if match and not match.ended else None

    async def play(self, player: Player, place: Place, language: str | None) -> CoopGame:
        """Return the channel's game, or else start one."""
        channel_id = place.channel_id
        place.require_company()
        async with self._starting[channel_id], self.players.locks[player.id]:
            if match := await self.game_in(channel_id):
                return match
            place.require_can_start()
            last = await self.db.read(coop.newest, channel_id)
            game_id, streak = self.moves.new_game_id(), last.streak if last else 0
            row = CoopRow(game_id, place.guild_id, channel_id, player.id, streak)
            match = CoopGame(
                id=game_id,
                mode=self,
                game=Game.solo(
                    load_words(place.language_for(player, language)), self.random.choice
                ),
                turns=OpenToAll([Seat(0, player, place.guild_id)], row, {}),
                row=row,
                hidden_ids=await self.servers.hidden_ids(place.guild_id),
            )
            await self.moves.start(match, lambda db: coop.save(db, row))
            self._game_ids[channel_id] = game_id
            return match

    async def restore(self, row: GameRow) -> CoopGame:
        own, authors = (
            await self.db.read(coop.load, row.id),
            await self.db.read(coop.authors, row.id),
        )
        guessed_at = -math.inf
        if len(row.game.guesses) - 1 in authors:
            seconds_ago = self.scheduler.now() - await self.db.read(games.moved_at, row.id)
            guessed_at = self.scheduler.monotonic() - max(seconds_ago, 0)
        return CoopGame(
            id=row.id,
            mode=self,
            game=row.game,
            turns=OpenToAll(row.seats, own, authors, guessed_at),
            row=own,
            hidden_ids=await self.servers.hidden_ids(own.guild_id),
        )

    async def before_guess(self, match: CoopGame, seat: Seat, word: str) -> None:
        match.turns.require_not_twice_running(seat.player.id, self.scheduler.monotonic())

    async def after_guess(self, match: CoopGame, place: Place) -> None:
        """Read the hidden players again: a guess hides anew one who had deleted their data."""
        match.hidden_ids = await self.servers.hidden_ids(match.row.guild_id)

    def record_turn_start(self, db: Db, match: CoopGame, now: float) -> None:
        jobs.put(db, Job(_IDLE_JOB, match.id, now + DAY_SECONDS))

    def turn_began(self, match: CoopGame, now: float) -> None:
        self.jobs.wake_at(_IDLE_JOB, now + DAY_SECONDS)

    def record_end(self, db: Db, match: CoopGame, game: Game, now: float) -> AfterCommit:
        won = result_of(game, 0) is Result.WIN
        streak = 0 if _was_lost_together(db, match.id, game) else match.row.streak + won
        row = match.row._replace(streak=streak)
        coop.save(db, row)
        coop.void_idle_seats(db, match.id)
        jobs.cancel(db, _IDLE_JOB, match.id)

        def remember() -> None:
            match.row = row
            self._game_ids.pop(row.channel_id, None)

        return remember

    async def _end_idle(self, job: Job) -> None:
        if match := await self.matches.find(job.subject_id, CoopGame):
            async with match.lock:
                still_idle = await self.db.read(jobs.is_current, job)
                if still_idle and not match.ended:
                    await self.moves.commit(match, match.game.resign(0))

    def _hiding_changed(self, guild_id: int, hidden_ids: frozenset[int]) -> None:
        for match in self.matches.cache.alive():
            if isinstance(match, CoopGame) and match.row.guild_id == guild_id:
                match.hidden_ids = hidden_ids
                self.events.changed.announce(match)

    def _seat_erased(self, match: Match, _: int) -> None:
        if isinstance(match, CoopGame) and (match.seats or not match.ended):
            self.events.changed.announce(match)


def _was_lost_together(db: Db, game_id: int, game: Game) -> bool:
    """Return whether the tries ran out, and nobody played more than half of them."""
    if game.outcome is None or game.outcome.termination is not Termination.OUT_OF_TRIES:
        return False
    authors, rows = coop.authors(db, game_id), len(game.guesses)
    unsigned = rows - len(authors)  # anyone may have played these, and then deleted their data
    return max(Counter(authors.values()).values(), default=0) + unsigned <= rows / 2
