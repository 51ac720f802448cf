"""Draws the daily puzzle's board, and the question of which language's puzzle to play."""

from discord import ButtonStyle, ui

from bot.engine.game import SOLO_TRIES
from bot.engine.words import languages
from bot.features.daily.puzzle import DailyGame, daily_streak, puzzle_number
from bot.store.records import Result
from bot.store.stats import Stats
from bot.ui.actions import PlayDaily, StartDaily, StartSolo
from bot.ui.text.markup import countdown, lines, small
from bot.ui.text.strings import Strings
from bot.ui.views.components import Item, button, card
from bot.ui.views.solo.one_player_board import OnePlayerBoard
from bot.ui.views.wording import bar_chart, wins_chart


class DailyBoard(OnePlayerBoard[DailyGame]):
    def title(self) -> str:
        return self.t("title-daily", number=str(puzzle_number(self.match.day)))

    def status(self) -> str | None:
        if not self.match.is_listed:
            return None
        if not self.match.can_score_at(self.now):
            return small(self.t("daily-no-points"))
        return None if self.match.game.guesses else small(self.t("daily-listed"))

    def afterword(self) -> str | None:
        if not self.match.game.guesses:
            return None
        if (next_at := self.match.outlook.next_at) <= self.now:
            return lines(self._others(), self.t("daily-next-ready"))
        return lines(self._others(), self.t("daily-next", countdown=countdown(next_at)))

    def next_button(self) -> Item:
        language, primary = self.match.language, ButtonStyle.primary
        if self.match.outlook.next_at <= self.now or not self.match.game.guesses:
            return button(self.t("button-play-daily"), StartDaily(language), primary)
        return button(self.t("button-play-solo"), StartSolo(language), primary)

    def _others(self) -> str | None:
        """Return the chart of how the puzzle went for everyone else."""
        tally, own = self.match.outlook.tally, self.guesses_to_solve() or 0
        others = {guesses: count - (guesses == own) for guesses, count in tally.items()}
        if total := sum(others.values()):
            bars = [(str(n or "X"), others.get(n, 0)) for n in (*range(1, SOLO_TRIES + 1), 0)]
            return lines(self.t("daily-others", count=total), bar_chart(bars, str(own or "X")))
        return self.t("daily-first") if tally and own else None

    def share_title(self, number: str, score: str) -> str:
        return self.t("share-daily", number=number, score=score)

    def share_button(self) -> Item:
        play = PlayDaily(self.match.language)
        return button(self.t("button-play-daily"), play, ButtonStyle.primary)

    @classmethod
    def stats(cls, t: Strings, kind: str, stats: Stats) -> str:
        results = stats.results(kind)
        return lines(
            t("stats-daily", games=results.total(), won=results[Result.WIN]),
            t("stats-daily-streak", **daily_streak(stats.days, stats.today)._asdict()),
            wins_chart(t, stats.games[kind]),
        )


def puzzle_chooser(t: Strings, shared: str, own: str) -> ui.LayoutView:
    """Ask whether to play a shared puzzle's language, or the player's usual one."""
    names = {code: languages()[code].name for code in (shared, own)}
    rows = [
        [button(t("button-puzzle-in", language=name), StartDaily(code))]
        for code, name in names.items()
    ]
    return card(t("which-puzzle", shared=names[shared], own=names[own]), *rows)
