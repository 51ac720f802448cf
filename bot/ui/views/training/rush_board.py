"""Draws a rush: before its start, in play, at its end, and as it is shared."""

from discord import ButtonStyle

from bot.engine.rush import ROWS_KEPT, Rush
from bot.engine.scoring import keyboard_of
from bot.store.rushes import Run
from bot.ui import actions
from bot.ui.discord_internals import Layout
from bot.ui.text.markup import clock, countdown, lines, mention, small
from bot.ui.text.strings import Strings
from bot.ui.views.components import Accent, button, card
from bot.ui.views.grid import Look
from bot.ui.views.wording import spelt

_MOST_LISTED = 40  # guesses, or words that got away


def rush_invitation(t: Strings, language: str, best: int) -> Layout:
    record = small(t("rush-best", best=best)) if best else None
    start = button(t("button-start"), actions.StartRush(language), ButtonStyle.success)
    return card(lines(f"### {t('rush-title')}", t("rush-rules"), record), [start])


def rush_card(t: Strings, look: Look, run: Run, deadline: float | None) -> Layout:
    if run.ended:
        return _ending(t, run)
    guess = actions.OpenRushBox(run.id)
    return card(
        position(t, look, run, deadline),
        [
            button(t("button-guess"), guess, ButtonStyle.primary),
            button(t("button-stop"), actions.StopRush(run.id)),
        ],
    )


def position(t: Strings, look: Look, run: Run, deadline: float | None) -> str:
    """Return the score, the board and the time. Its height stays the same, so Guess stays put."""
    rush, rows = run.rush, run.rush.rows
    drawn = [look.row(row) for row in rows] + [look.empty_row()] * (ROWS_KEPT - len(rows))
    if deadline is None:
        time = t("rush-paused", seconds=round(run.seconds_left or 0))
    else:
        time = small(t("rush-ends", countdown=countdown(deadline), clock=clock(deadline)))
    return lines(
        f"### {t('rush-title')} · {rush.score}",
        *look.sized(drawn),
        _last_guess(t, run),
        look.keyboard(t, keyboard_of(rows)),
        time,
    )


def rush_share(t: Strings, run: Run) -> Layout:
    text = lines(
        f"### {t('rush-title')} · {t('rush-score', count=run.rush.score)}",
        mention(run.player_id),
        _marks(run.rush),
    )
    return card(text, [button(t("button-play-now"), actions.OpenRush(), ButtonStyle.primary)])


def _last_guess(t: Strings, run: Run) -> str:
    if not (rush := run.rush).guesses:
        return t("rush-begin")
    return t("rush-hit" if rush.hits[-1] else "rush-miss", word=spelt(run.language, rush.trail[-2]))


def _marks(rush: Rush) -> str:
    return "".join("✅" if hit else "▫️" for hit in rush.hits[:_MOST_LISTED])


def _ending(t: Strings, run: Run) -> Layout:
    score = run.rush.score
    is_record, best = score > run.best_before, max(score, run.best_before)
    got_away = [*run.rush.missed, run.rush.trail[-1]][-_MOST_LISTED:]
    text = lines(
        f"### {t('rush-title')} · {t('rush-score', count=score)}",
        _marks(run.rush),
        t("rush-new-best") if is_record else t("rush-best", best=best) if best else None,
        small(t("rush-got-away", words=", ".join(spelt(run.language, w) for w in got_away))),
    )
    buttons = [
        button(t("button-again"), actions.StartRush(run.language), ButtonStyle.primary),
        *[button(t("button-share"), actions.ShareRush(run.id))] * bool(run.rush.guesses),
    ]
    return card(text, buttons, accent=Accent.WON if is_record else Accent.OVER)
