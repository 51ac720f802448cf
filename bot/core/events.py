"""Lists what the core announces. A change is announced after the commit that made it true."""

from bot.core.match import Match
from bot.core.showable import Showable
from bot.runtime.signal import Signal
from bot.store.records import Player


class Events:
    def __init__(self) -> None:
        self.changed: Signal[Showable] = Signal()
        self.restyled: Signal[Match] = Signal()  # a player has changed how it should look
        self.turn_shown: Signal[Match] = Signal()  # the side to move has a current board

        self.game_started: Signal[Match] = Signal()
        self.guessed: Signal[Player] = Signal()
        self.game_finished: Signal[Match] = Signal()

        self.seat_erased: Signal[Match, int] = Signal()  # with the side that lost a player
        self.player_erased: Signal[int] = Signal()

        self.hiding_changed: Signal[int, frozenset[int]] = Signal()  # a server, and whom it hides
        self.zone_changed: Signal[int] = Signal()  # with the server's id
        self.channel_deleted: Signal[int] = Signal()
