"""Draws what every duel's board has: two players, whose turn it is, and the draw."""

from typing import TypeVar

from discord import ButtonStyle

from bot.engine import Termination
from bot.engine.game import FREE_SKIPS
from bot.features.duels.draws import may_draw
from bot.features.duels.duel import Duel, offering_side
from bot.store.stats import Stats
from bot.ui.actions import Draw, MyView
from bot.ui.text.markup import countdown, lines
from bot.ui.text.strings import Strings
from bot.ui.views import wording
from bot.ui.views.board import Board
from bot.ui.views.components import Item, button

BADGES = ("🦊", "🐼")  # told apart by shape, so in any palette

D = TypeVar("D", bound=Duel)


class DuelBoard(Board[D]):
    height = 5

    def caption(self, side: int) -> str:
        return f"{self.title()} · {self.name(1 - side)}"

    def badge(self, side: int) -> str:
        return BADGES[side]

    def players(self) -> list[str]:
        listed = [(f"{self.badge(s)} {self.mention(s)}", self.standing(s)) for s in (0, 1)]
        return [" · ".join(filter(None, facts)) for facts in listed]

    def standing(self, side: int) -> str | None:
        """Return what follows a side's name in the list of players."""
        game = self.match.game
        skips = game.skips(side)
        return self.t("skips", count=skips) if skips and not game.outcome else None

    def status(self) -> str:
        t, game = self.t, self.match.game
        side, offerer = game.to_move, offering_side(self.match)
        return lines(
            t("turn-skipped", name=self.name(1 - side)) if game.just_skipped is not None else None,
            self.whose_turn(side),
            t("turn-last-chance") if game.skips(side) == FREE_SKIPS else None,
            None if offerer is None else t("draw-offered", name=self.name(offerer)),
        )

    def whose_turn(self, side: int) -> str:
        t, deadline, name = self.t, self.match.deadline, self.badge_and_name(side)
        if deadline is None:
            return t("turn-of", name=name)
        if self.match.clock.waiting_for_board:
            return t("turn-board-lost", name=name, countdown=countdown(deadline))
        return lines(t("turn-of", name=name), self.deadline())

    def decision(self, termination: Termination, winner: int | None) -> str:
        assert winner is not None
        names = {"winner": self.badge_and_name(winner), "loser": self.name(1 - winner)}
        return self.t(f"result-duel-{termination}", **names)

    def leave_label(self) -> str:
        return self.t("button-leave")

    def names_in_question(self, side: int) -> dict[str, str]:
        return {"opponent": self.name(1 - side)}

    def playing_buttons(self) -> list[Item]:
        match = self.match
        style = ButtonStyle.secondary if offering_side(match) is None else ButtonStyle.success
        draw = button(self.t("button-draw"), Draw(match.id), style)
        return [self.my_view_button(), draw] if may_draw(match.game) else [self.my_view_button()]

    def my_view_button(self) -> Item:
        return button(self.t("button-my-view"), MyView(self.match.id))

    def badge_and_name(self, side: int) -> str:
        return f"{self.badge(side)} {self.name(side)}"

    @classmethod
    def stats(cls, t: Strings, kind: str, stats: Stats) -> str:
        return f"**{t(f'stats-{kind}')}** · {wording.record(t, stats.results(kind))}"
