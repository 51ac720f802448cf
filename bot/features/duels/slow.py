"""Defines the slow duel: a day a turn, several at once, and in memory only around a move."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from bot.core.activities import Activities
from bot.core.mode import AfterCommit
from bot.core.refusal import Refused
from bot.engine import Game
from bot.features.duels import slow_turns
from bot.features.duels.arranged import ArrangedDuel, ArrangedMode, SeriesPause, WriteWithId
from bot.features.duels.pairing.invite import Invite
from bot.features.duels.slow_clock import SlowClock
from bot.features.duels.slow_notices import SlowNotices
from bot.store import duels, games
from bot.store.database import Db
from bot.store.duels import Series
from bot.store.games import GameRow
from bot.store.records import DAY_SECONDS, Player, Seat

MOST_AT_ONCE = 10  # counting the player's own open challenges, and series between two games


@dataclass(eq=False, kw_only=True)
class SlowDuel(ArrangedDuel):
    number: int = 1  # among the slow duels of its two players, which tells it from their others


@dataclass
class SlowMode(ArrangedMode[SlowDuel]):
    kind = "slow"
    duel_type = SlowDuel
    live = False
    claims = frozenset()
    invite_seconds = rematch_seconds = DAY_SECONDS

    activities: Activities
    clock: SlowClock
    notices: SlowNotices

    async def start(
        self, game: Game, seats: Sequence[Seat], series: Series, *also_write: WriteWithId
    ) -> SlowDuel:
        earlier = await self._count_between(seats, before=math.inf)
        duel = await super().start(game, seats, series, *also_write)
        duel.number = earlier + 1
        return duel

    async def restore(self, row: GameRow) -> SlowDuel:
        duel = await super().restore(row)
        duel.number = await self._count_between(row.seats, before=row.id) + 1
        return duel

    async def _count_between(self, seats: Sequence[Seat], before: float) -> int:
        ids = [seat.player.id for seat in seats]
        return await self.db.read(duels.count_between, ids[0], ids[-1], self.kind, before)

    async def require_room(self, player: Player, asker: Player) -> None:
        playing = await self.db.read(games.unfinished, player.id, [self.kind])
        asking = [i for i in self.activities.of(player.id, Invite) if i.mode is self]
        pauses = [p for p in self.activities.of(player.id, SeriesPause) if p.duel.mode is self]
        if len(playing) + len(asking) + len(pauses) >= MOST_AT_ONCE:
            key = "slow-limit" if player is asker else "slow-limit-theirs"
            raise Refused(key, name=player, most=MOST_AT_ONCE)

    def record_turn_start(self, db: Db, match: SlowDuel, now: float) -> None:
        slow_turns.begin(db, match.id, now, now + DAY_SECONDS)

    def turn_began(self, match: SlowDuel, now: float) -> None:
        match.deadline = now + DAY_SECONDS
        self.clock.wake_for_turn(match.deadline)

    def record_end(self, db: Db, match: SlowDuel, game: Game, now: float) -> AfterCommit:
        super().record_end(db, match, game, now)
        slow_turns.end(db, match.id)
        return self.notices.record_end(db, match, game, now)
