"""Finding games. There is never more than one copy of a game in memory."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from bot.play.games.match import Match
from bot.play.mode import Mode, Modes
from bot.play.players.activities import Activities
from bot.play.players.directory import PlayerDirectory
from bot.play.refusal import Refused
from bot.play.servers import Place
from bot.runtime.cache import Cache
from bot.runtime.scheduler import Scheduler
from bot.store import games
from bot.store.database import Database
from bot.store.games import GameRow

_TYPING_SECONDS = 60


@dataclass
class Matches:
    db: Database
    scheduler: Scheduler
    modes: Modes
    players: PlayerDirectory
    activities: Activities
    cache: Cache[Match] = field(init=False)

    def __post_init__(self) -> None:
        self.cache = Cache(self.scheduler.monotonic, size=2000)

    async def load_live(self) -> list[Match]:
        live = {mode.kind: mode.sides for mode in self.modes if mode.live}
        rows = await self.db.read(games.load_unfinished, live)
        return [self.keep(await self._restore(row)) for row in rows]

    async def get(self, game_id: int) -> Match:
        return await self.cache.get(game_id, self._load)

    async def unfinished(self, player_id: int, kinds: Sequence[str] | None = None) -> list[Match]:
        kinds = kinds or [mode.kind for mode in self.modes]
        ids = await self.db.read(games.unfinished, player_id, kinds)
        return [match for game_id in ids if not (match := await self.get(game_id)).ended]

    async def at_hand(self, player_id: int, place: Place) -> list[Match]:
        """The games that a player can mean without naming one."""
        if live := self.activities.of(player_id, Match):
            return live
        own = [mode.kind for mode in self.modes if not mode.open_to_all]
        here = [await mode.game_here(place) for mode in self.modes if mode.open_to_all]
        return [*filter(None, here), *await self.unfinished(player_id, own)]

    async def just_missed(self, player_id: int, at_hand: Sequence[Match]) -> Mode | None:
        """The mode of a game that has just ended, and that a guess may have been meant for."""
        if any(match.live for match in at_hand):
            return None
        kinds = [mode.kind for mode in self.modes]
        since = self.scheduler.now() - _TYPING_SECONDS
        kind = await self.db.read(games.ended_on_player, player_id, kinds, since)
        return self.modes[kind] if kind else None

    def keep(self, match: Match) -> Match:
        """Take in a game that is being played."""
        self.cache.add(match.id, match)
        if match.live:
            for player in match.players:
                self.activities.add(player.id, match)
        return match

    def release(self, match: Match) -> None:
        """Free the players of a game that has ended or been paused."""
        for player in match.players:
            self.activities.remove(player.id, match)

    def from_row(self, row: GameRow) -> Match:
        return Match(
            id=row.id,
            language=row.game.words.language,
            stored=row.shown,
            mode=self.modes[row.kind],
            game=row.game,
            seats=list(row.seats),
            level=row.level,
            day=row.day,
            zone=row.zone,
            hard=row.hard,
            shared=row.shared,
            rematched=row.rematched,
            series=row.series,
            paused=row.paused,
            deadline=row.deadline,
            offer=row.offer,
        )

    async def _load(self, game_id: int) -> Match:
        row = await self.db.read(games.load, game_id, {m.kind: m.sides for m in self.modes})
        if row is None:
            raise Refused("game-gone")
        return await self._restore(row)

    async def _restore(self, row: GameRow) -> Match:
        for seat in row.seats:
            seat.player = self.players.the_one(seat.player)
        match = self.from_row(row)
        await match.mode.restored(match)
        return match
