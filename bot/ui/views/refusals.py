"""Draws a refusal, with buttons for what the player can do instead."""

from typing import Any

from discord import ButtonStyle

from bot.core.refusal import Refused
from bot.engine.typed import capitals
from bot.engine.words import languages
from bot.ui.actions import GuessIn, SuggestWord, TryAgain
from bot.ui.discord_internals import Layout
from bot.ui.text.markup import lines, small
from bot.ui.text.strings import Strings
from bot.ui.views.board import Board
from bot.ui.views.components import Accent, Item, button, card
from bot.ui.views.starters import starters

# After these the player has nothing to play, and probably wants something.
_DEAD_ENDS = {
    "no-game",
    "game-gone",
    "game-over",
    "duel-just-ended",
    "spectator-solo",
    "spectator-duel",
    "challenge-yourself",
    "challenge-bot",
    "nobody-here",
    "invite-closed",
    "invite-for-another",
    "pair-limit",
    "rematch-opponent-gone",
    "daily-played-before",
}


class RefusedGuess(Refused):
    """Refuses a guess, and offers to open the box again with what was typed."""

    def __init__(self, refusal: Refused, retry: TryAgain) -> None:
        super().__init__(refusal.reason, **refusal.details)
        self.retry = retry


class Overtaken(Refused):
    """Someone else's guess came first. It keeps the new board, and a way to play the word on it."""

    def __init__(self, board: Board[Any], resend: GuessIn) -> None:
        super().__init__("overtaken")
        self.board, self.resend = board, resend


def _suggestion(t: Strings, refusal: Refused) -> list[Item]:
    """Return the button to suggest a word, if the refusal was for an unknown one."""
    if refusal.reason != "unknown-word":
        return []
    suggest = SuggestWord(str(refusal.details["code"]), str(refusal.details["typed"]))
    return [button(t("button-suggest"), suggest)]


def _letters_of_two_tiles(language: str) -> str | None:
    pairs = [f"{a} = {b}" for a, b in languages()[language].stand_ins.items() if len(b) > 1]
    return small(" · ".join(pairs)) if pairs else None


def refusal_card(t: Strings, text: str, refusal: Refused) -> Layout:
    if refusal.reason == "wrong-length":
        text = lines(text, _letters_of_two_tiles(str(refusal.details["code"])))
    if refusal.reason in _DEAD_ENDS:
        return card(text, *starters(t), accent=Accent.OVER)
    if isinstance(refusal, Overtaken):
        board, resend = refusal.board, refusal.resend
        rows = lines(*board.rows(range(len(board.match.game.guesses))))
        again = button(t("button-resend", word=capitals(resend.word)), resend, ButtonStyle.primary)
        has_missed = any(guess.word == resend.word for guess in board.match.game.guesses)
        buttons = [again] * (not has_missed) + board.buttons()[:1]
        return card(text, rows, board.keyboard(), buttons, accent=Accent.WARNING)
    if isinstance(refusal, RefusedGuess) and refusal.reason != "turn-already-played":
        retry = button(t("button-try-again"), refusal.retry, ButtonStyle.primary)
        return card(text, [retry, *_suggestion(t, refusal)], accent=Accent.WARNING)
    return card(text, _suggestion(t, refusal), accent=Accent.WARNING)
