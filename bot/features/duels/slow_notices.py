"""Tells a slow duel's players, who may be away, of its end and of their opponent's offers."""

from dataclasses import dataclass
from enum import StrEnum

from bot.core.letters import BoardMention
from bot.core.match import Match, result_of
from bot.core.matches import Matches
from bot.core.mode import AfterCommit
from bot.core.notices import Notices
from bot.engine import Game, Termination
from bot.features.duels.arranged import ArrangedDuel
from bot.features.duels.duel import offering_side
from bot.features.duels.series import goes_on
from bot.runtime.jobs import JobRunner
from bot.runtime.scheduler import Scheduler
from bot.store import notices
from bot.store.database import Db
from bot.store.notices import Notice
from bot.store.records import DAY_SECONDS


class News(StrEnum):
    """Each is a kind of notice, whose subject is the duel and whose number is the side to tell."""

    ENDED = "slow-ended"
    DRAW = "slow-draw-offered"
    REMATCH = "slow-rematch-offered"


@dataclass
class SlowNotices:
    scheduler: Scheduler
    jobs: JobRunner
    matches: Matches
    notices: Notices

    def __post_init__(self) -> None:
        for news in News:
            self.notices.register(news, self._compose)

    def tell(self, duel: Match, news: News, side: int) -> None:
        """Tell a side the news, unless the duel is a live one."""
        if not duel.mode.live:
            self.scheduler.spawn(self.notices.send(news, duel.id, side))

    def record_end(self, db: Db, duel: ArrangedDuel, game: Game, now: float) -> AfterCommit:
        """Store a notice for each side whose own action did not just end the duel."""
        for side in {0, 1} - {_side_that_ended(duel, game)}:
            notices.put(db, News.ENDED, duel.id, now, side)
        return lambda: self.jobs.wake_at(News.ENDED, now)

    async def _compose(self, notice: Notice) -> BoardMention | None:
        duel, side = await self.matches.find(notice.subject_id, ArrangedDuel), notice.number
        seat = duel.seat_at(side) if duel else None
        if not (duel and seat) or self.scheduler.now() > notice.due_at + DAY_SECONDS:
            return None
        key = _text_for(News(notice.kind), duel, side)
        wanted = seat.player.preferences.slow_notices or notice.kind == News.REMATCH
        stays = notice.kind == News.ENDED
        return BoardMention(duel, duel.game, seat, key, stays) if key and wanted else None


def _text_for(news: News, duel: ArrangedDuel, side: int) -> str | None:
    """Return the catalogue id that tells a side the news, or None if it is no longer true."""
    if news is News.DRAW:
        return news if offering_side(duel) == 1 - side else None
    if news is News.REMATCH:
        return news if duel.offer and duel.offer.side != side else None
    if duel.series.conceded_by == 1 - side:
        return "slow-ended-conceded"
    if goes_on(duel.series, duel.game):
        return "slow-ended-game"
    return f"slow-ended-{result_of(duel.game, side)}"


def _side_that_ended(duel: ArrangedDuel, game: Game) -> int | None:
    """Return the side whose action turns the duel's state into the final `game`, if either's."""
    assert game.outcome
    termination, winner = game.outcome
    if termination is Termination.AGREED:
        return 0 if offering_side(duel) == 1 else 1
    if termination is Termination.RESIGNED:
        return 0 if winner == 1 else 1
    by_nobody = termination in (Termination.TIMED_OUT, Termination.ABORTED)
    return None if by_nobody else duel.game.to_move
