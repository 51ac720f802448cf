"""A finished game, guess by guess."""

from functools import partial
from random import Random

from discord import ui

from bot.engine import Game, review
from bot.engine.typed import capitals
from bot.ui.actions import ReviewPage
from bot.ui.text.markup import lines, small
from bot.ui.views.board import MIN_ROWS, Board
from bot.ui.views.components import card, pager

_EXAMPLES = 5


def review_card(board: Board, page: int) -> ui.LayoutView:
    """A page for each guess, with the board that it was played on, and then the summary."""
    match, t = board.match, board.t
    count = len(match.game.guesses)
    page = max(0, min(page, count))
    if page == count:
        heading, game, findings = t("review-summary"), match.game, _summary(board)
    else:
        heading = t("review-guess", number=page + 1, count=count)
        game, findings = match.game.before(page), _findings(board, page)
    shown = range(page)[-MIN_ROWS:]
    span = t("rows-shown", first=shown.start + 1, last=page, count=page) if shown.start else None
    rows = board.rows(shown, game)
    top = lines(f"### {heading}", span and small(span), *(rows or [board.look.empty_row()]))
    return card(
        top, ui.Separator(), findings, pager(t, page, count + 1, partial(ReviewPage, match.id))
    )


def _findings(board: Board, index: int) -> str:
    t, game = board.t, board.match.game
    word, side, _ = game.guesses[index]
    fitted = review.fitted(game, index)
    # Seeded, so that a page reads the same each time.
    examples = Random(board.match.id + index).sample(fitted, min(len(fitted), _EXAMPLES))
    moment = review.mistimed(game).get(index)
    return lines(
        t("review-hidden", word=capitals(game.trail[index])),
        t("review-played", name=board.name(side), word=capitals(word)),
        _verdict(board, game, index),
        None if moment is None else t("review-wrong-time", word=capitals(word), number=moment + 1),
        t("review-fitted", count=len(fitted), words=capitals(", ".join(sorted(examples)))),
    )


def _verdict(board: Board, game: Game, index: int) -> str:
    t, word = board.t, game.guesses[index].word
    if word == game.trail[index]:
        return t("review-won")
    if objection := review.objection(game, index):
        row, place, colour = objection
        earlier = capitals(game.guesses[row].word)
        tile = f"{board.look.squares([colour])} {earlier[place]}"
        return t("review-ruled-out", tile=tile, place=place + 1, row=row + 1, word=earlier)
    return t("review-fits") if word in game.words.answers else t("review-never-hidden")


def _summary(board: Board) -> str:
    t, game = board.t, board.match.game
    summaries = []
    for side in range(game.sides):
        name = board.name(side)
        own = [index for index, guess in enumerate(game.guesses) if guess.side == side]
        fitted = [game.guesses[n].word for n in own if review.objection(game, n) is None]
        never = sum(word not in game.words.places for word in fitted)
        mistimed = len(review.mistimed(game).keys() & own)
        line = t(
            "review-player", name=name, guesses=len(own), fitted=len(fitted), mistimed=mistimed
        )
        summaries.append(f"{line} {t('review-never-count', count=never)}" if never else line)
    return lines(board.result(), board.last_word(), *summaries)
