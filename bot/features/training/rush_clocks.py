"""Times the rushes that are being played, without charging for lag or for an outage."""

import asyncio
from dataclasses import dataclass, field

from bot.core.events import Events
from bot.core.reach import Reach
from bot.runtime.scheduler import Scheduler
from bot.runtime.signal import Signal

TRAVEL_SECONDS = 3  # the longest that a guess can be on its way, since Discord then drops it


@dataclass
class _Clock:
    guild_id: int | None  # where the run is being played
    seconds_left: float  # as of `running_since`
    running_since: float | None = None  # in playing time; None while its player is cut off
    timer: asyncio.TimerHandle | None = None


@dataclass
class RushClocks:
    """Clocks are kept by player, and only in memory."""

    scheduler: Scheduler
    events: Events
    reach: Reach
    # Announces a player whose time has run out, or whose countdown on show has become wrong.
    outdated: Signal[int] = field(default_factory=Signal)
    _clocks: dict[int, _Clock] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.reach.changed.listen(self._reach_changed)
        self.events.player_erased.listen(self.stop)

    def start(self, player_id: int, guild_id: int | None, seconds: float) -> None:
        self.stop(player_id)
        self._clocks[player_id] = _Clock(guild_id, seconds, self._playing_time())
        self._set_timer(player_id)

    def stop(self, player_id: int) -> None:
        if (clock := self._clocks.pop(player_id, None)) and clock.timer:
            clock.timer.cancel()

    def seconds_left(self, player_id: int) -> float | None:
        """Return the time left, which can be below 0, or None if the player's clock is stopped."""
        clock = self._clocks.get(player_id)
        return self._left(clock) if clock else None

    def _left(self, clock: _Clock) -> float:
        since = clock.running_since
        return clock.seconds_left - (0 if since is None else self._playing_time() - since)

    def _playing_time(self) -> float:
        """Return a time that stands still while the bot lags."""
        return self.scheduler.monotonic() - self.scheduler.load.total_lag

    def _reach_changed(self) -> None:
        for player_id, clock in list(self._clocks.items()):
            if not self.reach.is_online(clock.guild_id):
                clock.seconds_left, clock.running_since = self._left(clock), None
            elif clock.running_since is None:
                self.start(player_id, clock.guild_id, clock.seconds_left)
                self.outdated.announce(player_id)

    def _set_timer(self, player_id: int) -> None:
        clock = self._clocks[player_id]
        seconds = self._left(clock) + TRAVEL_SECONDS
        clock.timer = self.scheduler.after(seconds, self._check, player_id, clock)

    async def _check(self, player_id: int, clock: _Clock) -> None:
        if self._clocks.get(player_id) is not clock or clock.running_since is None:
            return
        if self._left(clock) > 0:
            self._set_timer(player_id)
        self.outdated.announce(player_id)
