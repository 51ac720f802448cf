"""Draws the board of a duel against the computer."""

from bot.features.duels.practice import COMPUTER, PracticeDuel
from bot.ui.views.duels.series import RematchableBoard


class PracticeBoard(RematchableBoard[PracticeDuel]):
    def title(self) -> str:
        return self.t("title-practice", level=self.t(f"level-{self.match.level}"))

    def caption(self, side: int) -> str:
        return self.title()

    def name(self, side: int) -> str:
        return self.t("computer") if side == COMPUTER else super().name(side)

    def badge(self, side: int) -> str:
        return "🤖" if side == COMPUTER else super().badge(side)

    def standing(self, side: int) -> str | None:
        return None if side == COMPUTER else super().standing(side)

    def whose_turn(self, side: int) -> str:
        if side == COMPUTER:
            return self.t("turn-computer")
        return self.t("turn-paused") if self.match.paused else super().whose_turn(side)

    def won(self) -> bool:
        outcome = self.match.game.outcome
        return super().won() and outcome is not None and outcome.winner != COMPUTER
