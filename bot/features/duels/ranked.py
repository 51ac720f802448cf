"""Defines the ranked duel, which counts towards ratings and the leaderboard."""

from dataclasses import dataclass, field
from typing import Any

from bot.core.match import result_of
from bot.core.mode import AfterCommit
from bot.engine import Game
from bot.features.duels import ratings
from bot.features.duels.arranged import ArrangedDuel, ArrangedMode
from bot.features.duels.duel import is_walkover
from bot.features.duels.friendly import FriendlyMode
from bot.features.duels.pairing.pair_limit import PairLimit
from bot.store import duels, players, standings
from bot.store.database import Db
from bot.store.duels import RatingChange
from bot.store.games import GameRow
from bot.store.records import Player, Result


@dataclass(eq=False, kw_only=True)
class RankedDuel(ArrangedDuel):
    rating_changes: dict[int, RatingChange] = field(default_factory=dict)  # by side


@dataclass
class RankedMode(ArrangedMode[RankedDuel]):
    kind = "ranked"
    duel_type = RankedDuel

    pair_limit: PairLimit
    friendly: FriendlyMode

    async def restore(self, row: GameRow) -> RankedDuel:
        duel = await super().restore(row)
        if duel.ended:
            duel.rating_changes = await self.db.read(duels.rating_changes, row.id)
        return duel

    async def mode_of_rematch(self, one: Player, other: Player) -> ArrangedMode[Any]:
        return self.friendly if await self.pair_limit.reached(one, other) else self

    def record_end(self, db: Db, match: RankedDuel, game: Game, now: float) -> AfterCommit:
        """Rate the duel. A walkover costs its loser in full, but earns its winner nothing."""
        assert game.outcome
        super().record_end(db, match, game, now)
        before = [player.skill or ratings.NEWCOMER for player in match.players]
        after = ratings.rate(before, game.outcome.winner)
        rated = []
        for seat, old, new in zip(match.seats, before, after, strict=True):
            result = result_of(game, seat.side)
            if result is not Result.VOID and not (result is Result.WIN and is_walkover(game)):
                change = ratings.change(old, new)
                duels.save_rating_change(db, match.id, seat.side, change)
                players.save_skill(db, seat.player.id, new)
                standings.record(db, seat.player.id, seat.guild_id, result, change.after, now)
                rated.append((seat, new, change))

        def remember() -> None:
            for seat, skill, change in rated:
                seat.player.skill, match.rating_changes[seat.side] = skill, change

        return remember
