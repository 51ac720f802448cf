"""Co-op: one board for a channel, on which anyone may guess."""

import math
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from weakref import WeakKeyDictionary

from bot.engine import Game, load_words
from bot.play.games.match import Match
from bot.play.mode import Mode
from bot.play.refusal import Refused
from bot.play.servers import Place
from bot.play.services import Services
from bot.runtime.locks import Locks
from bot.store import coop, games, jobs
from bot.store.coop import CoopRow
from bot.store.database import Db
from bot.store.jobs import Job
from bot.store.records import DAY_SECONDS, Player, Result, Seat

TWICE_RUNNING_SECONDS = 20
_IDLE_JOB = "coop-idle"


@dataclass
class Coop:
    row: CoopRow
    hidden: frozenset[int]  # players whom the server does not name
    last_guesser_id: int | None = None  # who may have deleted their data, and so their seat


class CoopMode(Mode):
    kind = "coop"
    open_to_all = True

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.of: WeakKeyDictionary[Match, Coop] = WeakKeyDictionary()
        self._in_play: dict[int, int] = {}  # each channel's game
        self._starting = Locks()
        services.jobs.register(_IDLE_JOB, self._end_idle)
        services.events.hiding_changed.listen(self._hiding_changed)

    async def load(self) -> None:
        self._in_play = await self.services.db.read(coop.channels_in_play)

    async def play(self, player: Player, place: Place, language: str | None) -> Match:
        """The channel's game, or else a new one."""
        services, channel_id = self.services, place.channel_id
        place.require_company()
        async with self._starting[channel_id], services.players.locks[player.id]:
            if match := await self.game_here(place):
                return match
            place.require_games()
            last = await services.db.read(coop.newest, channel_id)
            row = CoopRow(0, place.guild_id, channel_id, player.id, last.streak if last else 0)
            hidden = await services.servers.hidden_ids(place.guild_id)
            words = load_words(place.language_for(player, language))
            match = await services.moves.start(
                self,
                Game.solo(words, services.tuning.random.choice),
                [Seat(0, player, place.guild_id)],
                along_with=lambda db, game_id: coop.save(db, row._replace(game_id=game_id)),
            )
            self.of[match] = Coop(row._replace(game_id=match.id), hidden)
            self._in_play[channel_id] = match.id
            return match

    async def game_here(self, place: Place) -> Match | None:
        if game_id := self._in_play.get(place.channel_id):
            with suppress(Refused):  # all its players have deleted their data
                match = await self.services.matches.get(game_id)
                return None if match.ended else match
        return None

    async def restored(self, match: Match) -> None:
        row = await self.services.db.read(coop.load, match.id)
        self.of[match] = Coop(row, await self.services.servers.hidden_ids(row.guild_id))
        if self._note_guesser(match):
            scheduler = self.services.scheduler
            ago = scheduler.now() - await self.services.db.read(games.moved_at, match.id)
            match.guessed_at = scheduler.monotonic() - max(ago, 0)

    def _note_guesser(self, match: Match) -> bool:
        if author := match.author(len(match.game.guesses) - 1):
            self.of[match].last_guesser_id = author.player.id
        return author is not None

    async def allow_guess(self, match: Match, seat: Seat, word: str) -> None:
        since = self.services.scheduler.monotonic() - match.guessed_at
        wait = round(TWICE_RUNNING_SECONDS - since, 3)
        if seat.player.id == self.of[match].last_guesser_id and wait > 0:
            raise Refused("coop-twice-running", seconds=math.ceil(wait))

    async def played_from(self, match: Match, place: Place) -> None:
        """Someone who comes back after deleting their data is hidden again by their first guess."""
        state = self.of[match]
        state.hidden = await self.services.servers.hidden_ids(state.row.guild_id)

    def side_to_resign(self, match: Match, player_id: int, place: Place) -> int:
        row = self.of[match].row
        if match.ended:
            raise Refused("game-over")
        if player_id != row.starter_id and not (place.moderator and place.guild_id == row.guild_id):
            raise Refused("coop-starter-only")
        return 0

    def record_turn(self, db: Db, match: Match, now: float) -> None:
        jobs.put(db, Job(_IDLE_JOB, match.id, now + DAY_SECONDS))

    def turn_began(self, match: Match) -> None:
        self._note_guesser(match)
        self.services.jobs.expect(_IDLE_JOB, self.services.scheduler.now() + DAY_SECONDS)

    def result(self, game: Game, side: int) -> Result:
        return super().result(game, side) if game.guesses else Result.VOID

    def record_end(self, db: Db, match: Match, game: Game, now: float) -> Callable[[], None]:
        state, result = self.of[match], self.result(game, 0)
        streak = 0 if result is Result.LOSS else state.row.streak + (result is Result.WIN)
        row = state.row._replace(streak=streak)
        coop.save(db, row)
        jobs.cancel(db, _IDLE_JOB, match.id)

        def remember() -> None:
            state.row = row
            self._in_play.pop(row.channel_id, None)

        return remember

    async def _end_idle(self, job: Job) -> None:
        with suppress(Refused):
            match = await self.services.matches.get(job.subject_id)
            async with match.lock:
                idle = await self.services.db.read(jobs.is_current, job)
                if idle and not match.ended:
                    await self.services.moves.commit(match, match.game.resign(0))

    def _hiding_changed(self, guild_id: int, hidden: frozenset[int]) -> None:
        for match, state in list(self.of.items()):
            if state.row.guild_id == guild_id:
                state.hidden = hidden
                self.services.events.changed.announce(match)
