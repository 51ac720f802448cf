"""Draws a slow duel's board."""

from bot.features.duels.slow import SlowDuel
from bot.ui.text.markup import countdown, date_and_time
from bot.ui.views.duels.series import ArrangedBoard


class SlowBoard(ArrangedBoard[SlowDuel]):
    def title(self) -> str:
        number = self.match.number
        return self.t("title-slow-numbered", number=str(number)) if number > 1 else super().title()

    def deadline(self) -> str | None:
        time = self.match.deadline
        if time is None:
            return None
        return self.t("turn-ends-slow", countdown=countdown(time), clock=date_and_time(time))
