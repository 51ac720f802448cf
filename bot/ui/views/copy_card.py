"""Draws My view: a private copy of a board, with every row, a page at a time."""

from typing import Any

from bot.ui.actions import MyView, MyViewRows
from bot.ui.discord_internals import Layout
from bot.ui.text.markup import clock, small
from bot.ui.views.board import MIN_ROWS, Board
from bot.ui.views.components import Item, button, card


def copy_card(
    board: Board[Any],
    side: int | None,
    last_row: int | None = None,
    follows_until: float | None = None,
    is_fallback: bool = False,
) -> Layout:
    """Draw the page that ends at `last_row`, or the newest rows if that is None.

    Naming a page by its last row keeps it in place as rows are added.
    """
    t, match, game = board.t, board.match, board.match.game
    count = len(game.guesses)
    stop = min(last_row or count, count)
    start = max(0, stop - MIN_ROWS)
    note = t("rows-shown", first=start + 1, last=stop, count=count) if count > MIN_ROWS else None
    trail = game.trail[start : stop if stop < count else None]
    shown = ["…"] * (start > 0) + list(trail) + ["…"] * (stop < count)
    footer = None
    if not match.ended:
        if is_fallback:
            footer = small(t("copy-stands-in"))
        elif follows_until:
            footer = small(t("copy-follows", clock=clock(follows_until)))
    itself = MyView(match.id).custom_id
    buttons = [b for b in board.copy_buttons() if side is not None and b.get("custom_id") != itself]
    text = board.text(range(start, stop), note, shown)
    return card(text, footer, _pager(board, start, stop), buttons, accent=board.accent())


def last_row_of_page(page: int, rows: int) -> int | None:
    """Return where a numbered page ends, or None for the last, which is always a full one."""
    later_pages = -(-rows // MIN_ROWS) - 1 - max(page, 0)
    return rows - later_pages * MIN_ROWS if later_pages > 0 else None


def _pager(board: Board[Any], start: int, stop: int) -> list[Item]:
    t, count = board.t, len(board.match.game.guesses)
    if count <= MIN_ROWS:
        return []
    following = stop + MIN_ROWS if stop + MIN_ROWS < count else 0
    steps = [(t("button-back"), start, start == 0), (t("button-next"), following, stop == count)]
    if count > 2 * MIN_ROWS:
        steps = [("«", MIN_ROWS, start == 0), *steps, ("»", 0, stop == count)]
    return [
        button(label, MyViewRows(board.match.id, to, n), disabled=here)
        for n, (label, to, here) in enumerate(steps)
    ]
