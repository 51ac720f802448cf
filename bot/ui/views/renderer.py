"""Choosing the view for a game or an invite, and the look for its readers."""

from collections.abc import Callable
from typing import Any

from discord import ui

from bot.play.games.match import Match
from bot.play.pairing.invite import Invite
from bot.play.showable import Showable
from bot.store.records import Player
from bot.ui.text.strings import Strings, strings
from bot.ui.tiles.kits import Tiles
from bot.ui.views.board import Board
from bot.ui.views.grid import Look
from bot.ui.views.invite_cards import invite_card


class Renderer:
    def __init__(self, tiles: Tiles, now: Callable[[], float]) -> None:
        self._tiles = tiles
        self._now = now
        self.board_types: dict[str, type[Board]] = {}  # by kind
        # For whatever is shown that is not a game.
        self.cards: dict[type[Showable], Callable[[Any], ui.LayoutView]] = {Invite: invite_card}

    def look(self, language: str, *readers: Player) -> Look:
        return Look.of(self._tiles, language, *[reader.preferences for reader in readers])

    def board(self, match: Match, t: Strings, guild_id: int | None, *readers: Player) -> Board:
        look = self.look(match.language, *readers)
        return self.board_types[match.mode.kind](match, t, look, guild_id, self._now())

    def message(self, subject: Showable, side: int | None, guild_id: int | None) -> ui.LayoutView:
        """For one side, or for all of them."""
        if not isinstance(subject, Match):
            return self.cards[type(subject)](subject)
        readers = [seat.player for seat in subject.seats if side in (None, seat.side)]
        return self.board(subject, strings(subject.language), guild_id, *readers).message()
