"""No message passes Discord's limits, whatever the game."""

import re
from functools import cache
from random import Random

import pytest
import regex
from hypothesis import example, given, settings
from hypothesis import strategies as st
from simcord.components import walk_components

from bot.core.clock_policy import Clock
from bot.core.turn_taking import Seated
from bot.engine import Game, load_words
from bot.engine.computer import Level
from bot.features.daily.puzzle import DailyGame, Outlook
from bot.features.duels.arranged import ArrangedDuel
from bot.features.duels.practice import PracticeDuel
from bot.features.duels.ranked import RankedDuel
from bot.features.solo.mode import SoloGame
from bot.store.duels import RatingChange
from bot.store.offers import OfferRow
from bot.store.records import Player, Preferences, Seat, Server
from bot.ui.actions import SubmitGuess
from bot.ui.text.strings import strings
from bot.ui.tiles.kits import Tiles
from bot.ui.tiles.upload import emoji_names
from bot.ui.views import admin_panel
from bot.ui.views.copy_card import copy_card
from bot.ui.views.daily.board import DailyBoard
from bot.ui.views.duels.practice import PracticeBoard
from bot.ui.views.duels.ranked import RankedBoard
from bot.ui.views.duels.series import ArrangedBoard
from bot.ui.views.grid import Look
from bot.ui.views.guess_box import guess_box
from bot.ui.views.review_cards import review_card
from bot.ui.views.solo.board import SoloBoard
from scripts.staging import idle_modes

BIG_ID = 10**19 - 1
NAMES = ["a", "*" * 32, "😀" * 32, "@" * 32, "𝐀" * 32, "©™↔〰" * 8, "א*" * 16]
TILES = Tiles()
TILES.use({tile: f"<:{name}:{BIG_ID}>" for name, tile in emoji_names().items()})


@cache
def longest_duel(language, different_words):
    """Every state of a duel that runs out of words, on row 1,088."""
    words, random = load_words(language), Random(1)
    misses = random.sample(sorted(words.guesses - set(words.answers)), different_words)
    states = [Game.duel(words, random.choice)]
    while not states[-1].outcome:
        states.append(states[-1].guess(misses[(len(states) - 1) % len(misses)], random.choice))
    return states


def shown(components):
    return "\n".join(c["content"] for c in walk_components(components) if c["type"] == 10)


def check(components):
    """Counted apart from the bot's own counting."""
    text = shown(components)
    assert len(text.encode("utf-16-le")) // 2 <= 4000
    parts = list(walk_components(components))
    assert len(parts) <= 40
    ids = [part["custom_id"] for part in parts if "custom_id" in part]
    assert len(set(ids)) == len(ids)
    assert all(len(id_) <= 100 for id_ in ids)
    rest, code_spans = re.subn(r"`[^`]+`", "", re.sub(r"\\.", "", text))
    emojis = len(regex.findall(r"\p{Extended_Pictographic}", rest))
    headings = len(re.findall(r"^(#+|-#) ", rest, re.MULTILINE))
    assert code_spans + emojis + headings + rest.count("<") + rest.count("**") // 2 <= 190
    return text


OFFER = {"offer": OfferRow(BIG_ID, "rematch", 0, "friendly", 2e9)}
RATING_CHANGES = dict.fromkeys((0, 1), RatingChange(-1000, 10_000, True))
TALLY = dict.fromkeys(range(11), 10**6)
MODES = {
    "solo": (SoloGame, SoloBoard, {}),
    "daily": (
        DailyGame,
        DailyBoard,
        {"day": 30_000, "zone": None, "outlook": Outlook(tally=TALLY)},
    ),
    "friendly": (ArrangedDuel, ArrangedBoard, OFFER),
    "ranked": (RankedDuel, RankedBoard, OFFER | {"rating_changes": RATING_CHANGES}),
    "practice": (PracticeDuel, PracticeBoard, {"level": Level.HARD}),
}


def board_for(game, kind, preferences, name, reader, home=None, waiting=False):
    match_type, board, state = MODES[kind]
    match = match_type(
        id=BIG_ID,
        mode=idle_modes()[kind],
        game=game,
        turns=Seated(Seat(side, Player(BIG_ID, name), 1) for side in range(game.sides)),
        deadline=2e9 if game.sides == 2 else None,
        clock=Clock(waiting_for_board=waiting),
        **state,
    )
    look = Look.of(TILES, game.words.language, preferences)
    return board(match, strings(reader), look, home, now=0)


def skipped(game, times):
    return game if game.outcome or not times else skipped(game.skip(), times - 1)


ENDINGS = {
    "live": lambda game: game,
    "last chance": lambda game: skipped(game, 6),
    "skips": lambda game: skipped(game, 7),
    "left": lambda game: game.resign(0),
    "won": lambda game: game.guess(game.hidden, min),
    "aborted": lambda game: game.abort(),
}
LANGUAGES = st.sampled_from(["en", "nb", "de"])
TEXTS = {"en": "en-US", "nb": "no", "es": "es-ES", "pt": "pt-BR", "fr": "fr", "de": "de"}
LOOKS = st.builds(
    Preferences, st.booleans(), st.booleans(), st.booleans(), large_tiles=st.booleans()
)


@settings(max_examples=250)
@given(
    LANGUAGES,
    st.sampled_from([3, 20, 1088]),
    st.integers(0, 40) | st.integers(0, 1088),
    st.sampled_from(list(ENDINGS)),
    st.sampled_from(["friendly", "ranked", "practice"]),
    LOOKS,
    st.sampled_from(NAMES),
    st.sampled_from([None, 1]),
    st.booleans(),
)
@example("nb", 1088, 1088, "live", "ranked", Preferences(), NAMES[1], None, False)
@example("nb", 1088, 1087, "last chance", "ranked", Preferences(), NAMES[1], None, True)
@example("en", 1088, 1087, "last chance", "ranked", Preferences(), NAMES[1], None, True)
@example("nb", 1088, 15, "last chance", "ranked", Preferences(), NAMES[1], None, True)
def test_every_view_of_every_duel_fits(
    language, variety, length, ending, kind, look, name, home, waiting
):
    game = longest_duel(language, variety)[length]
    game = game if game.outcome else ENDINGS[ending](game)
    board = board_for(game, kind, look, name, language, home, waiting)
    text = check(board.message().to_components())
    visible = len(re.findall(r"[`>] [🦊🐼🤖]$", text, re.MULTILINE))
    assert visible >= min(15, len(game.guesses))
    if visible < len(game.guesses):
        assert re.search(rf"-# {len(game.guesses) - visible} ", re.sub("[,\xa0]", "", text))
    for page in (None, 10, length // 2):
        check(copy_card(board, 0, page, 2e9, waiting).to_components())
    check(guess_box(board.t, SubmitGuess(BIG_ID, length), board)["components"])
    if game.outcome:
        for page in (0, length - 1, length + 1):
            check(review_card(board, page).to_components())


@given(
    LANGUAGES,
    st.integers(0, 10),
    st.sampled_from(["solo", "daily"]),
    LOOKS,
    st.sampled_from(NAMES),
)
def test_every_solo_board_fits(language, length, kind, look, name):
    game = Game.solo(load_words(language), min)
    for _ in range(length):
        game = game.guess(max(game.words.answers), min)
    check(board_for(game, kind, look, name, language).message().to_components())


@pytest.mark.parametrize("length", [0, 15, 16, 150, 1088])
def test_r12_the_pages_of_my_view_hold_the_whole_trail(length):
    game = longest_duel("en", 1088)[length]
    game = game if game.outcome else game.resign(0)
    board = board_for(game, "friendly", Preferences(text_style=True), "a", "en")
    pages = [
        shown(copy_card(board, 0, row).to_components())
        for row in range(length, 0, -15)[::-1] or [None]
    ]
    trails = " → ".join(re.search("Trail: (.*)", page)[1] for page in pages)
    assert [word for word in trails.lower().split(" → ") if word != "…"] == list(game.trail)
    if length <= 150:
        assert " → ".join(game.trail).upper() in shown(board.message().to_components())


@pytest.mark.parametrize("reader", TEXTS)
@pytest.mark.parametrize("ending", ENDINGS)
def test_the_largest_boards_fit_in_every_text(reader, ending):
    """Bokmål stands for the words that have the most keys, and can be played in any text."""
    for length in (15, 1087):
        game = ENDINGS[ending](longest_duel("nb", 1088)[length])
        board = board_for(game, "ranked", Preferences(), NAMES[1], reader, waiting=True)
        check(board.message().to_components())
        check(copy_card(board, 0, None, 2e9, True).to_components())
        if game.outcome:
            check(review_card(board, length - 1).to_components())


@pytest.mark.parametrize("reader", TEXTS)
def test_the_fullest_admin_panel_fits(reader):
    server = Server(tuple(range(1, 26)), looking_role_id=1, host_role_id=2)
    check(admin_panel.front_page(strings(reader), server, too_lucky=3).to_components())
