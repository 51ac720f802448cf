"""Short seeded series. `make bench` plays the full 2,000 duels."""

from random import Random

import pytest

from bot.engine import Colour, load_words
from bot.engine.computer import Level, choose
from scripts.simulation import careful, computer, series, share_won

EN = load_words("en")


@pytest.mark.parametrize(
    ("better", "worse"), [(Level.MEDIUM, Level.EASY), (Level.HARD, Level.MEDIUM)]
)
def test_each_level_beats_the_one_below(better, worse):
    assert share_won(series(EN, computer(better), computer(worse), 300)) >= 0.6


def test_hard_beats_a_player_who_always_guesses_a_word_that_fits():
    assert share_won(series(EN, computer(Level.HARD), careful(1), 1000)) >= 0.55


def test_hard_against_hard_ends_and_varies():
    games = series(load_words("nb"), computer(Level.HARD), computer(Level.HARD), 60)
    assert max(len(game.guesses) for game in games) <= 30
    assert len({game.guesses[0].word for game in games}) >= 10


@pytest.mark.parametrize("level", Level)
def test_a_board_that_no_answer_fits_still_gets_a_move(level):
    assert choose(EN, [("aahed", (Colour.GREEN,) * 5)], level, Random(1)) in EN.answers
