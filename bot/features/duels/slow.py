"""Defines the slow duel: a day a turn, several at once, and in memory only around a move."""

from dataclasses import dataclass

from bot.core.activities import Activities
from bot.core.refusal import Refused
from bot.engine import Game
from bot.features.duels import slow_turns
from bot.features.duels.arranged import ArrangedDuel, ArrangedMode, SeriesPause
from bot.features.duels.pairing.invite import Invite
from bot.features.duels.slow_clock import SlowClock
from bot.store import games
from bot.store.database import Db
from bot.store.records import DAY_SECONDS, Player

MOST_AT_ONCE = 10  # counting the player's own open challenges, and series between two games


@dataclass
class SlowMode(ArrangedMode[ArrangedDuel]):
    kind = "slow"
    duel_type = ArrangedDuel
    live = False
    claims = frozenset()
    invite_seconds = rematch_seconds = DAY_SECONDS

    activities: Activities
    clock: SlowClock

    async def require_room(self, player: Player, asker: Player) -> None:
        playing = await self.db.read(games.unfinished, player.id, [self.kind])
        asking = [i for i in self.activities.of(player.id, Invite) if i.mode is self]
        pauses = [p for p in self.activities.of(player.id, SeriesPause) if p.duel.mode is self]
        if len(playing) + len(asking) + len(pauses) >= MOST_AT_ONCE:
            key = "slow-limit" if player is asker else "slow-limit-theirs"
            raise Refused(key, name=player, most=MOST_AT_ONCE)

    def record_turn_start(self, db: Db, match: ArrangedDuel, now: float) -> None:
        slow_turns.begin(db, match.id, now, now + DAY_SECONDS)

    def turn_began(self, match: ArrangedDuel, now: float) -> None:
        match.deadline = now + DAY_SECONDS
        self.clock.wake_for_turn(match.deadline)

    def record_end(self, db: Db, match: ArrangedDuel, game: Game, now: float) -> None:
        super().record_end(db, match, game, now)
        slow_turns.end(db, match.id)
