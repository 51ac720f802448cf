"""A server can keep crude words off the boards that its members see."""

from importlib.resources import files

import pytest

from bot.engine import load_words
from bot.engine.words import is_crude, languages
from tests.world import labels, rows, told


@pytest.fixture
async def clean(w):
    admin = w.member("admin", admin=True)
    await w.click(admin, await w.admin_page(admin, "games"), fragment="clean_boards")


@pytest.mark.parametrize(
    "command", ["transwordle solo", "transwordle coop", "transwordle practice"]
)
async def test_a_crude_word_is_refused_at_no_cost(w, clean, command):
    board = await w.show(w.alice, command)
    assert "no crude words" in told(await w.guess(w.alice, board, " BITCH."))
    assert "no crude words" in told(await w.slash(w.alice, "guess", word="penis"))
    await w.guess(w.alice, board, "fuzzy")
    assert rows(board) == ["fuzzy"]


async def test_it_holds_for_an_opponent_in_another_server(w, clean, far):
    board = await w.show(far, "transwordle ranked")
    await w.slash(w.alice, "transwordle ranked")
    assert "no crude words" in told(await w.slash(far, "guess", word="bitch"))
    assert ("Guess" in labels(board), rows(board)) == (True, [])


async def test_a_private_board_may_have_one_and_then_stays_private(w, clean):
    board = await w.solo(private=True)
    await w.guess(w.alice, board, "bitch")
    again = await w.solo(private=False)
    assert (rows(again), again.ephemeral) == (["bitch"], True)


async def test_it_is_off_by_default(w):
    await w.guess(w.alice, board := await w.solo(), "bitch")
    assert rows(board) == ["bitch"]


@pytest.mark.parametrize("language", languages())
def test_each_language_has_crude_words_that_can_be_guessed_and_are_no_answers(language):
    words = load_words(language)
    listed = (files("data") / "words" / language / "crude.txt").read_text("utf-8").split()
    assert len(listed) > 20
    assert all(word in words.guesses and is_crude(words, word) for word in listed)
