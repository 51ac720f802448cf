"""Lists daily results in the chats where their players play, and keeps those chats' podiums."""

from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from bot.core.events import Events
from bot.core.match import result_of
from bot.core.place import Place
from bot.engine import Game, review
from bot.features.daily import scoring
from bot.features.daily.puzzle import DailyGame
from bot.runtime.jobs import JobRunner
from bot.runtime.scheduler import Scheduler
from bot.store import daily, jobs, listings, luck, sanctions
from bot.store.database import Database, Db
from bot.store.jobs import Job
from bot.store.listings import Listing
from bot.store.periods import FINITE_PERIODS, Period, over_everywhere
from bot.store.podiums import Score
from bot.store.records import Player, Result

EDIT_JOB, _PODIUM_JOB = "morning-edit", "daily-podiums"
EDIT_SECONDS = 60  # so a morning post is edited at most once a minute


class DailyTable(NamedTuple):
    day: int
    period: Period
    today: list[Listing]
    scores: list[Score]
    too_lucky_ids: frozenset[int]
    viewer_is_hidden: bool


def list_result(db: Db, match: DailyGame, game: Game, now: float) -> None:
    """List the result of `game` in the player's chats, if it is one that earns points."""
    if (
        game.outcome
        and game.guesses
        and match.is_listed
        and now < over_everywhere(match.day)
        and daily.is_first_to_finish(db, match.players[0].id, match.day, match.id)
    ):
        won, count = result_of(game, 0) is Result.WIN, len(game.guesses)
        odds = len(review.fitted(game, count - 1)) if won else 0
        outcome = listings.Outcome(count * won, odds, bool(review.mistimed(game)), match.language)
        list_outcome(db, match.players[0].id, match.day, outcome, now)
        jobs.put_if_missing(db, Job(listings.MEMBERS_JOB, match.players[0].id, now + EDIT_SECONDS))


def list_outcome(db: Db, player_id: int, day: int, outcome: listings.Outcome, now: float) -> None:
    """List an outcome, count it for the chats' streaks, and plan their podiums and edits."""
    chats = listings.add(db, player_id, day, outcome, now)
    for chat_id in chats:
        if outcome.guesses and not sanctions.is_unlisted(db, chat_id, player_id):
            listings.add_solved_day(db, chat_id, day)
    for period in FINITE_PERIODS if chats else ():
        last_day = period.days_containing(day)[-1]
        jobs.put(db, Job(_PODIUM_JOB, last_day, over_everywhere(last_day)))
    plan_post_edits(db, chats, now)


def plan_post_edits(db: Db, chat_ids: Iterable[int], now: float) -> None:
    """Have the chats' morning posts edited soon. An edit that is planned already will do."""
    listings.add_job_for_posts(db, EDIT_JOB, chat_ids, now + EDIT_SECONDS)


@dataclass
class DailyTables:
    db: Database
    scheduler: Scheduler
    jobs: JobRunner
    events: Events

    def __post_init__(self) -> None:
        self.jobs.register(_PODIUM_JOB, self._settle_podiums)
        self.events.hiding_changed.listen(self._hiding_changed)

    async def table(self, chat_id: int, day: int, period: Period, viewer_id: int) -> DailyTable:
        now = self.scheduler.now()

        def read(db: Db) -> DailyTable:
            today = listings.of_day(db, chat_id, day)
            scores = scoring.scores(db, chat_id, period.days_containing(day))
            is_hidden = sanctions.is_unlisted(db, chat_id, viewer_id)
            return DailyTable(day, period, today, scores, luck.marked_ids(db, now), is_hidden)

        return await self.db.read_slow(read)

    async def join_chat(self, match: DailyGame, place: Place) -> None:
        """Note that the game is played in this chat, and list its player there from now on."""
        chat_id, now = place.chat_id, self.scheduler.now()
        if chat_id is None or chat_id in match.joined_chats:
            return

        def join(db: Db) -> None:
            listings.note_played(db, chat_id, match.day)
            for player in match.players:
                if match.zone is not None and listings.join(db, chat_id, player.id):
                    list_result(db, match, match.game, now)

        await self.db.write(join)
        match.joined_chats.add(chat_id)
        self.wake_jobs()

    async def follow_listing(self, player: Player, recent: Iterable[DailyGame]) -> None:
        """Have the morning posts follow the player's choice, and list what can still be listed."""
        now = self.scheduler.now()

        def follow(db: Db) -> None:
            for match in recent:
                list_result(db, match, match.game, now)
            _plan_edits_for_player(db, player.id, now)

        await self.db.write(follow)
        self.wake_jobs()

    def wake_jobs(self) -> None:
        """Tell the job runner of the edits and podiums that a committed change has planned."""
        self.scheduler.spawn(self.jobs.wake_for_stored(EDIT_JOB, _PODIUM_JOB, listings.MEMBERS_JOB))

    @asynccontextmanager
    async def erasure_step(self, player: Player) -> AsyncIterator[Callable[[Db], None]]:
        """Have a deleted player's name taken off the morning posts."""
        yield partial(_plan_edits_for_player, player_id=player.id, now=self.scheduler.now())
        self.wake_jobs()

    def _hiding_changed(self, guild_id: int, _: frozenset[int]) -> None:
        self.scheduler.spawn(self._plan_edit(guild_id))

    async def _plan_edit(self, guild_id: int) -> None:
        await self.db.write(plan_post_edits, [guild_id], self.scheduler.now())
        self.wake_jobs()

    async def _settle_podiums(self, job: Job) -> None:
        """Store every chat's podium for the week or month whose last day is the job's subject."""
        for period in FINITE_PERIODS:
            if (days := period.days_containing(job.subject_id))[-1] == job.subject_id:
                for chat_id in await self.db.read_slow(listings.chats_on, days):
                    await self.db.write(scoring.settle_podium, chat_id, period, days, job.due_at)


def _plan_edits_for_player(db: Db, player_id: int, now: float) -> None:
    plan_post_edits(db, listings.chats_of(db, player_id), now)
