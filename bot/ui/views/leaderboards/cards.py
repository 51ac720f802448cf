"""Draws the leaderboard and the stats card."""

from collections.abc import Callable, Sequence
from functools import partial
from statistics import fmean
from typing import Any

from discord import ButtonStyle

from bot.core.mode import Modes
from bot.features.duels.ratings import is_provisional, shown_rating
from bot.store.periods import Period
from bot.store.podiums import Contest
from bot.store.standings import GLOBAL, Leaderboard, Order, Page, Standing
from bot.store.stats import Stats
from bot.ui.actions import DailyTablePage, LeaderboardPage, PodiumPage
from bot.ui.discord_internals import Layout
from bot.ui.text.markup import lines, small
from bot.ui.text.names import plain
from bot.ui.text.strings import Strings
from bot.ui.views import wording
from bot.ui.views.board import Board
from bot.ui.views.components import button, card, pager, separator
from bot.ui.views.starters import starters

PAGE_SIZE = 10


def _rating(standing: Standing) -> str:
    return wording.rating(standing.rating, is_provisional(standing.rated_duels))


def _course(t: Strings, ratings: list[int]) -> str:
    return t("stats-course", line=wording.sparkline(ratings), peak=str(max(ratings)))


def _skill(t: Strings, skills: Sequence[int]) -> str | None:
    """Show the skill of recent games, and how their later half compares with the earlier."""
    if len(skills) < 2:
        return None
    half = len(skills) // 2
    before, now = round(fmean(skills[:half])), round(fmean(skills[half:]))
    return t("stats-skill", line=wording.sparkline(skills), skill=now, change=f"{now - before:+}")


def leaderboard_card(
    t: Strings, board: Leaderboard, page: Page, caller_id: int, daily: str | None = None
) -> Layout:
    """Draw a page of a ranked board. While that is empty, `daily` is shown in its place."""
    scope = "global" if board.guild_id == GLOBAL else "server"
    which = (t(f"scope-{scope}"), t(f"order-{board.order}"), t(f"period-{board.period}"))
    heading = lines(f"### {t('leaderboard-title')}", small(" · ".join(which)))
    podiums = PodiumPage(Contest.WINS, board.guild_id == GLOBAL, 0, 0)
    others = [button(t("button-podiums"), podiums)]
    if board.guild_id != GLOBAL:
        table = DailyTablePage(caller_id, Period.WEEK, 0, 0)
        others.insert(0, button(t("button-daily-table"), table, ButtonStyle.primary))
    if not page.standings:
        return card(heading, t("leaderboard-empty"), daily, others, *([] if daily else starters(t)))

    def line(standing: Standing) -> str:
        # By stored name: a mention of someone who has left the server shows as a bare number.
        place = wording.place_mark(standing.place, earned=standing.wins > 0)
        wins, rating = str(standing.wins), _rating(standing)
        if board.order is Order.WINS:
            wins = f"**{wins}**"
        else:
            rating = f"**{rating}**"
        mark = " ◂" if standing == page.own else ""
        return f"{place} {plain(standing.name)} · {wins}–{standing.losses} · {rating}{mark}"

    if page.own is None:  # a hidden player is told so in private
        own = None if page.own_is_hidden else t("leaderboard-absent")
    else:
        own = None if page.own in page.standings else lines(t("leaderboard-own"), line(page.own))
    footer = small(t("leaderboard-footer", page=page.number + 1, pages=page.pages))
    fields = (caller_id, scope, board.period, board.order)
    turn = pager(t, page.number, page.pages, partial(LeaderboardPage, *fields))
    return card(
        lines(heading, *map(line, page.standings)), separator(), lines(own, footer), turn, others
    )


def stats_card(
    t: Strings,
    name: str,
    stats: Stats,
    viewer: str | None,
    modes: Modes,
    board_type: Callable[[str], type[Board[Any]]],
    training: str = "",
) -> Layout:
    """Draw a player's record. `viewer` names whoever asked, if that is another player."""

    def records(sides: int) -> list[str | None]:
        kinds = [mode.kind for mode in modes if mode.sides == sides and mode.kind in stats.games]
        return [board_type(kind).stats(t, kind, stats) for kind in kinds]

    standing, met = stats.standing, wording.record(t, stats.head_to_head)
    provisional = standing and is_provisional(standing.rated_duels)
    duels = lines(
        *records(sides=2),
        t("stats-rating", rating=_rating(standing), place=standing.place) if standing else None,
        _course(t, [shown_rating(None), *stats.ratings]) if stats.ratings else None,
        small(t("provisional-note")) if provisional else None,
        t("stats-head-to-head", name=plain(viewer), record=met)
        if viewer and stats.head_to_head
        else None,
    )
    titles = [
        t(f"titles-{contest}-{period}", count=n)
        for (contest, period), n in sorted(stats.titles.items())
    ]
    title, alone = (
        f"### {t('stats-title', name=plain(name))}",
        lines(*titles, _skill(t, stats.skills), training, *records(sides=1)),
    )
    if not alone and not duels:
        return card(lines(title, t("stats-empty")), *starters(t))
    if alone and duels:
        return card(lines(title, alone), separator(), duels)
    return card(lines(title, alone, duels))
