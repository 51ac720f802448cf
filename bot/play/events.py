"""What play announces. Each comes after the commit that made it true."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from bot.runtime.signal import Signal

if TYPE_CHECKING:
    from bot.play.games.match import Match
    from bot.play.pairing.invite import Invite
    from bot.play.showable import Showable
    from bot.play.tournaments.tournament import Tournament
    from bot.store.records import Player


class Events:
    def __init__(self) -> None:
        self.changed: Signal[Showable] = Signal()
        self.restyled: Signal[Match] = Signal()  # a player has changed how it should look
        self.invite_opened: Signal[Invite] = Signal()
        self.invite_closed: Signal[Invite] = Signal()
        self.match_found: Signal[Player, Player] = Signal()  # in the queue
        self.game_started: Signal[Match] = Signal()
        self.invites_accepted: Signal[Sequence[Showable], Match] = Signal()
        self.rematch_started: Signal[Match, Match] = Signal()  # the old game, and the new
        self.guessed: Signal[Player] = Signal()
        self.game_finished: Signal[Match] = Signal()
        self.seat_erased: Signal[Match, int] = Signal()  # and its side
        self.listings_changed: Signal[()] = Signal()  # of daily results
        self.player_erased: Signal[int] = Signal()
        self.hiding_changed: Signal[int, frozenset[int]] = Signal()  # a server, and whom it hides
        self.zone_changed: Signal[int] = Signal()  # of a server
        self.tournament_unasked: Signal[Tournament] = Signal()  # it is there with no interaction
        self.game_dealt: Signal[Tournament, Match] = Signal()
