"""Plays and scores one duel of an arena."""

from dataclasses import dataclass

from bot.core.mode import AfterCommit
from bot.core.turn_taking import Seated
from bot.engine import Game, Termination
from bot.features.duels.duel import Duel, DuelMode, is_forfeit
from bot.features.tournaments import arena_scoring
from bot.features.tournaments.arena_scoring import Ending
from bot.features.tournaments.directory import TournamentDirectory
from bot.features.tournaments.tournament import Entrant, TournamentGame
from bot.runtime.scheduler import Scheduler
from bot.store import duels, tournaments
from bot.store.database import Db
from bot.store.games import GameRow
from bot.store.tournaments import Phase

REST_SECONDS = 5  # to see a result
_SIT_OUT_SECONDS = 30  # after leaving a game


def endings(entrant: Entrant) -> list[str | None]:
    """Return how each of the entrant's games ended, oldest first, with None for one in play."""
    return [entry.ending for entry in entrant.entries.values()]


@dataclass(eq=False, kw_only=True)
class ArenaGame(Duel, TournamentGame):
    """An arena's game is a duel that the arena arranges, so it has no series and no rematch."""


@dataclass
class ArenaMode(DuelMode[ArenaGame]):
    kind = "arena"

    scheduler: Scheduler
    directory: TournamentDirectory

    async def restore(self, row: GameRow) -> ArenaGame:
        arena, round_ = await self.directory.of_game(row.id)
        return ArenaGame(
            id=row.id,
            mode=self,
            game=row.game,
            turns=Seated(row.seats),
            draw_offers=(await self.db.read(duels.load, row.id)).draw_offers,
            tournament=arena,
            round=round_,
        )

    def record_turn_start(self, db: Db, match: ArenaGame, now: float) -> None:
        match.record_time_left(db, now)

    def record_end(self, db: Db, match: ArenaGame, game: Game, now: float) -> AfterCommit:
        """Score the game, and pause a player who seems to have gone."""
        arena = match.tournament
        sides = [arena.entrants[player.id] for player in match.players]
        counts = arena.phase is Phase.PLAYING and arena.left_at(now) > 0
        match.record_time_left(db, now)
        # If one was out already, a game that is called off says nothing of the other.
        both_were_in = all(entrant.ready for entrant in sides)
        called_off = game.outcome is not None and game.outcome.termination is Termination.ABORTED
        outcomes = []
        for side, entrant in enumerate(sides):
            met = [
                e.ending for e in entrant.entries.values() if e.game_id in sides[1 - side].entries
            ]
            ending = arena_scoring.ending(game, side, met) if counts else Ending.UNCOUNTED
            entry = entrant.entries[match.id]._replace(
                ending=ending,
                guesses=len(game.guesses),
                points=arena_scoring.points(ending, endings(entrant)),
            )
            tournaments.save_entry(db, entry)
            if gone := _has_gone(game, side) or (called_off and both_were_in):
                tournaments.save_ready(db, arena.id, entrant.player.id, False)
            outcomes.append((entrant, entry, gone))

        def remember() -> None:
            for entrant, entry, gone in outcomes:
                arena.add_entry(entry)
                entrant.ready &= not gone
                rest = _SIT_OUT_SECONDS if gone else REST_SECONDS
                entrant.free_at = self.scheduler.monotonic() + rest

        return remember


def _has_gone(game: Game, side: int) -> bool:
    """Return whether the side left, timed out of the game, or let a turn pass and never guessed."""
    assert game.outcome
    forfeited = is_forfeit(game) and game.outcome.winner != side
    silent = all(guess.side != side for guess in game.guesses)
    return forfeited or (silent and game.skips(side) > 0)
