"""What the boards of solo games and the daily puzzle have in common."""

from abc import ABC, abstractmethod

from discord import ButtonStyle, ui

from bot.engine import Termination, review
from bot.engine.game import SOLO_TRIES
from bot.ui.actions import PlaySolo, Share
from bot.ui.text.markup import lines
from bot.ui.views.board import Board
from bot.ui.views.components import Item, button, card


class OnePlayerBoard(Board, ABC):
    @abstractmethod
    def share_title(self, number: str, score: str) -> str: ...

    @abstractmethod
    def share_button(self) -> Item: ...

    def ending_buttons(self) -> list[Item]:
        t, match = self.t, self.match
        again = button(t("button-play-again"), PlaySolo(match.language), ButtonStyle.primary)
        share = [button(t("button-share"), Share(match.id))] if match.game.guesses else []
        return [again, *self.review_button(), *share]

    def guesses_to_solve(self) -> int | None:
        game = self.match.game
        solved = game.outcome and game.outcome.termination is Termination.SOLVED
        return len(game.guesses) if solved else None

    def share_card(self, number: int) -> ui.LayoutView:
        """No letters, so that it spoils nothing."""
        score = f"{self.guesses_to_solve() or 'X'}/{SOLO_TRIES}"
        squares = map(self.look.squares, review.first_colours(self.match.game))
        text = lines(f"### {self.share_title(str(number), score)}", self.mention(0), *squares)
        return card(text, [self.share_button()])
