"""Draws the boards of duels that another can follow: their score, rematch and series."""

from typing import TypeVar

from discord import ButtonStyle

from bot.features.duels.arranged import ArrangedDuel
from bot.features.duels.series import RematchableDuel, score_after, series_winner
from bot.store.duels import Series
from bot.store.offers import OfferRow
from bot.ui.actions import AskToLeaveSeries, Rematch
from bot.ui.text.markup import countdown, lines, small
from bot.ui.views.components import Item, button
from bot.ui.views.duels.board import DuelBoard

R = TypeVar("R", bound=RematchableDuel)
A = TypeVar("A", bound=ArrangedDuel)


class RematchableBoard(DuelBoard[R]):
    def players(self) -> list[str]:
        t, before = self.t, self.match.series
        if before == Series():
            return super().players()
        now = score_after(before, self.match.game)
        what = t("series-best-of", games=now.best_of) if now.best_of > 1 else t("series-rematches")
        wins = f"{self.badge(0)} {now.wins_0}–{now.wins_1} {self.badge(1)}"
        drawn = t("series-drawn", count=now.draws) if now.draws else None
        return [*super().players(), " · ".join(filter(None, (what, wins, drawn)))]

    def ending_buttons(self) -> list[Item]:
        others = [*self.review_button(), self.my_view_button()]
        rematch = button(self.t("button-rematch"), Rematch(self.match.id), ButtonStyle.primary)
        return others if self.match.rematched else [rematch, *others]


class ArrangedBoard(RematchableBoard[A]):
    def players(self) -> list[str]:
        return super().players() + [small(self.t("terms-over-limit"))] * self.match.over_limit

    def afterword(self) -> str | None:
        t, match, offer = self.t, self.match, self.match.offer
        winner, next_at = series_winner(match.series, match.game), match.next_game_at
        key = "series-won" if match.series.conceded_by is None else "series-conceded"
        return lines(
            None if winner is None else t(key, name=self.badge_and_name(winner)),
            t("series-next", countdown=countdown(next_at)) if next_at else None,
            self.offer(offer) if offer and offer.until > self.now else None,
        )

    def offer(self, offer: OfferRow) -> str:
        return self.t("rematch-offered", name=self.name(offer.side))

    def leave_question(self, side: int, free: bool) -> str:
        question = super().leave_question(side, free)
        in_series = self.match.series.best_of > 1
        return f"{question} {self.t('leave-series-cost')}" if in_series else question

    def ending_buttons(self) -> list[Item]:
        if not self.match.next_game_at:
            return super().ending_buttons()
        leave = button(self.t("button-leave"), AskToLeaveSeries(self.match.id))
        return [*self.review_button(), self.my_view_button(), leave]
