"""A duel's board."""

from discord import ButtonStyle

from bot.engine import Termination
from bot.engine.game import FREE_SKIPS
from bot.play.games import draws, series
from bot.store.records import OfferRow, Series
from bot.store.stats import Stats
from bot.ui.actions import AskToLeaveSeries, Draw, MyView, Rematch
from bot.ui.text.markup import countdown, lines
from bot.ui.text.strings import Strings
from bot.ui.views import wording
from bot.ui.views.board import Board
from bot.ui.views.components import Item, button

BADGES = ("🦊", "🐼")  # told apart by shape, so in any palette


class DuelBoard(Board):
    height = 5

    def caption(self, side: int) -> str:
        return f"{self.title()} · {self.name(1 - side)}"

    def badge(self, side: int) -> str:
        return BADGES[side]

    def players(self) -> list[str]:
        listed = [(f"{self.badge(s)} {self.mention(s)}", self.standing(s)) for s in (0, 1)]
        return [*(" · ".join(filter(None, facts)) for facts in listed), *self._score()]

    def _score(self) -> list[str]:
        t, before = self.t, self.match.series
        if before == Series():
            return []
        now = series.score(before, self.match.game)
        what = t("series-best-of", games=now.best_of) if now.best_of > 1 else t("series-rematches")
        wins = f"{self.badge(0)} {now.wins_0}–{now.wins_1} {self.badge(1)}"
        drawn = t("series-drawn", count=now.draws) if now.draws else None
        return [" · ".join(filter(None, (what, wins, drawn)))]

    def standing(self, side: int) -> str | None:
        """What follows a side's name."""
        game = self.match.game
        skips = game.skips(side)
        return self.t("skips", count=skips) if skips and not game.outcome else None

    def status(self) -> str:
        t, game = self.t, self.match.game
        side, offerer = game.to_move, draws.offering(self.match)
        return lines(
            t("turn-skipped", name=self.name(1 - side)) if game.just_skipped is not None else None,
            self.whose_turn(side),
            t("turn-last-chance") if game.skips(side) == FREE_SKIPS else None,
            t("draw-offered", name=self.name(offerer.side)) if offerer else None,
        )

    def whose_turn(self, side: int) -> str:
        t, deadline = self.t, self.match.deadline
        if deadline is None:
            return t("turn-of", name=self._who(side))
        if self.match.clock.waiting_for_board:
            return t("turn-board-lost", name=self._who(side), countdown=countdown(deadline))
        return lines(t("turn-of", name=self._who(side)), self.deadline())

    def decision(self, termination: Termination, winner: int | None) -> str:
        assert winner is not None
        names = {"winner": self._who(winner), "loser": self.name(1 - winner)}
        return self.t(f"result-duel-{termination}", **names)

    def afterword(self) -> str | None:
        t, match, offer = self.t, self.match, self.match.offer
        winner, next_at = series.winner(match.series, match.game), match.next_game_at
        key = "series-won" if match.series.conceded_by is None else "series-conceded"
        return lines(
            None if winner is None else t(key, name=self._who(winner)),
            t("series-next", countdown=countdown(next_at)) if next_at else None,
            self.offer(offer) if offer and offer.until > self.now else None,
        )

    def offer(self, offer: OfferRow) -> str:
        return self.t("rematch-offered", name=self.name(offer.side))

    def leave_label(self) -> str:
        return self.t("button-leave")

    def leave_question(self, side: int, free: bool) -> str:
        question = super().leave_question(side, free)
        in_series = self.match.series.best_of > 1
        return f"{question} {self.t('leave-series-cost')}" if in_series else question

    def names_in_question(self, side: int) -> dict[str, str]:
        return {"opponent": self.name(1 - side)}

    def playing_buttons(self) -> list[Item]:
        match = self.match
        style = ButtonStyle.success if draws.offering(match) else ButtonStyle.secondary
        draw = button(self.t("button-draw"), Draw(match.id), style)
        return [self._my_view(), draw] if draws.may_draw(match.game) else [self._my_view()]

    def ending_buttons(self) -> list[Item]:
        t, match, others = self.t, self.match, [*self.review_button(), self._my_view()]
        if match.next_game_at:
            return [*others, button(t("button-leave"), AskToLeaveSeries(match.id))]
        rematch = button(t("button-rematch"), Rematch(match.id), ButtonStyle.primary)
        return others if match.rematched else [rematch, *others]

    def _my_view(self) -> Item:
        return button(self.t("button-my-view"), MyView(self.match.id))

    @classmethod
    def stats(cls, t: Strings, kind: str, stats: Stats) -> str:
        return f"**{t(f'stats-{kind}')}** · {wording.record(t, stats.results(kind))}"

    def _who(self, side: int) -> str:
        return f"{self.badge(side)} {self.name(side)}"
