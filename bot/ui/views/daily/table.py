"""Draws the daily puzzle's leaderboard, and past podiums."""

from collections.abc import Sequence
from dataclasses import replace

from discord import ButtonStyle

from bot.features.daily.puzzle import puzzle_number
from bot.features.daily.scoring import FEWEST_SCORED, POINTS_FOR_PLAYING, SOLVE_BASE_POINTS
from bot.features.daily.tables import DailyTable
from bot.store.periods import Period
from bot.store.podiums import Contest, Podium
from bot.ui.actions import DailyTablePage, PodiumPage, StartDaily
from bot.ui.discord_internals import Layout
from bot.ui.text.markup import lines, small
from bot.ui.text.strings import Strings
from bot.ui.views.components import button, card, pager, separator
from bot.ui.views.daily.results import by_guesses, podium_text
from bot.ui.views.wording import score_line, score_page

PAGE_SIZE = 10
PODIUMS_A_PAGE = 4
_OTHER_BUTTON_NUMBER = 9  # as the number of a button


def daily_table_card(t: Strings, table: DailyTable, page: int, caller_id: int) -> Layout:
    pages = max(1, -(-len(table.scores) // PAGE_SIZE))
    page = max(0, min(page, pages - 1))
    shown = table.scores[page * PAGE_SIZE :][:PAGE_SIZE]
    own = next((score for score in table.scores if score.player_id == caller_id), None)
    today = lines(
        f"### {t('daily-table-title')}",
        f"**{t('daily-table-today', number=str(puzzle_number(table.day)))}**",
        by_guesses(t, table.today, table.day) if table.today else t("morning-first"),
    )
    points = lines(
        f"**{t('daily-table-points', period=t(f'period-{table.period}'))}**",
        *score_page(t, shown, own, table.too_lucky_ids),
        small(
            t(
                "daily-table-rule",
                played=POINTS_FOR_PLAYING,
                solved=SOLVE_BASE_POINTS,
                fewest=FEWEST_SCORED,
            )
        ),
    )
    here = DailyTablePage(caller_id, table.period, page, _OTHER_BUTTON_NUMBER)
    periods = [
        button(t(f"period-{period}"), replace(here, period=period, page=0))
        for period in reversed(Period)
        if period is not table.period
    ]
    more = [
        button(t("button-play-now"), StartDaily(), ButtonStyle.primary),
        button(t("button-podiums"), PodiumPage(Contest.DAILY, False, 0, _OTHER_BUTTON_NUMBER)),
    ]
    turn = pager(t, page, pages, lambda to, n: replace(here, page=to, button=n))
    return card(today, separator(), points, turn, periods, more)


def daily_leaders(t: Strings, table: DailyTable) -> str | None:
    """Return the top of the table, or None if the chat has no result in it."""
    title = f"**{t('podium-daily', when=t(f'period-{table.period}'))}**"
    leaders = [score_line(score, table.too_lucky_ids) for score in table.scores[:3]]
    return lines(title, *leaders) if leaders else None


def podiums_card(
    t: Strings, asked: PodiumPage, page: int, pages: int, podiums: Sequence[Podium]
) -> Layout:
    texts = [podium_text(t, podium) for podium in podiums if podium.scores]
    turn = pager(t, page, pages, lambda to, n: replace(asked, page=to, button=n))
    return card(f"### {t('podiums-title')}", *(texts or [t("podiums-none")]), turn)
