"""Deleting a player's data."""

from collections.abc import Callable, Iterable
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass

from bot.play.events import Events
from bot.play.games.match import Match
from bot.play.games.matches import Matches
from bot.play.games.moves import Moves
from bot.play.games.offers import Offers
from bot.play.pairing.invite import Closure
from bot.play.pairing.invites import Invites
from bot.play.players.activities import Activities
from bot.play.players.directory import PlayerDirectory
from bot.play.refusal import Refused
from bot.runtime.jobs import JobRunner
from bot.runtime.scheduler import Scheduler
from bot.store import erasure, invites, jobs
from bot.store.database import Database, Db, StorageError
from bot.store.jobs import Job
from bot.store.records import Player, Preferences


@dataclass
class Erasures:
    db: Database
    scheduler: Scheduler
    jobs: JobRunner
    events: Events
    players: PlayerDirectory
    activities: Activities
    matches: Matches
    moves: Moves
    offers: Offers
    invites: Invites

    def __post_init__(self) -> None:
        self.jobs.register(erasure.JOB, self._in_slices)

    async def erase(self, player: Player) -> None:
        """A deletion that fails has either done nothing, or is stored and will be finished."""
        if not await self.db.read(erasure.needs_slices, player.id):
            async with self.players.locks[player.id]:
                await self._finish(player)
        elif not await self.jobs.do_now(Job(erasure.JOB, player.id, self.scheduler.now())):
            raise Refused("will-be-finished")

    async def _in_slices(self, job: Job) -> None:
        """Without the player's lock, which their opponents need meanwhile."""
        player = await self.players.stored(job.subject_id)
        while gone := await self.db.write(erasure.erase_slice, player.id, self.scheduler.today()):
            self._unseat(player, filter(None, map(self.matches.cache.peek, gone)))
            await self.scheduler.load.give_way()
        async with self.players.locks[player.id]:
            if await self.db.read(jobs.is_pending, job.kind, player.id):  # not by a second click
                await self._finish(player)

    async def _finish(self, player: Player) -> None:
        """One transaction, so that a deletion that fails has forfeited and closed nothing.

        The caller holds the player's lock.
        """
        async with AsyncExitStack() as held:
            await self.offers.made_by(player.id)  # loads their boards, to take the offers off
            unfinished = await self.matches.unfinished(player.id)
            for match in unfinished:
                await held.enter_async_context(match.lock)
            forfeits = [
                (match, match.game.resign(match.require_seat(player.id).side))
                for match in unfinished
                if not match.ended and _ends_without_them(match)
            ]
            closing = [i for i in self.invites if player.id in (i.host.id, i.guest_id)]
            for invite in closing:
                held.enter_context(invite.being_closed())
            now, today = self.scheduler.now(), self.scheduler.today()

            def erase(db: Db) -> list[Callable[[], None]]:
                endings = [self.moves.record_end(db, match, game, now) for match, game in forfeits]
                for invite in closing:
                    invites.remove(db, invite.id)
                erasure.erase(db, player.id, today, now)
                return endings

            for conclude in await self.db.write(erase):
                conclude()
            for invite in closing:
                self.invites.closed(invite, Closure.ERASED)
            self._forget(player)
        with suppress(StorageError):  # later writes overwrite the log in any case
            await self.db.empty_log()

    def _forget(self, player: Player) -> None:
        player.preferences, player.skill = Preferences(), None
        self._unseat(player, self.matches.cache.alive())
        self.events.player_erased.announce(player.id)
        self.events.listings_changed.announce()

    def _unseat(self, player: Player, matches: Iterable[Match]) -> None:
        for match in matches:
            if seat := match.seat_of(player.id):
                match.seats.remove(seat)
                self.activities.remove(player.id, match)
                if match.offer or (match.mode.open_to_all and match.seats):
                    self.offers.forget(match)
                    self.events.changed.announce(match)
                if not match.seats:
                    self.matches.cache.remove(match.id)
                self.events.seat_erased.announce(match, seat.side)


def _ends_without_them(match: Match) -> bool:
    """In a way that others see. A game of one's own is only deleted."""
    return len(match.seats) == 1 if match.mode.open_to_all else match.game.sides > 1
