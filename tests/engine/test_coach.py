"""The coach's figures, against counts made one word at a time."""

from collections import Counter
from random import Random
from statistics import fmean

import pytest

from bot.engine import Game, IllegalMove, Termination, load_words, score
from bot.engine.coach import advice, assess

WORDS = load_words("en")


def played(start, hidden, guesses):
    trail = iter(hidden.split())
    game = start(WORDS, lambda _: next(trail))
    for word in guesses.split():
        game = game.guess(word, lambda _: next(trail))
    return game


def boards(*typed):
    return {answer: tuple(score(word, answer) for word in typed) for answer in WORDS.answers}


def test_the_chances_are_those_of_a_perfect_reader():
    option = assess(played(Game.solo, "light brave stone", "crane grape"), 1).played
    first = boards("crane")
    assert option.now == 1 / Counter(first.values())[first["brave"]]
    assert option.next == len(set(boards("crane", "grape").values())) / 1088


def test_alone_the_best_opening_tells_much_and_in_a_duel_little():
    told = [
        len(set(boards(advice(start(WORDS, min))).values())) for start in (Game.solo, Game.duel)
    ]
    assert told[0] > 120 > 60 > told[1]


def test_missing_a_certain_win_is_weak_and_taking_it_is_no_luck():
    start = ("light brave dream stone house", "crane moist bulky")
    missed = assess(played(Game.solo, start[0], f"{start[1]} fuzzy"), 3)
    taken = assess(played(Game.solo, start[0], f"{start[1]} stone"), 3)
    assert (missed.best.word, missed.best.now, missed.skill < 10) == ("stone", 1, True)
    assert (taken.skill, taken.luck) == (99, 50)


def test_a_win_at_the_first_guess_is_the_most_luck():
    assert assess(played(Game.solo, "stone", "stone"), 0).luck == 99


@pytest.mark.parametrize("start", [Game.solo, Game.duel])
def test_luck_averages_50_over_what_could_have_been_hidden(start):
    others = Random(1).sample([w for w in WORDS.answers if w not in ("light", "crane")], 200)
    lucks = [assess(played(start, f"light {word}", "crane"), 0).luck for word in others]
    assert (fmean(lucks), min(lucks) < 5, max(lucks) > 90) == (pytest.approx(50, abs=4), True, True)


def test_only_a_duel_can_be_drawn():
    assert Game.duel(WORDS, min).draw().outcome == (Termination.AGREED, None)
    with pytest.raises(IllegalMove):
        Game.solo(WORDS, min).draw()


def test_in_hard_mode_it_recommends_only_what_was_allowed():
    game = played(Game.solo, "straw merit", "hurry merit")
    assert [assess(game, 1, hard).best.word[2] == "r" for hard in (False, True)] == [False, True]
