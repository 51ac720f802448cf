"""Chooses the view for anything that messages show, and the look that suits its readers."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from bot.core.match import Match
from bot.core.showable import Showable
from bot.store.records import Player
from bot.ui.discord_internals import Layout
from bot.ui.text.strings import Strings, strings_for
from bot.ui.tiles.kits import Tiles
from bot.ui.views.board import Board
from bot.ui.views.grid import Look
from bot.ui.views.notices import LostBoard, Welcome, lost_board, welcome

S = TypeVar("S", bound=Showable)
T = TypeVar("T")


class Card(NamedTuple):
    """Holds a rendered message, and what delivery must know to send it."""

    view: Layout
    addressee_id: int | None = None  # whom it pings when it is posted
    seconds_before_next_edit: float = 0


class Renderer:
    """Each feature's cog adds its views here. They stay if it is unloaded, so games can end."""

    def __init__(self, tiles: Tiles, now: Callable[[], float]) -> None:
        self._tiles = tiles
        self._now = now
        self._board_types: dict[str, type[Board[Any]]] = {}  # by kind of game
        self._cards: dict[type[Showable], Callable[[Strings, Any], Card]] = {}
        self._notices: dict[type, Callable[[Any], Layout]] = {
            LostBoard: lost_board,
            Welcome: welcome,
        }

    def add_board(self, kind: str, board_type: type[Board[Any]]) -> None:
        self._board_types[kind] = board_type

    def add_card(self, subject_type: type[S], draw: Callable[[Strings, S], Card]) -> None:
        """Say how to draw something that is not a game."""
        self._cards[subject_type] = draw

    def add_notice(self, content_type: type[T], draw: Callable[[T], Layout]) -> None:
        """Say how to draw the content of a notice."""
        self._notices[content_type] = draw

    def notice(self, content: object) -> Layout:
        return self._notices[type(content)](content)

    def board_type(self, kind: str) -> type[Board[Any]]:
        return self._board_types[kind]

    def look(self, language: str, *readers: Player) -> Look:
        return Look.of(self._tiles, language, *[reader.preferences for reader in readers])

    def board(self, match: Match, t: Strings, guild_id: int | None, *readers: Player) -> Board[Any]:
        look = self.look(match.language, *readers)
        return self._board_types[match.mode.kind](match, t, look, guild_id, self._now())

    def card(
        self,
        subject: Showable,
        side: int | None,
        guild_id: int | None,
        readers_language: str | None = None,
    ) -> Card:
        """Draw the subject for one side or, if `side` is None, for all."""
        t = strings_for(subject.language, readers_language)
        if not isinstance(subject, Match):
            return self._cards[type(subject)](t, subject)
        return Card(self.board(subject, t, guild_id, *subject.players_at(side)).message())
