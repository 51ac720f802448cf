"""A duel's board."""

from discord import ButtonStyle

from bot.engine import Termination
from bot.engine.game import FREE_SKIPS
from bot.store.records import OfferRow
from bot.store.stats import Stats
from bot.ui.actions import MyView, Rematch
from bot.ui.text.markup import countdown, lines
from bot.ui.text.strings import Strings
from bot.ui.views import wording
from bot.ui.views.board import Board
from bot.ui.views.components import Item, button

BADGES = ("🦊", "🐼")  # told apart by shape, so in any palette


class DuelBoard(Board):
    height = 5

    def badge(self, side: int) -> str:
        return BADGES[side]

    def players(self) -> list[str]:
        listed = [(f"{self.badge(s)} {self.mention(s)}", self.standing(s)) for s in (0, 1)]
        return [" · ".join(filter(None, facts)) for facts in listed]

    def standing(self, side: int) -> str | None:
        """What follows a side's name."""
        game = self.match.game
        skips = game.skips(side)
        return self.t("skips", count=skips) if skips and not game.outcome else None

    def status(self) -> str:
        t, game = self.t, self.match.game
        side = game.to_move
        return lines(
            t("turn-skipped", name=self.name(1 - side)) if game.just_skipped is not None else None,
            self.whose_turn(side),
            t("turn-last-chance") if game.skips(side) == FREE_SKIPS else None,
        )

    def whose_turn(self, side: int) -> str:
        t, deadline = self.t, self.match.deadline
        if deadline is None:
            return t("turn-of", name=self._who(side))
        if self.match.clock.waiting_for_board:
            return t("turn-board-lost", name=self._who(side), countdown=countdown(deadline))
        return lines(t("turn-of", name=self._who(side)), wording.deadline(t, deadline))

    def decision(self, termination: Termination, winner: int | None) -> str:
        assert winner is not None
        names = {"winner": self._who(winner), "loser": self.name(1 - winner)}
        return self.t(f"result-duel-{termination}", **names)

    def afterword(self) -> str | None:
        offer = self.match.offer
        return self.offer(offer) if offer and offer.until > self.now else None

    def offer(self, offer: OfferRow) -> str:
        return self.t("rematch-offered", name=self.name(offer.side))

    def leave_label(self) -> str:
        return self.t("button-leave")

    def names_in_question(self, side: int) -> dict[str, str]:
        return {"opponent": self.name(1 - side)}

    def playing_buttons(self) -> list[Item]:
        return [button(self.t("button-my-view"), MyView(self.match.id))]

    def ending_buttons(self) -> list[Item]:
        rematch = button(self.t("button-rematch"), Rematch(self.match.id), ButtonStyle.primary)
        others = [*self.review_button(), *self.playing_buttons()]
        return others if self.match.rematched else [rematch, *others]

    @classmethod
    def stats(cls, t: Strings, kind: str, stats: Stats) -> str:
        return f"**{t(f'stats-{kind}')}** · {wording.record(t, stats.results(kind))}"

    def _who(self, side: int) -> str:
        return f"{self.badge(side)} {self.name(side)}"
