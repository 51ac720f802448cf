from itertools import pairwise, product
from random import Random

from hypothesis import given
from hypothesis import strategies as st

from bot.engine import Game, Words, load_words, review, score
from bot.engine.deduction import fitting, patterns


def naive_score(guess, hidden):
    def colour(place):
        letter = guess[place]
        if hidden[place] == letter:
            return 2
        spare = sum(h == letter != g for g, h in zip(guess, hidden, strict=True))
        claimed = sum(guess[p] == letter != hidden[p] for p in range(place))
        return int(claimed < spare)

    return tuple(map(colour, range(5)))


@st.composite
def games(draw):
    """Every state of one game. A short list makes wins, repeats and draws likely."""
    full = load_words(draw(st.sampled_from(["en", "nb"])))
    random = Random(draw(st.integers(0, 10**6)))
    answers = tuple(random.sample(full.answers, draw(st.sampled_from([8, 40, 1088]))))
    words = Words(full.language, answers, full.guesses)
    states = [draw(st.sampled_from([Game.solo, Game.duel]))(words, random.choice)]
    for _ in range(40):
        game = states[-1]
        if game.outcome:
            break
        skip = game.sides == 2 and random.random() < 0.15
        states.append(game.skip() if skip else game.guess(random.choice(answers), random.choice))
    return states


def test_scoring_agrees_with_a_naive_scorer_on_every_pattern_of_three_letters():
    strings = ["".join(letters) for letters in product("abc", repeat=5)]
    words = Words("en", tuple(strings), frozenset())
    for guess in strings:
        expected = [naive_score(guess, hidden) for hidden in strings]
        assert [score(guess, hidden) for hidden in strings] == expected
        assert list(patterns(words, guess)) == [int("".join(map(str, e)), 3) for e in expected]


@given(games())
def test_the_board_and_keyboard_are_always_true_to_the_hidden_word(states):
    for game in states:
        best = {}
        for row in game.rows:
            assert row.colours == naive_score(row.word, game.hidden)
            for letter, colour in zip(row.word, row.colours, strict=True):
                best[letter] = max(colour, best.get(letter, 0))
        assert game.keyboard == best


@given(games())
def test_no_word_is_hidden_twice_or_after_being_typed(states):
    game = states[-1]
    assert len(set(game.trail)) == len(game.trail)
    for index, hidden in enumerate(game.trail):
        assert hidden not in [guess.word for guess in game.guesses[:index]]


@given(games())
def test_sparks_are_exactly_the_difference_between_two_boards(states):
    for before, after in pairwise(states):
        if after.guesses == before.guesses:
            assert after.rows == before.rows
            continue
        assert after.before(-1) == before
        assert not any(after.rows[-1].sparks)
        for old, new in zip(before.rows, after.rows, strict=False):
            changes = zip(old.colours, new.colours, strict=True)
            assert list(new.sparks) == [(b > a) - (b < a) for a, b in changes]


@given(games())
def test_a_review_agrees_with_trying_every_answer(states):
    game = states[-1]
    for index, guess in enumerate(game.guesses[:6]):
        board = game.before(index).rows
        fits = [
            w for w in game.words.answers if all(naive_score(r.word, w) == r.colours for r in board)
        ]
        assert (
            review.fitted(game, index)
            == fits
            == fitting(game.words, [(r.word, r.colours) for r in board])
        )
        assert (review.objection(game, index) is None) == (guess.word in fits)
        if objection := review.objection(game, index):
            row, place, colour = objection
            assert (
                board[row].colours[place]
                == colour
                != naive_score(board[row].word, guess.word)[place]
            )
