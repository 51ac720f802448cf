"""Starts, repaints and ends the games of a tournament."""

import asyncio
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Protocol

from bot.core.activities import Activities
from bot.core.events import Events
from bot.core.match import Match
from bot.core.matches import Matches
from bot.core.mode import Mode
from bot.core.moves import Moves
from bot.core.players import PlayerDirectory
from bot.core.showable import Showable
from bot.core.turn_taking import Seated
from bot.engine import Game, Outcome, Termination
from bot.features.duels.pairing.invite import Closure, Invite
from bot.features.duels.pairing.invites import Invites
from bot.features.tournaments.tournament import Entrant, Tournament, TournamentGame, TournamentPing
from bot.runtime.scheduler import Scheduler
from bot.store import tournaments
from bot.store.database import Database
from bot.store.records import Seat
from bot.store.tournaments import Entry


class TournamentBoards(Protocol):
    def ensure_message(self, subject: Showable, guild_id: int, channel_id: int) -> None:
        """Post the tournament's public message without an interaction, if it has none."""

    def can_send_board(self, subject: Showable, player_id: int) -> bool:
        """Return whether the player can be sent a private board without asking for it."""

    def send_boards(self, subject: Showable, match: Match, earlier: Sequence[Match] = ()) -> None:
        """Give a private board to each player who has none, in place of their `earlier` game's."""

    def move_spectators(self, old: Match, new: Match) -> None:
        """Have those who watch one game watch another."""

    def return_tokens(self, subject: Showable, match: Match) -> None:
        """Keep the tokens of a finished game, to send its players their next boards."""


@dataclass
class Dealer:
    """Whoever changes a tournament through this holds the tournament's lock."""

    db: Database
    scheduler: Scheduler
    events: Events
    players: PlayerDirectory
    activities: Activities
    matches: Matches
    moves: Moves
    invites: Invites
    boards: TournamentBoards

    def game_of(self, tournament: Tournament, player_id: int) -> TournamentGame | None:
        """Return the game that the player is playing in the tournament now."""
        playing = self.activities.of(player_id, TournamentGame)
        return next((match for match in playing if match.tournament is tournament), None)

    def can_reach(self, tournament: Tournament, entrant: Entrant) -> bool:
        return self.boards.can_send_board(tournament, entrant.player.id)

    def is_free(self, tournament: Tournament, entrant: Entrant) -> bool:
        """Return whether the entrant is still in, and busy with no more than an invite."""
        id_, claims = entrant.player.id, tournament.format.claims
        return id_ in tournament.entrants and self.activities.is_free(id_, claims, ignoring=Invite)

    async def deal(
        self,
        tournament: Tournament,
        entrants: Sequence[Entrant],
        game: Game,
        mode: Mode[Any],
        game_type: type[TournamentGame],
    ) -> None:
        """Start a game with a side for each entrant, unless one of them has become busy.

        It takes them out of the queue, and withdraws their live challenges.
        """
        earlier = await self._last_games(entrants)
        async with self.players.locks.all(*(entrant.player.id for entrant in entrants)):
            if not all(self.is_free(tournament, entrant) for entrant in entrants):
                return
            seats = [Seat(side, e.player, tournament.guild_id) for side, e in enumerate(entrants)]
            match = game_type(
                id=self.moves.new_game_id(),
                mode=mode,
                game=game,
                turns=Seated(seats),
                tournament=tournament,
                round=tournament.round,
            )
            entries = [
                Entry(match.id, seat.player.id, tournament.id, match.round, seat.side == game.first)
                for seat in seats
            ]
            with self.invites.closing_for_game(
                match.players, mode.claims, closure=Closure.WITHDRAWN
            ) as remove_invites:
                await self.moves.start(
                    match,
                    lambda db: remove_invites(db, match.id),
                    *(partial(tournaments.save_entry, entry=e) for e in entries),
                )
            for entry in entries:
                tournament.add_entry(entry)
            self.boards.send_boards(tournament, match, earlier)
            self.events.changed.announce(tournament)

    async def set_ready(self, tournament: Tournament, entrant: Entrant, ready: bool) -> None:
        """Set whether an entrant is dealt games."""
        if entrant.ready != ready:
            await self.db.write(tournaments.save_ready, tournament.id, entrant.player.id, ready)
            entrant.ready = ready
            entrant.free_at = max(entrant.free_at, self.scheduler.monotonic())
            self.events.changed.announce(tournament)
            await self.repaint_last_games([entrant])

    def ping(
        self, tournament: Tournament, reason: TournamentPing, entrants: Sequence[Entrant]
    ) -> None:
        tournament.set_ping(reason, entrants, self.scheduler.monotonic())
        self.events.changed.announce(tournament)

    async def end_games(self, tournament: Tournament, termination: Termination) -> None:
        """End every game that is being played, with no winner."""
        playing = filter(None, [self.game_of(tournament, id_) for id_ in tournament.entrants])
        await asyncio.gather(*(self._end(match, termination) for match in playing))

    async def call_off_leftover(self, player_id: int) -> None:
        """Call off the player's game if its tournament has ended, since it can score nothing."""
        for match in self.activities.of(player_id, TournamentGame):
            if match.tournament.ended:
                await self._end(match, Termination.ABORTED)

    async def repaint_last_games(self, entrants: Iterable[Entrant]) -> None:
        """Repaint each entrant's last board, since it says what comes next."""
        for match in await self._last_games(entrants):
            self.events.changed.announce(match)

    async def repaint_deadlines(self, tournament: Tournament) -> None:
        """Repaint the boards that show when the present phase ends."""
        for match in await self._last_games(tournament.entrants.values()):
            if not match.final:
                self.events.changed.announce(match)

    async def _last_games(self, entrants: Iterable[Entrant]) -> list[Match]:
        ids = dict.fromkeys(entrant.last.game_id for entrant in entrants if entrant.last)
        return [match for id_ in ids if (match := await self.matches.find(id_, Match))]

    async def _end(self, match: Match, termination: Termination) -> None:
        async with match.lock:
            if match.seats and not match.ended:
                ended = replace(match.game, outcome=Outcome(termination, None))
                await self.moves.commit(match, ended)
