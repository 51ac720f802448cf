"""A finished game, guess by guess, and as a result to share."""

from dataclasses import replace
from random import Random

from discord import ButtonStyle, ui

from bot.engine import Game, Termination, review
from bot.engine.game import SOLO_TRIES
from bot.ui import wording
from bot.ui.board import MIN_ROWS, Board
from bot.ui.components import Action, button, card, pager
from bot.ui.markup import lines, small

_EXAMPLES = 5


def review_card(board: Board, page: int) -> ui.LayoutView:
    """A page for each guess, with the board that it was played on, and then the summary."""
    table, t = board.table, board.t
    count = len(table.game.guesses)
    page = max(0, min(page, count))
    who = wording.names(t, table, board.guild_id)
    if page == count:
        heading, game, findings = t("review-summary"), table.game, _summary(board, who)
    else:
        heading = t("review-guess", number=page + 1, count=count)
        game, findings = table.game.before(page), _findings(board, page, who)
    shown = range(page)[-MIN_ROWS:]
    span = t("rows-shown", first=shown.start + 1, last=page, count=page) if shown.start else None
    rows = replace(board, table=replace(table, game=game)).rows(shown)
    top = lines(f"### {heading}", span and small(span), *(rows or [board.look.empty_row()]))
    return card(
        top, ui.Separator(), findings, pager(t, page, count + 1, Action.REVIEW_PAGE, table.id)
    )


def _findings(board: Board, index: int, who: list[str]) -> str:
    t, game = board.t, board.table.game
    word, side, _ = game.guesses[index]
    fitted = review.fitted(game, index)
    # Seeded, so that a page reads the same each time.
    examples = Random(board.table.id + index).sample(fitted, min(len(fitted), _EXAMPLES))
    moment = review.mistimed(game).get(index)
    return lines(
        t("review-hidden", word=game.trail[index].upper()),
        t("review-played", name=who[side], word=word.upper()),
        _verdict(board, game, index),
        None if moment is None else t("review-wrong-time", word=word.upper(), number=moment + 1),
        t("review-fitted", count=len(fitted), words=", ".join(sorted(examples)).upper()),
    )


def _verdict(board: Board, game: Game, index: int) -> str:
    t, word = board.t, game.guesses[index].word
    if word == game.trail[index]:
        return t("review-won")
    if objection := review.objection(game, index):
        row, place, colour = objection
        earlier = game.guesses[row].word.upper()
        tile = f"{board.look.squares([colour])} {earlier[place]}"
        return t("review-ruled-out", tile=tile, place=place + 1, row=row + 1, word=earlier)
    return t("review-fits") if word in game.words.answers else t("review-never-hidden")


def _summary(board: Board, who: list[str]) -> str:
    t, game = board.t, board.table.game
    summaries = []
    for side, name in enumerate(who):
        own = [index for index, guess in enumerate(game.guesses) if guess.side == side]
        fitted = sum(review.could_have_won(game, index) for index in own)
        mistimed = len(review.mistimed(game).keys() & own)
        line = t("review-player", name=name, guesses=len(own), fitted=fitted, mistimed=mistimed)
        summaries.append(line)
    ending = wording.result(t, board.table, who)
    return lines(ending, t("last-word", word=game.hidden.upper()), *summaries)


def share_card(board: Board, number: int) -> ui.LayoutView:
    """No letters, so that it spoils nothing."""
    table, t, game = board.table, board.t, board.table.game
    solved = game.outcome and game.outcome.termination is Termination.SOLVED
    score = f"{len(game.guesses) if solved else 'X'}/{SOLO_TRIES}"
    daily = table.day is not None
    text = lines(
        f"### {t('share-daily' if daily else 'share-solo', number=str(number), score=score)}",
        wording.names(t, table, board.guild_id)[0],
        *map(board.look.squares, review.first_colours(game)),
    )
    label, action = (
        (t("button-play-daily"), Action.PLAY_DAILY)
        if daily
        else (t("button-play"), Action.PLAY_SOLO)
    )
    return card(text, [button(label, action, game.words.language, style=ButtonStyle.primary)])
