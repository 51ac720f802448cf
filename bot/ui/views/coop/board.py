"""Draws the co-op board."""

from discord import ButtonStyle

from bot.engine import Termination, coach
from bot.engine.game import SOLO_TRIES
from bot.features.coop.mode import CoopGame
from bot.store.records import Result, Seat
from bot.store.stats import Stats
from bot.ui.actions import StartCoop
from bot.ui.text.markup import lines, mention, small
from bot.ui.text.names import plain
from bot.ui.text.strings import Strings
from bot.ui.views.board import Board
from bot.ui.views.components import Item, button

# One for each player, by their first row. A name beside a row would wrap on a phone.
_BADGES = "🦊🐼🐸🐙🦉🐝🐳🦄🐧🐷"


class CoopBoard(Board[CoopGame]):
    def _name_of(self, seat: Seat | None) -> str:
        if seat is None:
            return self.t("deleted-player")
        # A mention shows the server's own name for a member, so hiding shields nobody.
        hidden = seat.player.id in self.match.hidden_ids
        return mention(seat.player.id) if hidden else plain(seat.player.name)

    def name(self, side: int) -> str:
        return self.t("coop-everyone")

    def author(self, index: int) -> str:
        return self._name_of(self.match.turns.author(index))

    def row_badge(self, index: int) -> str:
        seat = self.match.turns.author(index)
        return _BADGES[self.match.turns.first_rows()[seat]] if seat else "👤"

    def players(self) -> list[str]:
        attempt = self.t("try", number=len(self.match.game.guesses) + 1, tries=SOLO_TRIES)
        named = [
            f"{_BADGES[row]}\N{NO-BREAK SPACE}{self._name_of(seat)}"
            for seat, row in self.match.turns.first_rows().items()
        ]
        heading = None if self.match.ended else f"{self.t('coop-anyone')} · {attempt}"
        return [lines(heading, small(" ".join(named)) if named else None)]

    def decision(self, termination: Termination, winner: int | None) -> str:
        guesses = len(self.match.game.guesses)
        if termination is Termination.SOLVED:
            name = self.author(guesses - 1)
            return self.t("coop-solved", name=name, guesses=guesses, tries=SOLO_TRIES)
        if termination is Termination.RESIGNED:
            return self.t("coop-ended")
        return super().decision(termination, winner)

    def afterword(self) -> str:
        game, useful = self.match.game, None
        if (index := coach.most_useful(game)) is not None:
            word = self.spelt(game.guesses[index].word)
            useful = self.t("coop-useful", word=word, name=self.author(index))
        return lines(useful, self.t("coop-streak", streak=self.match.row.streak))

    def leave_label(self) -> str:
        return self.t("button-end")

    def leave_question(self, side: int, free: bool) -> str:
        return self.t("leave-coop-free") if free else self.t("leave-coop")

    def after_leaving(self) -> str:
        return self.t("coop-ended")

    def ending_buttons(self) -> list[Item]:
        again = StartCoop(self.match.language)
        play = button(self.t("button-play-again"), again, ButtonStyle.primary)
        return [play, *self.review_button()]

    @classmethod
    def stats(cls, t: Strings, kind: str, stats: Stats) -> str:
        results = stats.results(kind)
        return t("stats-coop", games=results.total(), won=results[Result.WIN])
