"""What play announces. Each comes after the commit that made it true."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from bot.runtime.signal import Signal

if TYPE_CHECKING:
    from bot.play.games.match import Match
    from bot.play.showable import Showable


class Events:
    def __init__(self) -> None:
        self.changed: Signal[Showable] = Signal()
        self.invites_accepted: Signal[Sequence[Showable], Match] = Signal()
        self.rematch_started: Signal[Match, Match] = Signal()  # the old game, and the new
        self.game_finished: Signal[Match] = Signal()
        self.seat_erased: Signal[Match, int] = Signal()  # and its side
