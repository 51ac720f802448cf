"""Choosing the view for a game or an invite, and the look for its readers."""

from collections.abc import Callable

from discord import ui

from bot.play.games.match import Match
from bot.play.pairing.invite import Invite
from bot.play.showable import Showable
from bot.play.tournaments.tournament import Tournament
from bot.store.records import Player
from bot.ui.text.strings import Strings, strings
from bot.ui.tiles.kits import Tiles
from bot.ui.views.board import Board
from bot.ui.views.grid import Look
from bot.ui.views.invite_cards import invite_card
from bot.ui.views.tournament_card import TournamentCard


class Renderer:
    def __init__(self, tiles: Tiles, now: Callable[[], float]) -> None:
        self._tiles = tiles
        self._now = now
        self.board_types: dict[str, type[Board]] = {}  # by kind
        self.card_types: dict[str, type[TournamentCard]] = {}  # likewise

    def look(self, language: str, *readers: Player) -> Look:
        return Look.of(self._tiles, language, *[reader.preferences for reader in readers])

    def board(self, match: Match, t: Strings, guild_id: int | None, *readers: Player) -> Board:
        look = self.look(match.language, *readers)
        return self.board_types[match.mode.kind](match, t, look, guild_id, self._now())

    def message(self, subject: Showable, side: int | None, guild_id: int | None) -> ui.LayoutView:
        """For one side, or for all of them."""
        if isinstance(subject, Invite):
            return invite_card(subject)
        if isinstance(subject, Tournament):
            return self.card_types[subject.mode.kind](subject).message()
        assert isinstance(subject, Match)
        readers = [seat.player for seat in subject.seats if side in (None, seat.side)]
        return self.board(subject, strings(subject.language), guild_id, *readers).message()
