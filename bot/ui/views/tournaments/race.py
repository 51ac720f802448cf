"""Draws a race's scoreboard, and a racer's private board."""

from discord import ButtonStyle

from bot.engine import Termination
from bot.features.tournaments.race import this_round
from bot.features.tournaments.race_games import ROUND_SECONDS, SOLVE_BASE_POINTS, RaceGame
from bot.features.tournaments.tournament import Entrant
from bot.store.records import Result
from bot.store.stats import Stats
from bot.store.tournaments import Phase
from bot.ui.actions import Play, StartRace, StepOut
from bot.ui.text.markup import clock, countdown, lines
from bot.ui.text.strings import Strings
from bot.ui.views.board import Board
from bot.ui.views.components import Item, button
from bot.ui.views.tournaments.card import TournamentCard, standing_of


class RaceCard(TournamentCard):
    most_listed = 50

    def rules(self) -> str:
        rounds, minutes = self.tournament.length, ROUND_SECONDS // 60
        return self.t("race-rules", rounds=rounds, minutes=minutes)

    def status(self) -> str:
        race = self.tournament
        key = "race-round" if race.phase is Phase.PLAYING else "race-break"
        if race.round == 0:
            key = "race-next-if-asked"
        return self.t(key, round=race.round, rounds=race.length, countdown=self.due())

    def facts(self, entrant: Entrant) -> str:
        race, entry = self.tournament, this_round(self.tournament, entrant)
        if race.ended:
            solved = sum(e.seconds for e in entrant.entries.values() if e.points)
            unsolved = race.round - sum(bool(e.points) for e in entrant.entries.values())
            minutes, seconds = divmod(round(solved + unsolved * ROUND_SECONDS), 60)
            return f"{entrant.points} · {minutes}:{seconds:02}"
        if entry is None or not (entry.guesses or entrant.ready):
            return f"{entrant.points} · –"
        mark = "…" if entry.ending is None else "✓" if entry.points else "✗"
        return f"{entrant.points} · {entry.guesses}/10 {mark}"

    def legend(self) -> str:
        key = "race-legend-over" if self.tournament.ended else "race-legend"
        return self.t(key, points=SOLVE_BASE_POINTS)

    def playing_buttons(self) -> list[Item]:
        return [button(self.t("button-drop-out"), StepOut(self.tournament.id))]

    def again(self) -> Item:
        again = StartRace(self.tournament.length, self.tournament.language)
        return button(self.t("button-race-again"), again, ButtonStyle.primary)


class RaceBoard(Board[RaceGame]):
    def title(self) -> str:
        rounds = self.match.tournament.length
        return self.t("title-race-round", round=self.match.round, rounds=rounds)

    def deadline(self) -> str:
        time = self.match.tournament.due_at or 0
        return self.t("race-ends", countdown=countdown(time), clock=clock(time))

    def status(self) -> str:
        return self.deadline()

    def result(self) -> str:
        outcome = self.match.game.outcome
        if outcome and outcome.termination is Termination.ABORTED:
            return self.t("tournament-ended-cancelled")
        if outcome and outcome.termination is Termination.TIMED_OUT:
            return self.t("race-time-up")
        return super().result()

    def afterword(self) -> str | None:
        race = self.match.tournament
        if not self.match.reveals_words:
            return self.t("race-waiting", countdown=countdown(race.due_at or 0))
        entrant = next(filter(None, (race.entrants.get(p.id) for p in self.match.players)), None)
        if entrant is None or race.round != self.match.round or race.phase is Phase.CANCELLED:
            return None
        standing = standing_of(self.t, race, entrant)
        if race.ended:
            return lines(self.t("tournament-ended-over"), standing)
        key = "race-next" if entrant.ready else "race-next-if-asked"
        return lines(standing, self.t(key, countdown=countdown(race.due_at or 0)))

    def after_leaving(self) -> str:
        return self.t("left-round")

    def ending_buttons(self) -> list[Item]:
        race = self.match.tournament
        play = button(self.t("button-play-now"), Play(race.id), ButtonStyle.primary)
        before_the_next = race.phase is Phase.BREAK and race.round == self.match.round
        return [play] * before_the_next + self.review_button() if self.match.reveals_words else []

    @classmethod
    def stats(cls, t: Strings, kind: str, stats: Stats) -> str:
        results = stats.results(kind)
        return t("stats-race", games=results.total(), won=results[Result.WIN])
