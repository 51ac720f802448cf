"""Lists a player's open and finished games."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any, NamedTuple

from discord import ButtonStyle

from bot.core.history import HistoryPage
from bot.core.match import result_of
from bot.engine.words import languages
from bot.ui.actions import GamesPage, OpenGame
from bot.ui.discord_internals import Layout
from bot.ui.text.markup import countdown, date_and_time, lines, small
from bot.ui.text.strings import Strings
from bot.ui.views.board import Board
from bot.ui.views.components import Item, Part, button, card, pager, section
from bot.ui.views.starters import starters
from bot.ui.views.wording import spelt

PAGE_SIZE = 7


class ListEntry(NamedTuple):
    heading: str
    text: str
    way_in: Item


def game_list(t: Strings, page: HistoryPage, entries: Sequence[ListEntry]) -> Layout:
    if not entries:
        return card(t("no-game"), *starters(t))
    parts: list[Part] = []
    for heading, group in groupby(entries, lambda entry: entry.heading):
        parts += [f"### {heading}", *(section(e.text, e.way_in) for e in group)]
    return card(*parts, pager(t, page.number, page.pages, GamesPage))


def game_entry(board: Board[Any], player_id: int, ended_at: float | None) -> ListEntry:
    t, match = board.t, board.match
    side = match.require_seat(player_id).side
    if match.ended:
        state = t(f"games-{result_of(match.game, side)}")
        state += f" · {date_and_time(ended_at)}" if ended_at else ""
        way_in, *_ = *board.review_button(), button(t("button-open"), OpenGame(match.id))
    else:
        mine = match.game.to_move == side
        state = t("games-your-turn") if mine else t("games-their-turn")
        state += f" · ⏳ {countdown(match.deadline)}" if match.deadline else ""
        style = ButtonStyle.primary if mine else ButtonStyle.secondary
        way_in = button(t("button-open"), OpenGame(match.id), style)
    rows = t("games-rows", count=len(match.game.guesses))
    last = [spelt(match.language, guess.word) for guess in match.game.guesses[-1:]]
    details = small(" · ".join([languages()[match.language].name, rows, *last]))
    heading = t("games-finished") if match.ended else t("games-open")
    return ListEntry(heading, lines(f"**{board.caption(side)}**", state, details), way_in)
