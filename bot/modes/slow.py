"""The slow duel: a day a turn, several at once, and in memory only around a move."""

from bot.engine import Game
from bot.modes.duel import DuelMode
from bot.play.games.match import Match
from bot.play.games.series import Interlude
from bot.play.pairing.invite import Invite
from bot.play.refusal import Refused
from bot.store import games, slow_turns
from bot.store.database import Db
from bot.store.records import DAY_SECONDS, Player

MOST_AT_ONCE = 10  # with the player's own open challenges


class SlowMode(DuelMode):
    kind = "slow"
    live = False
    claims = frozenset()
    invite_seconds = rematch_seconds = DAY_SECONDS

    def turn_seconds(self, match: Match, side: int) -> None:
        return None

    async def require_room(self, player: Player, asker: Player) -> None:
        playing = await self.services.db.read(games.unfinished, player.id, [self.kind])
        asking = [i for i in self.services.activities.of(player.id, Invite) if i.mode is self]
        pauses = [p for p in self.services.activities.of(player.id, Interlude) if not p.claims]
        if len(playing) + len(asking) + len(pauses) >= MOST_AT_ONCE:
            key = "slow-limit" if player is asker else "slow-limit-theirs"
            raise Refused(key, name=player, most=MOST_AT_ONCE)

    def record_turn(self, db: Db, match: Match, now: float) -> float:
        return self.services.slow_clock.record_turn(db, match.id, DAY_SECONDS, now)

    def turn_began(self, match: Match) -> None:
        assert match.deadline is not None
        self.services.slow_clock.expect(match.deadline)

    def record_end(self, db: Db, match: Match, game: Game, now: float) -> None:
        super().record_end(db, match, game, now)
        slow_turns.end(db, match.id)
