"""Lists a player's open and finished games."""

from collections.abc import Sequence
from typing import Any

from discord import ButtonStyle, ui

from bot.core.history import HistoryPage
from bot.core.match import result_of
from bot.engine.words import languages
from bot.ui.actions import GamesPage, OpenGame, Review
from bot.ui.text.markup import countdown, lines, small
from bot.ui.text.strings import Strings
from bot.ui.views.board import Board
from bot.ui.views.components import Item, Part, button, card, pager
from bot.ui.views.starters import starters

PAGE_SIZE = 7


def game_list(
    t: Strings, page: HistoryPage, boards: Sequence[Board[Any]], player_id: int
) -> ui.LayoutView:
    if not boards:
        return card(t("no-game"), *starters(t))
    parts: list[Part] = []
    for heading, ended in ((t("games-open"), False), (t("games-finished"), True)):
        if listed := [_entry(board, player_id) for board in boards if board.match.ended == ended]:
            parts += [f"### {heading}", *listed]
    return card(*parts, pager(t, page.number, page.pages, GamesPage))


def _entry(board: Board[Any], player_id: int) -> Item:
    t, match = board.t, board.match
    side = match.require_seat(player_id).side
    if match.ended:
        state = t(f"games-{result_of(match.game, side)}")
        way_in = button(t("button-review"), Review(match.id))
    else:
        mine = match.game.to_move == side
        state = t("games-your-turn") if mine else t("games-their-turn")
        state += f" · ⏳ {countdown(match.deadline)}" if match.deadline else ""
        style = ButtonStyle.primary if mine else ButtonStyle.secondary
        way_in = button(t("button-open"), OpenGame(match.id), style)
    rows = t("games-rows", count=len(match.game.guesses))
    details = small(f"{languages()[match.language].name} · {rows}")
    return ui.Section(lines(f"**{board.caption(side)}**", state, details), accessory=way_in)
