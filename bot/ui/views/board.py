"""Draws a game's board. Each mode has a subclass, which says what stands around the rows."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, Generic, TypeVar

from discord import ButtonStyle

from bot.core.match import Match
from bot.engine import Game, Termination
from bot.engine.game import SOLO_TRIES
from bot.engine.words import languages
from bot.store.stats import Stats
from bot.ui.actions import AskToLeave, OpenGuessBox, Review
from bot.ui.discord_internals import Layout
from bot.ui.text.markup import lines, lines_that_fit, mention, small
from bot.ui.text.names import plain
from bot.ui.text.strings import Strings
from bot.ui.views import wording
from bot.ui.views.components import Accent, Item, button, card
from bot.ui.views.grid import Look
from bot.ui.views.wording import meaning_link, spelt

MIN_ROWS = 15  # this many always fit, and make a page of My view
_SHORT_TRAIL = 12


M = TypeVar("M", bound=Match)


@dataclass
class Board(Generic[M]):
    """The defaults are those of a game with one side."""

    match: M
    t: Strings
    look: Look
    guild_id: int | None  # where it is read
    now: float
    for_spectator: bool = False

    height: ClassVar[int] = SOLO_TRIES  # empty rows fill it up to this

    # What a mode may change.

    def title(self) -> str:
        return self.t(f"title-{self.match.mode.kind}")

    def caption(self, side: int) -> str:
        """Return what tells the game from the side's others, in a list."""
        return self.title()

    def deadline(self) -> str | None:
        return wording.deadline(self.t, self.match.deadline) if self.match.deadline else None

    def in_hard_mode(self) -> bool:
        return False

    def name(self, side: int) -> str:
        """Return a side's name as text, since a mention that pings nobody can show as unknown."""
        names = [plain(seat.player.name) for seat in self.match.seats if seat.side == side]
        return ", ".join(names) or self.t("deleted-player")

    def badge(self, side: int) -> str | None:
        """Return the emoji that marks the rows which a side played."""
        return None

    def row_badge(self, index: int) -> str | None:
        return self.badge(self.match.game.guesses[index].side)

    def author(self, index: int) -> str:
        return self.name(self.match.game.guesses[index].side)

    def players(self) -> list[str]:
        """Return the lines between the title and the rows."""
        attempt = self.t("try", number=len(self.match.game.guesses) + 1, tries=SOLO_TRIES)
        return [self.mention(0) if self.match.ended else f"{self.mention(0)} · {attempt}"]

    def status(self) -> str | None:
        """Return the last lines of a game that is being played."""
        return None

    def result(self) -> str:
        game = self.match.game
        assert game.outcome
        termination = game.outcome.termination
        if termination is Termination.ABORTED:
            return self.t("result-aborted")
        if termination is Termination.OUT_OF_WORDS:
            return self.t("result-draw")
        if termination is Termination.AGREED:
            return self.t("result-agreed")
        return self.decision(termination, game.outcome.winner)

    def decision(self, termination: Termination, winner: int | None) -> str:
        """Return the result line of a game that was won or lost."""
        guesses = len(self.match.game.guesses)
        return self.t(f"result-solo-{termination}", guesses=guesses, tries=SOLO_TRIES)

    def won(self) -> bool:
        """Return whether the board gets the winner's colour."""
        outcome = self.match.game.outcome
        return outcome is not None and outcome.termination is Termination.SOLVED

    def afterword(self) -> str | None:
        """Return the last lines of a game that has ended."""
        return None

    def leave_label(self) -> str:
        return self.t("button-give-up")

    def leave_question(self, side: int, free: bool) -> str:
        """Ask whether to leave, naming the game and the cost. `free` means that there is none."""
        kind = self.match.mode.kind
        cost = self.t("leave-free") if free else self.t(f"leave-{kind}-cost")
        return f"{self.t(f'leave-{kind}', **self.names_in_question(side))} {cost}"

    def after_leaving(self) -> str:
        return self.t("left-game")

    def names_in_question(self, side: int) -> dict[str, str]:
        return {"game": self.title(), "language": languages()[self.match.language].name}

    def playing_buttons(self) -> list[Item]:
        """Return the buttons between Guess and the one to leave."""
        return []

    def ending_buttons(self) -> list[Item]:
        return self.review_button()

    def more_buttons(self) -> list[Item]:
        """Return a second row of buttons."""
        return []

    @classmethod
    def stats(cls, t: Strings, kind: str, stats: Stats) -> str | None:
        """Return the mode's lines on the stats card of someone who has played it."""
        return None

    # What all boards share.

    def message(self) -> Layout:
        return card(
            self._text_that_fits(), self.buttons(), self.more_buttons(), accent=self.accent()
        )

    def rows(self, indices: Sequence[int], game: Game | None = None) -> list[str]:
        """Draw some rows as they are now, or as they were in the earlier state `game`."""
        rows = map(self.look.row, map((game or self.match.game).row, indices))
        badges = map(self.row_badge, indices)
        return [f"{row} {badge}" if badge else row for row, badge in zip(rows, badges, strict=True)]

    def mention(self, side: int) -> str:
        """Mention a side's players, or name them if they are not from the reader's server."""
        seats = [seat for seat in self.match.seats if seat.side == side]
        if seats and self.guild_id and all(seat.guild_id == self.guild_id for seat in seats):
            return ", ".join(mention(seat.player.id) for seat in seats)
        return self.name(side)

    def spelt(self, word: str) -> str:
        return spelt(self.match.language, word)

    def last_word(self) -> str:
        t, word = self.t, self.match.game.hidden
        return (
            f"{t('last-word', word=self.spelt(word))} {meaning_link(t, self.match.language, word)}"
        )

    def review_button(self) -> list[Item]:
        """Return the Review button in a list, which is empty if there is nothing to review."""
        review = button(self.t("button-review"), Review(self.match.id))
        return [review] if self.match.game.guesses else []

    def _text_that_fits(self) -> str:
        """Return the board's text, with as many rows as a message holds."""
        game = self.match.game
        count = len(game.guesses)
        if count <= MIN_ROWS:
            return self.text(range(count), None, game.trail)
        (row,) = self.rows([0])  # every row takes the same room
        fewest = range(count)[-MIN_ROWS:]
        note = self.t("rows-hidden", count=count)
        # The whole trail matters more than a sixteenth row, so it is the last to be cut.
        for trail in (game.trail, (game.trail[0], "…", *game.trail[-_SHORT_TRAIL:])):
            if (spare := lines_that_fit(row, self.text(fewest, note, trail))) >= 0:
                break
        if count <= MIN_ROWS + spare:
            return self.text(range(count), None, trail)
        newest_copies = {guess.word: index for index, guess in enumerate(game.guesses)}.values()
        shown = sorted(newest_copies)[-(MIN_ROWS + spare) :]
        if len(shown) < MIN_ROWS:  # so few different words that repeats fill the rest
            shown = sorted(list(dict.fromkeys([*shown, *reversed(fewest)]))[:MIN_ROWS])
        return self.text(shown, self.t("rows-hidden", count=count - len(shown)), trail)

    def text(self, indices: Sequence[int], note: str | None, trail: Sequence[str]) -> str:
        """Return the board's text with just these rows, a note above them, and this trail."""
        t, look, game = self.t, self.look, self.match.game
        rows = self.rows(indices)
        if not game.outcome:
            rows += [look.empty_row()] * self._empty_rows()
        top = lines(f"### {self.title()}", *self.players(), note and small(note), *look.sized(rows))
        if game.outcome:
            return f"{top}\n\n{lines(self.result(), self._words(trail), self.afterword())}"
        hint = (
            lines(look.change(t, game), look.legend(t)) if game.guesses else small(t("board-hint"))
        )
        return lines(top, hint, self.keyboard(), self.status())

    def keyboard(self) -> str:
        return self.look.keyboard(self.t, self.match.game.keyboard)

    def _words(self, trail: Sequence[str]) -> str | None:
        if not self.match.reveals_words:
            return None
        words = " → ".join(map(self.spelt, trail))  # no variable: Fluent caps one at 1,000
        return lines(self.last_word(), small(f"{self.t('trail')} {words}"))

    def _empty_rows(self) -> int:
        played = len(self.match.game.guesses)
        if self.look.kit is None:  # blank rows are noise to a screen reader
            return int(not played)
        return max(0, min(self.height - played, 1 if self.look.large else self.height))

    def copy_buttons(self) -> list[Item]:
        """Return the buttons for a private copy of a public board."""
        return self.buttons()

    def buttons(self) -> list[Item]:
        match = self.match
        if match.ended:
            return self.ending_buttons()
        guess = OpenGuessBox(match.id, match.game.turn)
        return [
            button(self.t("button-guess"), guess, ButtonStyle.primary),
            *self.playing_buttons(),
            button(self.leave_label(), AskToLeave(match.id)),
        ]

    def accent(self) -> Accent:
        outcome = self.match.game.outcome
        if outcome is None:
            return Accent.PLAYING
        if not self.won():
            return Accent.OVER
        return Accent.WON_HIGH_CONTRAST if self.look.high_contrast else Accent.WON
