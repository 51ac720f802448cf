from random import Random

import pytest

from bot.engine import (
    Colour,
    Game,
    GameOver,
    IllegalMove,
    Spark,
    Termination,
    UnknownWord,
    Words,
    load_words,
    score,
)

EN = load_words("en")


def painted(colours):
    return "".join("-YG"[colour] for colour in colours)


def hiding(*words):
    upcoming = iter(words)
    return lambda allowed: allowed[allowed.index(next(upcoming))]


def play(start, pick, *guesses):
    game = start(EN, pick)
    for word in guesses:
        game = game.guess(word, pick)
    return game


@pytest.fixture
def repainted():
    return play(Game.duel, hiding("light", "brave", "stone"), "crane", "moist")


@pytest.mark.parametrize("language", ["en", "nb"])
def test_r1_the_word_is_one_of_1088(language):
    offered = []
    Game.solo(load_words(language), lambda allowed: offered.extend(allowed) or allowed[0])
    assert len(set(offered)) == len(offered) == 1088
    assert {len(word) for word in offered} == {5}


def test_r2_green_yellow_and_grey():
    assert painted(score("stare", "stone")) == "GG--G"
    assert painted(score("notes", "stone")) == "YYYYY"


@pytest.mark.parametrize(
    ("hidden", "guess", "colours"),
    [
        ("abide", "speed", "--Y-Y"),
        ("dread", "added", "YY-YG"),
        ("those", "geese", "---GG"),
        ("apple", "panda", "YY---"),
    ],
)
def test_r3_repeated_letters(hidden, guess, colours):
    assert painted(score(guess, hidden)) == colours


def test_r4_the_new_word_is_drawn_from_all_never_typed_or_hidden(repainted):
    offered = []
    repainted.guess("plant", lambda allowed: offered.extend(allowed) or allowed[0])
    used = {"light", "brave", "stone", "crane", "moist", "plant"}
    assert sorted(offered) == sorted(set(EN.answers) - used)


def test_r5_a_repeat_takes_a_row_and_changes_the_word(repainted):
    game = repainted.guess("crane", hiding("plant"))
    assert [row.word for row in game.rows] == ["crane", "moist", "crane"]
    assert (game.hidden, game.outcome) == ("plant", None)


def test_r6_every_row_is_scored_against_the_new_word(repainted):
    assert [painted(row.colours) for row in repainted.rows] == ["---GG", "-Y-YY"]


def test_r7_a_key_can_fall_as_well_as_rise(repainted):
    before, after = repainted.before(1).keyboard, repainted.keyboard
    assert (before["r"], after["r"]) == (Colour.GREEN, Colour.GREY)
    assert (before["n"], after["n"]) == (Colour.GREY, Colour.GREEN)
    assert "z" not in after


def test_r8_sparks_mark_changes_and_spare_the_newest_row(repainted):
    older, newest = repainted.rows
    assert older.sparks == (Spark.NONE, Spark.COLDER, Spark.COLDER, Spark.WARMER, Spark.NONE)
    assert not any(newest.sparks)


def test_r9_sparks_outlast_a_skip(repainted):
    assert repainted.skip().rows == repainted.rows


def test_r10_the_word_hidden_now_wins_and_stays(repainted):
    won = repainted.guess("stone", hiding())
    assert (won.outcome, won.hidden) == ((Termination.SOLVED, 0), "stone")
    assert not any(any(row.sparks) for row in won.rows)
    assert repainted.guess("brave", hiding("plant")).outcome is None


def test_r11_the_tenth_miss_ends_solo_without_a_change():
    ninth = play(Game.solo, Random(1).choice, *["aahed"] * 9)
    tenth = ninth.guess("aahed", hiding())
    assert ninth.outcome is None
    assert (tenth.outcome, tenth.trail) == ((Termination.OUT_OF_TRIES, None), ninth.trail)


def test_r12_the_trail_is_in_order(repainted):
    assert repainted.resign(0).trail == ("light", "brave", "stone")


def test_r13_turns_alternate_without_a_limit_on_rows():
    game = play(
        lambda words, pick: Game.duel(words, pick, first=1), Random(1).choice, *["aahed"] * 30
    )
    assert [row.side for row in game.rows] == [1, 0] * 15
    assert game.outcome is None


def test_r15_an_unknown_word_does_not_count(repainted):
    with pytest.raises(UnknownWord):
        repainted.guess("qqqqq", hiding())


def test_r16_a_skip_passes_the_turn_and_keeps_the_word(repainted):
    game = repainted.skip()
    assert (game.to_move, game.trail, game.skips(0), game.skips(1)) == (1, repainted.trail, 1, 0)


def test_r17_the_fourth_skip_loses_in_a_row_or_not(repainted):
    game, pick = repainted, Random(1).choice
    for _ in range(3):
        game = game.skip().guess("aahed", pick).guess("aahed", pick).guess("aahed", pick)
    assert game.outcome is None
    assert game.skip().outcome == (Termination.TIMED_OUT, 1)


@pytest.mark.parametrize("side", [0, 1])
def test_r18_leaving_loses(repainted, side):
    assert repainted.resign(side).outcome == (Termination.RESIGNED, 1 - side)


def test_r19_no_word_left_to_hide_is_a_draw():
    few = Words("en", ("crane", "stone", "moist"), EN.guesses)
    game = Game.duel(few, hiding("crane")).guess("stone", hiding("moist")).guess("crane", hiding())
    assert (game.outcome, game.hidden) == ((Termination.OUT_OF_WORDS, None), "moist")


def test_a_finished_game_takes_no_move(repainted):
    over = repainted.resign(0)
    for move in (lambda: over.guess("stone", min), over.skip, over.resign, over.abort):
        with pytest.raises(GameOver):
            move()


def test_solo_has_no_clock_and_one_side():
    game = Game.solo(EN, min)
    for move in (game.skip, lambda: game.resign(1)):
        with pytest.raises(IllegalMove):
            move()


def test_printing_a_game_does_not_give_the_word_away(repainted):
    assert "stone" not in repr(repainted)
