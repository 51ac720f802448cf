"""Draws a puzzle."""

from discord import ButtonStyle

from bot.engine import Colour, Row, Spark
from bot.engine.puzzles import Kind, painted
from bot.engine.scoring import WORD_LENGTH, keyboard_of
from bot.engine.typed import capitals
from bot.store.puzzles import Attempt, Ending
from bot.ui import actions
from bot.ui.discord_internals import Layout
from bot.ui.text.markup import lines, small
from bot.ui.text.strings import Strings
from bot.ui.views.components import Accent, button, card
from bot.ui.views.grid import Look
from bot.ui.views.wording import meaning_link, spelt


def puzzle_card(t: Strings, look: Look, attempt: Attempt, rating: int, wish: str) -> Layout:
    """Draw a puzzle. `wish` is the kind that Next asks for, or empty for a mix."""
    puzzle, progress = attempt.puzzle, attempt.progress
    heading = lines(f"### {t(f'puzzle-title-{puzzle.kind}')}", small(_stakes(t, attempt, rating)))
    if progress.ending:
        following = (
            actions.ReviewPuzzle(attempt.game_id, in_place=True)
            if attempt.game_id
            else actions.NextPuzzle(wish, attempt.language, in_place=True)
        )
        accent = Accent.WON_HIGH_CONTRAST if look.high_contrast else Accent.WON
        return card(
            lines(heading, _ending(t, look, attempt)),
            [button(t("button-next"), following, ButtonStyle.primary)],
            accent=accent if progress.ending == Ending.SOLVED else Accent.OVER,
        )
    at = (attempt.id, progress.stage, wish)
    can_hint = progress.hints < max(1, len(puzzle.open_places(progress.stage)) - 1)
    buttons = [
        button(t("button-guess"), actions.OpenPuzzleBox(*at), ButtonStyle.primary),
        *[button(t("button-hint"), actions.PuzzleHint(*at, progress.hints + 1))] * can_hint,
        button(t("button-solution"), actions.ShowSolution(*at)),
    ]
    return card(lines(heading, position(t, look, attempt)), buttons)


def position(t: Strings, look: Look, attempt: Attempt) -> str:
    """Return an open puzzle's rows and question, and all that helps to answer it."""
    puzzle, stage = attempt.puzzle, attempt.progress.stage
    board, rewinds = puzzle.board(stage), puzzle.kind is Kind.REWIND
    if rewinds:
        question = t("puzzle-rewind", word=spelt(attempt.language, puzzle.hidden[-1]))
    elif stage:
        question = t(
            "puzzle-chain-next",
            word=spelt(attempt.language, puzzle.hidden[stage - 1]),
            number=stage + 1,
        )
    else:
        question = t("puzzle-chain") if puzzle.kind is Kind.CHAIN else t("puzzle-find")
    if rewinds:  # where the keys would be those of the wrong word
        rows = [_with_legible_sparks(look, row) for row in board]
        aid = small(t("puzzle-sparks", colours=" → ".join(look.squares(list(Colour)))))
    else:
        rows, aid = look.sized(list(map(look.row, board))), look.keyboard(t, keyboard_of(board))
    return lines(*rows, question, aid, _hints(t, attempt), _objection(t, look, attempt))


def _with_legible_sparks(look: Look, row: Row) -> str:
    """Draw a row, and name its sparks beside it, since on a phone's tiles they look alike."""
    drawn = look._replace(sparks=True).row(row)
    named = [
        f"{mark} {capitals(letters)}"
        for spark, mark in ((Spark.WARMER, "✦"), (Spark.COLDER, "✧"))
        if (
            letters := "".join(
                c for c, own in zip(row.word, row.sparks, strict=True) if own is spark
            )
        )
    ]
    return f"{drawn} `{' '.join(named)}`" if named and look.kit else drawn


def _stakes(t: Strings, attempt: Attempt, rating: int) -> str:
    progress = attempt.progress
    if progress.rating_change:
        change = f"{progress.rating_change:+}".replace("-", "−")
        return t("puzzle-rated", rating=str(rating), change=change)
    if progress.at_stake:
        return t("puzzle-at-stake", rating=str(rating))
    return t("puzzle-from-review") if attempt.game_id else t("puzzle-unrated")


def _hints(t: Strings, attempt: Attempt) -> str | None:
    puzzle, stage, hints = attempt.puzzle, attempt.progress.stage, attempt.progress.hints
    if not hints:
        return None
    covered = puzzle.open_places(stage)[hints:]
    word = ["_" if n in covered else puzzle.solutions[stage][n] for n in range(WORD_LENGTH)]
    return t("puzzle-hint", letters=capitals(" ".join(word)))


def _objection(t: Strings, look: Look, attempt: Attempt) -> str | None:
    word = attempt.progress.wrong_word
    if not (word and (tile := attempt.puzzle.objection(attempt.progress.stage, word))):
        return None
    return t(
        "puzzle-wrong-before" if attempt.puzzle.kind is Kind.REWIND else "puzzle-wrong",
        word=spelt(attempt.language, word),
        letter=capitals(tile.letter),
        place=tile.place + 1,
        row=spelt(attempt.language, tile.word),
        implied=look.squares([tile.colour_for(word)]),
        shown="/".join(look.squares([colour]) for colour in tile.colours),
    )


def _ending(t: Strings, look: Look, attempt: Attempt) -> str:
    """Show the rows painted for the solution, with the solution under them."""
    word = attempt.puzzle.solutions[attempt.progress.stage]
    rows = [look.row(row) for row in painted((*attempt.puzzle.rows, word), (word,))]
    key = "puzzle-fitted" if attempt.game_id else "puzzle-solved"  # others can fit in a game
    if attempt.progress.ending != Ending.SOLVED:
        key = "last-word"
    language = attempt.language
    said = f"{t(key, word=spelt(language, word))} {meaning_link(t, language, word)}"
    return lines(*look.sized(rows), said)
