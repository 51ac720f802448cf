"""Draws the tutorial: two misses on the real engine, and then a board to read."""

from discord import ButtonStyle

from bot.engine import Game, Spark, load_words, review
from bot.engine.game import Pick
from bot.engine.typed import capitals
from bot.engine.words import languages
from bot.ui.actions import LessonMove
from bot.ui.discord_internals import Layout
from bot.ui.text.markup import lines, small
from bot.ui.text.strings import Strings
from bot.ui.views.components import Accent, button, card
from bot.ui.views.grid import Look
from bot.ui.views.help import colour_key
from bot.ui.views.starters import starters

LAST_STEP = 2


def example(language: str) -> list[Game]:
    """Return a language's worked example: at its start, and after each of its two misses."""
    script = languages()[language].example
    hidden = iter(script["hidden"])
    pick: Pick = lambda allowed: next(hidden)  # noqa: E731
    games = [Game.solo(load_words(language), pick)]
    for word in script["guesses"]:
        games.append(games[-1].guess(word, pick))
    return games


def lesson(t: Strings, look: Look, step: int, answer: str = "") -> Layout:
    """Draw a step. In the last, `answer` is the word that the player has chosen, if any."""
    look, games = look._replace(sparks=True, large=True), example(look.language)
    game, title = games[step], f"### {t('learn-title', step=step + 1, steps=LAST_STEP + 1)}"
    if step == LAST_STEP and answer == game.hidden:
        won = game.guess(answer, min)
        text = lines(f"### {t('learn-solved-title')}", *_rows(look, won), t("learn-solved"))
        return card(text, *starters(t), accent=Accent.WON)
    if step < LAST_STEP:
        words = [games[step + 1].guesses[-1].word]
        move = LessonMove(look.language, step + 1)
        choices = [button(t("button-guess-word", word=capitals(*words)), move, ButtonStyle.primary)]
    else:
        choices = [
            button(capitals(word), LessonMove(look.language, step, word), ButtonStyle.primary)
            for word in sorted(game.trail)
        ]
    told = (_start, _first_miss, _second_miss)[step](t, look, game)
    if answer in game.trail:
        told = _wrong_answer(t, look, game, answer)
    return card(lines(title, *_rows(look, game), told), choices)


def _rows(look: Look, game: Game) -> list[str]:
    rows = [look.row(row) for row in game.rows] or [look.empty_row()]
    return look.sized(rows) if look.kit else rows


def _start(t: Strings, look: Look, game: Game) -> str:
    return t("learn-start", hidden=capitals(game.hidden))


def _first_miss(t: Strings, look: Look, game: Game) -> str:
    word, hidden = capitals(game.guesses[0].word), capitals(game.hidden)
    colours = small(colour_key(t, look))
    return lines(colours, t("learn-first-miss", word=word, hidden=hidden))


def _second_miss(t: Strings, look: Look, game: Game) -> str:
    row = game.row(0)
    sparks = [
        t(
            "learn-colder" if spark is Spark.COLDER else "learn-warmer",
            letter=capitals(row.word[place]),
            before=look.squares([game.before(1).row(0).colours[place]]),
            now=look.squares([row.colours[place]]),
        )
        for spark in (Spark.COLDER, Spark.WARMER)
        for place in [row.sparks.index(spark)]
    ]
    return lines(t("learn-second-miss", word=capitals(row.word)), *sparks, t("learn-question"))


def _wrong_answer(t: Strings, look: Look, game: Game, word: str) -> str:
    tried = game.guess(word, min)
    objection = review.objection(tried, LAST_STEP)
    assert objection
    row, place, colour = objection
    earlier = capitals(game.guesses[row].word)
    tile = f"{look.squares([colour])} {earlier[place]}"
    return lines(t("learn-wrong", word=capitals(word), tile=tile, row=earlier), t("learn-question"))
