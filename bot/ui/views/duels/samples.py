"""Draws made-up boards, for an admin to judge what no machine can: how they look on Discord."""

from dataclasses import dataclass
from functools import cached_property
from random import Random

from bot.core.turn_taking import Seated
from bot.engine import Colour, Game, Row, Spark, load_words
from bot.engine.words import languages
from bot.features.duels.arranged import ArrangedDuel
from bot.features.duels.friendly import FriendlyMode
from bot.store.records import Player, Preferences, Seat
from bot.ui.discord_internals import Layout
from bot.ui.text.markup import lines, small
from bot.ui.text.names import plain
from bot.ui.text.strings import Strings
from bot.ui.views import wording
from bot.ui.views.components import BUTTON, card, walk
from bot.ui.views.grid import Look
from bot.ui.views.renderer import Renderer

_RIGHT_TO_LEFT_NAME = "مرحبا بالعالم"
_ROWS = 120  # more than a message holds
_NO_GAME = 1  # ids are times, so no game has it


@dataclass
class Samples:
    renderer: Renderer
    mode: FriendlyMode
    t: Strings
    now: float

    def __post_init__(self) -> None:
        self._language = max(languages(), key=lambda c: max(map(len, languages()[c].keyboard)))
        random, words = Random(1), load_words(self._language)
        self._game = Game.duel(words, random.choice)
        for word in random.sample(sorted(words.guesses - set(words.answers)), _ROWS):
            self._game = self._game.guess(word, random.choice)

    @property
    def has_tiles(self) -> bool:
        return self._look().kit is not None

    @cached_property
    def largest_board(self) -> Layout:
        return self._board(text_style=False)

    def all(self) -> list[Layout]:
        in_text = [self._board(text_style=True)] if self.has_tiles else []
        return [self.largest_board, *in_text, self._details()]

    def _board(self, *, text_style: bool) -> Layout:
        t, style = self.t, Preferences(text_style=text_style)
        players = [Player(0, name, style) for name in (t("check-sample-name"), _RIGHT_TO_LEFT_NAME)]
        seats = [Seat(side, player, None) for side, player in enumerate(players)]
        match = ArrangedDuel(id=_NO_GAME, mode=self.mode, game=self._game, turns=Seated(seats))
        match.deadline = self.now + 120
        view = self.renderer.board(match, t, None, *players).message()
        for item in walk(view.components):
            if item["type"] == BUTTON:
                item["disabled"] = True
        return view

    def _details(self) -> Layout:
        t, look, large = self.t, self._look(), self._look(large_tiles=True)
        colours = (Colour.GREEN, Colour.YELLOW, Colour.GREY, Colour.YELLOW, Colour.GREEN)
        sparks = (Spark.WARMER, Spark.COLDER, Spark.COLDER, Spark.WARMER, Spark.WARMER)
        row = Row(self._game.guesses[0].word, 0, colours, sparks)
        tiles = lines(
            small(t("check-look-tiles")),
            look.row(row),
            *large.sized([f"{large.row(row)} 🦊"]),
            small(t("check-look-keyboard")),
            look.keyboard(t, {}),
        )
        return card(
            lines(
                f"### {t('check-look-title')}",
                t("check-look-boards"),
                tiles if look.kit else small(t("check-look-no-tiles")),
                small(t("check-look-text")),
                self._look(text_style=True).row(row),
                small(t("check-look-countdown")),
                wording.deadline(t, self.now + 120),
                small(t("check-look-name")),
                f"`1` {plain(_RIGHT_TO_LEFT_NAME)} · **12**–3 · 1200",
            )
        )

    def _look(self, *, text_style: bool = False, large_tiles: bool = False) -> Look:
        style = Preferences(text_style=text_style, large_tiles=large_tiles)
        return self.renderer.look(self._language, Player(0, "", style))
