"""Draws the review of a finished game, guess by guess."""

from functools import partial
from random import Random
from statistics import fmean
from typing import Any

from bot.engine import Game, coach, review
from bot.engine.coach import Option
from bot.engine.game import SOLO_TRIES
from bot.engine.puzzles import missed_in
from bot.engine.typed import capitals
from bot.ui.actions import ReviewPage, ReviewPuzzle
from bot.ui.discord_internals import Layout
from bot.ui.text.markup import lines, small
from bot.ui.views.board import Board
from bot.ui.views.components import button, card, pager

_EXAMPLES = 5
_ROWS_SHOWN = SOLO_TRIES - 1  # so that a page fits a phone
_AVERAGED = 12  # guesses, since judging each takes time
_PRAISE = ("best", "good")
_GRADES = ((95, "best"), (70, "good"), (35, "fair"), (0, "weak"))  # by the least skill


def judged_on(game: Game, page: int) -> range:
    """Return the guesses whose assessments a page needs."""
    guesses = range(len(game.guesses))
    return guesses[:_AVERAGED] if page >= len(guesses) else guesses[max(page, 0) :][:1]


def review_card(board: Board[Any], page: int, own_side: int | None = None) -> Layout:
    """Draw one page: a guess with the board that it was played on or, last, the summary."""
    match, t = board.match, board.t
    count = len(match.game.guesses)
    page = max(0, min(page, count))
    if page == count:
        heading, game, verdict, details = t("review-summary"), match.game, _summary(board), None
    else:
        heading, game = t("review-guess", number=page + 1, count=count), match.game.before(page)
        verdict, details = _verdict(board, page), _details(board, page)
    shown = range(page)[-_ROWS_SHOWN - (page == count) :]
    span = t("rows-shown", first=shown.start + 1, last=page, count=page) if shown.start else None
    rows = lines(span and small(span), *(board.rows(shown, game) or [board.look.empty_row()]))
    turn = pager(t, page, count + 1, partial(ReviewPage, match.id))
    missed = 0 if own_side is None else len(missed_in(match.game, own_side))
    retry = [button(t("button-missed", count=missed), ReviewPuzzle(match.id))] * bool(missed)
    return card(lines(f"### {heading}", verdict), rows, details, turn, retry)


def _verdict(board: Board[Any], index: int) -> str:
    """Return the grade of a guess, whether it fitted, and why those two agree."""
    t, game = board.t, board.match.game
    word, judged = game.guesses[index].word, coach.assess(game, index, board.in_hard_mode())
    grade = next(name for least, name in _GRADES if judged.skill >= least)
    fit, why_good = _fit(board, game, index), None
    if judged.is_repeat:
        grade = "waiting"
    elif word == game.trail[index] and grade not in _PRAISE:
        why_good = t("review-won-by-luck")
    elif grade in _PRAISE and not judged.played.now:
        why_good = t("review-probe-own") if game.sides == 1 else t("review-probe-duel")
    return lines(f"**{board.spelt(word)}: {t(f'review-grade-{grade}')}**", fit, why_good)


def _details(board: Board[Any], index: int) -> str:
    t, game = board.t, board.match.game
    word, fitted = game.guesses[index].word, review.fitted(game, index)
    # Seeded, so that a page reads the same each time.
    examples = Random(board.match.id + index).sample(fitted, min(len(fitted), _EXAMPLES))
    moment = review.mistimed(game).get(index)
    hidden, played = board.spelt(game.trail[index]), board.spelt(word)
    fitting = ", ".join(map(board.spelt, sorted(examples)))
    return lines(
        t("review-played", name=board.author(index), word=played, hidden=hidden),
        None if moment is None else t("review-wrong-time", word=played, number=moment + 1),
        small(t("review-fitted", count=len(fitted), words=fitting)),
        _coaching(board, index),
    )


def _coaching(board: Board[Any], index: int) -> str:
    t, game = board.t, board.match.game
    played, best, skill, luck, _ = coach.assess(game, index, board.in_hard_mode())
    last_try = game.sides == 1 and index == SOLO_TRIES - 1

    def why(option: Option) -> str:
        now = t("review-wins", odds=round(1 / option.now) if option.now else 0)
        if option.now == 1 or last_try:
            return f"{now}."
        key = "review-next-own" if game.sides == 1 else "review-next-opponent"
        return f"{now}; {t(key, percent=max(1, round(100 * option.next)))}."

    # The figures of a word that is never hidden say what it would have been worth.
    is_true = not played.now or played.word in game.words.answer_index
    return lines(
        small(f"{board.spelt(played.word)}: {why(played)}") if is_true else None,
        None
        if best is played
        else small(f"{t('review-best', word=board.spelt(best.word))} {why(best)}"),
        small(t("review-scores", skill=skill, luck=luck)),
    )


def _fit(board: Board[Any], game: Game, index: int) -> str:
    t, word = board.t, game.guesses[index].word
    if word == game.trail[index]:
        return t("review-won")
    if any(guess.word == word for guess in game.guesses[:index]):
        return t("review-repeat")
    if objection := review.objection(game, index):
        row, place, colour = objection
        earlier = game.guesses[row].word
        tile = f"{board.look.squares([colour])} {capitals(earlier[place])}"
        earlier = board.spelt(earlier)
        return t("review-ruled-out", tile=tile, place=place + 1, row=row + 1, word=earlier)
    if word in game.words.answer_index:
        return t("review-fits")
    return t("review-never-hidden") if index else t("review-never-hidden-first")


def _summary(board: Board[Any]) -> str:
    t, game = board.t, board.match.game
    summaries = []
    firsts = set({guess.word: n for n, guess in reversed(list(enumerate(game.guesses)))}.values())
    for side in range(game.sides):
        name = board.name(side)
        played = [index for index, guess in enumerate(game.guesses) if guess.side == side]
        own = [index for index in played if index in firsts]
        fitted = [game.guesses[n].word for n in own if review.fits(game, n)]
        never = sum(word not in game.words.answer_index for word in fitted)
        mistimed = len(review.mistimed(game).keys() & own)
        line = t(
            "review-player", name=name, guesses=len(own), fitted=len(fitted), mistimed=mistimed
        )
        repeats = len(played) - len(own)
        facts = (
            line,
            t("review-never-count", count=never) if never else None,
            t("review-repeat-count", count=repeats) if repeats else None,
        )
        summaries += [" ".join(filter(None, facts)), _averages(board, own)]
    note = small(t("review-averaged", count=_AVERAGED)) if len(game.guesses) > _AVERAGED else None
    return lines(board.result(), board.last_word(), *summaries, note)


def _averages(board: Board[Any], played: list[int]) -> str:
    judged = [
        coach.assess(board.match.game, index, board.in_hard_mode())
        for index in played
        if index < _AVERAGED
    ]
    if not judged:
        return ""
    skill, luck = fmean(a.skill for a in judged), fmean(a.luck for a in judged)
    return board.t("review-scores", skill=round(skill), luck=round(luck))
