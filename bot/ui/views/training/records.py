"""Draws the leaderboards of puzzles and Rush, and their lines in a player's stats."""

from functools import partial

from bot.features.training.puzzles import Standing
from bot.store.standings import GLOBAL
from bot.store.training_scores import ScorePage
from bot.ui.actions import TrainingPage
from bot.ui.discord_internals import Layout
from bot.ui.text.markup import lines, small
from bot.ui.text.strings import Strings
from bot.ui.views.components import card, pager
from bot.ui.views.starters import training
from bot.ui.views.wording import score_page


def training_table(t: Strings, page: ScorePage, caller_id: int) -> Layout:
    scope = "global" if page.guild_id == GLOBAL else "server"
    which = (t(f"scope-{scope}"), t(f"order-{page.discipline}"), t("period-all"))
    rows = score_page(t, page.scores, page.own)
    heading = lines(f"### {t('leaderboard-title')}", small(" · ".join(which)))
    turn_to = partial(TrainingPage, caller_id, scope, page.discipline)
    turn = pager(t, page.number, page.pages, turn_to)
    return card(lines(heading, *(rows or [t("training-table-empty")])), turn, training(t))


def training_stats(t: Strings, standing: Standing, best_rush: int) -> str:
    rating, rated, solved = standing
    return lines(
        t("stats-puzzles", rating=str(rating), solved=solved, rated=rated) if rated else None,
        t("stats-rush", best=best_rush) if best_rush else None,
    )
