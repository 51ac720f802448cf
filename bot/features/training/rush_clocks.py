"""Times the rushes that are being played, without charging for lag or for an outage."""

import asyncio
from dataclasses import dataclass, field

from bot.core.events import Events
from bot.runtime.scheduler import Scheduler
from bot.runtime.signal import Signal

TRAVEL_SECONDS = 3  # the longest that a guess can be on its way, since Discord then drops it


@dataclass
class _Clock:
    ends_at: float  # in playing time
    timer: asyncio.TimerHandle | None = None


@dataclass
class RushClocks:
    """Clocks are kept by player, and only in memory."""

    scheduler: Scheduler
    events: Events
    # Announces a player whose time has run out, or whose countdown on show has become wrong.
    outdated: Signal[int] = field(default_factory=Signal)
    _clocks: dict[int, _Clock] = field(default_factory=dict)
    _seconds_offline: float = 0
    _offline_at: float | None = None  # in playing time

    def __post_init__(self) -> None:
        self.events.online_changed.listen(self._set_online)
        self.events.player_erased.listen(self.stop)

    def start(self, player_id: int, seconds: float) -> None:
        self.stop(player_id)
        self._clocks[player_id] = _Clock(self._playing_time() + seconds)
        self._set_timer(player_id)

    def stop(self, player_id: int) -> None:
        if (clock := self._clocks.pop(player_id, None)) and clock.timer:
            clock.timer.cancel()

    def seconds_left(self, player_id: int) -> float | None:
        """Return the time left, which can be below 0, or None if the player's clock is stopped."""
        clock = self._clocks.get(player_id)
        return clock.ends_at - self._playing_time() if clock else None

    def _playing_time(self) -> float:
        """Return a time that stands still while the bot lags or is offline."""
        if self._offline_at is not None:
            return self._offline_at
        return self.scheduler.monotonic() - self.scheduler.load.total_lag - self._seconds_offline

    def _set_online(self, online: bool) -> None:
        if not online:
            self._offline_at = self._playing_time()
        elif (stood_at := self._offline_at) is not None:
            self._offline_at = None
            self._seconds_offline += self._playing_time() - stood_at
            for player_id, clock in self._clocks.items():
                if clock.timer:
                    clock.timer.cancel()
                self._set_timer(player_id)
                self.outdated.announce(player_id)

    def _set_timer(self, player_id: int) -> None:
        seconds = (self.seconds_left(player_id) or 0) + TRAVEL_SECONDS
        self._clocks[player_id].timer = self.scheduler.after(seconds, self._check, player_id)

    async def _check(self, player_id: int) -> None:
        if (left := self.seconds_left(player_id)) is None or self._offline_at is not None:
            return
        if left > 0:
            self._set_timer(player_id)
        self.outdated.announce(player_id)
