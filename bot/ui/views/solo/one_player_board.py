"""Holds what the boards of solo games and the daily puzzle have in common."""

from abc import ABC, abstractmethod
from typing import TypeVar

from bot.engine import Termination, review
from bot.engine.game import SOLO_TRIES
from bot.features.solo.one_player import OnePlayerGame
from bot.ui.actions import Share
from bot.ui.discord_internals import Layout
from bot.ui.text.markup import lines, small
from bot.ui.views.board import Board
from bot.ui.views.components import Item, button, card
from bot.ui.views.starters import learn_button

G = TypeVar("G", bound=OnePlayerGame)


class OnePlayerBoard(Board[G], ABC):
    @abstractmethod
    def share_title(self, number: str, score: str) -> str: ...

    @abstractmethod
    def share_button(self) -> Item: ...

    @abstractmethod
    def next_button(self) -> Item: ...

    def in_hard_mode(self) -> bool:
        return self.match.hard

    def players(self) -> list[str]:
        match = self.match
        wanted = any(player.preferences.hard_mode for player in match.players)
        hard = match.hard if match.game.guesses else wanted and not match.ended
        return [*super().players(), *([small(self.t("hard-mode"))] if hard else [])]

    def decision(self, termination: Termination, winner: int | None) -> str:
        played = self.match.game.guesses
        return super().decision(termination, winner) if played else self.t("result-unplayed")

    def ending_buttons(self) -> list[Item]:
        return [self.next_button(), *self.result_buttons()]

    def result_buttons(self) -> list[Item]:
        share = button(self.t("button-share"), Share(self.match.id))
        return [*self.review_button(), share] if self.match.game.guesses else []

    def more_buttons(self) -> list[Item]:
        return [learn_button(self.t)] * (self.match.is_newcomers and not self.match.ended)

    def share_facts(self) -> list[str]:
        return [self.mention(0)]

    def guesses_to_solve(self) -> int | None:
        return len(self.match.game.guesses) if self.won() else None

    def share_card(self, number: int) -> Layout:
        """Draw the result as squares without letters, so that it spoils nothing."""
        score = f"{self.guesses_to_solve() or 'X'}/{SOLO_TRIES}"
        hard = small(self.t("hard-mode")) if self.match.hard else None
        squares = map(self.look.squares, review.first_colours(self.match.game))
        title = f"### {self.share_title(str(number), score)}"
        text = lines(title, " · ".join(self.share_facts()), hard, *squares)
        return card(text, [self.share_button()])
