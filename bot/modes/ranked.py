"""The ranked duel, which counts towards ratings and the leaderboard."""

from collections.abc import Callable

from bot.engine import Game, Termination
from bot.modes.duel import DuelMode
from bot.play.games.match import Match
from bot.play.mode import Mode
from bot.play.players import ratings
from bot.store import games, players, standings
from bot.store.database import Db
from bot.store.records import Player, Result


class RankedMode(DuelMode):
    kind = "ranked"

    def record_end(self, db: Db, match: Match, game: Game, now: float) -> Callable[[], None]:
        assert game.outcome
        super().record_end(db, match, game, now)
        before = [player.skill or ratings.NEWCOMER for player in match.players]
        after = ratings.rate(before, game.outcome.winner)
        rated = []
        for seat, old, new in zip(match.seats, before, after, strict=True):
            result = self.result(game, seat.side)
            if result is not Result.VOID and not (result is Result.WIN and is_walkover(game)):
                change = ratings.change(old, new)
                games.save_rating(db, match.id, seat.player.id, change)
                players.save_skill(db, seat.player.id, new)
                standings.record(db, seat.player.id, seat.guild_id, result, change.after, now)
                rated.append((seat, new, change))

        def remember() -> None:
            for seat, skill, change in rated:
                seat.player.skill, seat.rating = skill, change

        return remember

    async def _mode_of_rematch(self, one: Player, other: Player) -> Mode:
        played_out = await self.services.pair_limit.reached(one, other)
        return self.services.modes[DuelMode.kind] if played_out else self


def is_walkover(game: Game) -> bool:
    """Whether the loser left or ran out of time without ever guessing."""
    assert game.outcome
    termination, winner = game.outcome
    forfeited = termination in (Termination.RESIGNED, Termination.TIMED_OUT)
    return forfeited and all(guess.side == winner for guess in game.guesses)
