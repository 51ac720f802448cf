"""Draws a solo game's board."""

from discord import ButtonStyle

from bot.features.solo.mode import SoloGame
from bot.features.solo.streaks import streak
from bot.store.records import Result
from bot.store.stats import Stats
from bot.ui.actions import PlaySolo, StartSolo
from bot.ui.text.markup import lines
from bot.ui.text.strings import Strings
from bot.ui.views.components import Item, button
from bot.ui.views.solo.one_player_board import OnePlayerBoard
from bot.ui.views.wording import wins_chart


class SoloBoard(OnePlayerBoard[SoloGame]):
    def share_title(self, number: str, score: str) -> str:
        return self.t("share-solo", number=number, score=score)

    def share_button(self) -> Item:
        return button(self.t("button-play"), PlaySolo(self.match.language), ButtonStyle.primary)

    def next_button(self) -> Item:
        return button(
            self.t("button-play-again"), PlaySolo(self.match.language), ButtonStyle.primary
        )

    def copy_buttons(self) -> list[Item]:
        if not self.match.ended:
            return self.buttons()
        # The board's own Play again would take the private copy for a private game.
        again = StartSolo(self.match.language)
        return [
            button(self.t("button-play-again"), again, ButtonStyle.primary),
            *self.buttons()[1:],
        ]

    @classmethod
    def stats(cls, t: Strings, kind: str, stats: Stats) -> str:
        games = stats.games.get(kind, ())
        percent = round(100 * stats.results(kind)[Result.WIN] / len(games))
        return lines(
            t("stats-solo", games=len(games), percent=percent),
            t("stats-streak", **streak([result == Result.WIN for result, _ in games])._asdict()),
            wins_chart(t, games),
        )
