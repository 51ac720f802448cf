"""Draws the daily puzzle's board, and the question of which language's puzzle to play."""

from discord import ButtonStyle

from bot.engine.words import languages
from bot.features.daily.puzzle import DailyGame, puzzle_number
from bot.features.daily.streaks import daily_streak
from bot.store.periods import Period
from bot.store.records import Result
from bot.store.stats import Stats
from bot.ui.actions import DailyTablePage, OpenDailySettings, PlayDaily, StartDaily, StartSolo
from bot.ui.discord_internals import Layout
from bot.ui.text.markup import countdown, lines, small
from bot.ui.text.strings import Strings
from bot.ui.views.components import Item, button, card
from bot.ui.views.solo.one_player_board import OnePlayerBoard
from bot.ui.views.starters import training
from bot.ui.views.wording import wins_chart


class DailyBoard(OnePlayerBoard[DailyGame]):
    def title(self) -> str:
        return self.t("title-daily", number=str(puzzle_number(self.match.day)))

    def players(self) -> list[str]:
        """Lead a finished puzzle with what it did for the player."""
        t, outlook = self.t, self.match.outlook
        if not (self.match.ended and self.match.game.guesses):
            return super().players()
        streak = outlook.streak
        facts = [
            streak.current and t("daily-streak", days=streak.current),
            outlook.points and t("daily-points", points=outlook.points),
            outlook.place and t("daily-place", place=outlook.place),
        ]
        freezes = [
            streak.just_spent and t("freeze-spent", count=streak.just_spent),
            streak.just_earned and t("freeze-earned"),
        ]
        said = [" · ".join(fact for fact in facts if fact), *(small(f) for f in freezes if f)]
        return [*said, *super().players()[1:]]

    def ending_buttons(self) -> list[Item]:
        """Return the buttons about this puzzle. Those about what comes next have their own row."""
        table = button(self.t("button-table"), DailyTablePage(0, Period.WEEK, 0, 0))
        has_table = bool(self.match.outlook.place or self.guild_id)
        return self.result_buttons() + [table] * has_table

    def more_buttons(self) -> list[Item]:
        if not self.match.ended:
            return super().more_buttons()
        outlook = self.match.outlook
        if not self.match.game.guesses or outlook.next_at <= self.now:
            return [self.next_button()]
        remind = button(self.t("button-remind"), OpenDailySettings())
        # A row on a phone has room for three.
        return [*training(self.t), self.next_button() if outlook.has_reminder else remind]

    def share_facts(self) -> list[str]:
        days = self.match.outlook.streak.current
        return super().share_facts() + [f"🔥 {days}"] * bool(days)

    def status(self) -> str | None:
        if not self.match.is_listed:
            return None
        if not self.match.can_score_at(self.now):
            return small(self.t("daily-no-points"))
        return None if self.match.game.guesses else small(self.t("daily-listed"))

    def afterword(self) -> str | None:
        if not self.match.game.guesses:
            return None
        t, others, next_at = self.t, self._others(), self.match.outlook.next_at
        is_ready = next_at <= self.now
        following = (
            t("daily-next-ready") if is_ready else t("daily-next", countdown=countdown(next_at))
        )
        return lines(others and small(others), small(following))

    def next_button(self) -> Item:
        language, primary = self.match.language, ButtonStyle.primary
        if self.match.outlook.next_at <= self.now or not self.match.game.guesses:
            return button(self.t("button-play-daily"), StartDaily(language), primary)
        return button(self.t("button-start-solo"), StartSolo(language), primary)

    def _others(self) -> str | None:
        """Return how the result compares with everyone else's."""
        tally, own = self.match.outlook.tally, self.guesses_to_solve() or 0
        others = {guesses: count - (guesses == own) for guesses, count in tally.items()}
        if (total := sum(others.values())) > 0:
            matched = sum(count for guesses, count in others.items() if not 0 < guesses < own)
            if own and matched:
                return self.t("daily-others", count=matched, total=total)
            return self.t("daily-others-solved", count=total - others.get(0, 0), total=total)
        return self.t("daily-first") if tally and own else None

    def share_title(self, number: str, score: str) -> str:
        return self.t("share-daily", number=number, score=score)

    def share_button(self) -> Item:
        play = PlayDaily(self.match.language)
        return button(self.t("button-play-daily"), play, ButtonStyle.primary)

    @classmethod
    def stats(cls, t: Strings, kind: str, stats: Stats) -> str:
        results, streak = stats.results(kind), daily_streak(stats.days, stats.today)
        return lines(
            t("stats-daily", games=results.total(), won=results[Result.WIN]),
            t("stats-daily-streak", current=streak.current, best=streak.best),
            t("stats-freezes", count=streak.freezes) if streak.freezes else None,
            wins_chart(t, stats.games[kind]),
        )


def puzzle_chooser(t: Strings, shared: str, own: str) -> Layout:
    """Ask whether to play a shared puzzle's language, or the player's usual one."""
    names = {code: languages()[code].name for code in (shared, own)}
    rows = [
        [button(t("button-puzzle-in", language=name), StartDaily(code))]
        for code, name in names.items()
    ]
    return card(t("which-puzzle", shared=names[shared], own=names[own]), *rows)
