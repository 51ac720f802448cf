"""Keeps each live game's clock. `clock_policy` decides, and `timeouts` runs the timers."""

from dataclasses import dataclass, field

from bot.core import clock_policy
from bot.core.clock_policy import Clock, Event, Interrupted, Moment, TurnBegan, Verdict
from bot.core.events import Events
from bot.core.match import Match
from bot.engine import Game
from bot.runtime.scheduler import Scheduler
from bot.runtime.signal import Signal
from bot.store import games
from bot.store.database import Database


@dataclass
class TurnClock:
    """Whoever changes a game's clock through this holds the game's lock."""

    db: Database
    scheduler: Scheduler
    events: Events
    was_set: Signal[Match] = field(default_factory=Signal)

    def for_next_turn(self, match: Match, game: Game) -> Clock:
        """Return the clock that the match will have once `game` is its state."""
        clock = self.decide(match, game, TurnBegan())
        assert isinstance(clock, Clock)
        return clock

    def decide(
        self, match: Match, game: Game, event: Event, online_since: float | None = None
    ) -> Clock | Verdict:
        """Ask the policy what an event means for the turn that `game` is in. Changes nothing."""
        if seconds := turn_seconds(match, game):
            now, total_lag = self.scheduler.monotonic(), self.scheduler.load.total_lag
            return clock_policy.decide(
                match.clock, event, Moment(now, seconds, online_since, total_lag)
            )
        return clock_policy.stopped(match.clock)

    def unix_deadline(self, clock: Clock) -> float | None:
        """Convert a clock's monotonic deadline to the Unix time that is shown and stored."""
        if clock.deadline is None:
            return None
        return round(clock.deadline - self.scheduler.monotonic() + self.scheduler.now(), 3)

    def set(self, match: Match, clock: Clock) -> None:
        """Give the match a clock in memory. The caller stores and shows its deadline."""
        match.clock, match.deadline = clock, self.unix_deadline(clock)
        self.was_set.announce(match)

    def adjust(self, match: Match, clock: Clock) -> None:
        """Change the clock in the middle of a turn, and store and show its deadline."""
        if clock != match.clock:
            self.set(match, clock)
            # Not waited for: a full disk must not be able to stop a turn from being made longer.
            self.db.write_later(games.save_deadline, match.id, match.deadline)
            self.events.changed.announce(match)

    def restart_turn(self, match: Match) -> None:
        """Give the side to move a whole turn again, after a failure that was not theirs."""
        clock = self.decide(match, match.game, Interrupted())
        assert isinstance(clock, Clock)
        self.adjust(match, clock)


def turn_seconds(match: Match, game: Game) -> float | None:
    """Return the length of the turn that `game` is in, or None if no clock should run."""
    return None if game.outcome else match.mode.turn_seconds(match, game.to_move)
