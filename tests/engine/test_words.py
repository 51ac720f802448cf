import unicodedata
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.engine import BadCharacter, IllegalMove, UnknownWord, WrongLength, load_words
from bot.engine.words import languages

ROOT = Path(__file__).parents[2]


def judged(name):
    lines = (ROOT / f"scripts/words/judged/{name}.txt").read_text("utf-8").splitlines()[1:]
    return {word for line in lines for word in line.split(":")[1].split()}


@pytest.mark.parametrize("code", languages())
def test_every_shipped_list_is_well_formed(code):
    language, words = languages()[code], load_words(code)
    assert sorted("".join(language.keyboard)) == sorted(language.alphabet)
    assert len(set(words.answers)) == len(words.answers) == 1088
    for name in ("answers", "guesses"):
        lines = (ROOT / f"data/words/{code}/{name}.txt").read_text("utf-8").splitlines()
        assert all(len(word) == 5 and set(word) <= set(language.alphabet) for word in lines)
        assert set(lines) >= set(words.answers)


@pytest.mark.parametrize(("code", "least"), [("en", 12_500), ("nb", 11_000)])
def test_the_lists_are_large_and_follow_the_judgements(code, least):
    words = load_words(code)
    assert len(words.guesses) >= least
    assert not words.guesses & judged(f"{code}-blocked")
    assert not set(words.answers) & judged(f"{code}-not-answers")
    assert words.guesses >= judged(f"{code}-extra")


@pytest.mark.parametrize(
    ("code", "everyday"),
    [
        ("en", "mochi unsee emoji covid vibes texts tweet ramen legit inbox pizza irish april"),
        ("nb", "emoji ninja gutta ihjel epost årets svart liten strøm klubb jenta huset sover"),
        ("en", "gouda froyo katsu padel djing async laggy botox vacay hygge texan"),
        ("nb", "retro intro bagel curry donut padel crawl indie remix cyber tweet eksen isbad"),
    ],
)
def test_everyday_words_are_known(code, everyday):
    assert load_words(code).guesses >= set(everyday.split())


@pytest.mark.parametrize(
    ("code", "slurs"),
    [
        ("en", "gipsy gypsy gyppo gyped ginzo wigga taigs lezes poovy squaw"),
        ("nb", "neger negre tater homse kafir squaw"),
    ],
)
def test_a_slur_is_refused_in_each_spelling(code, slurs):
    for slur in slurs.split():
        with pytest.raises(UnknownWord):
            load_words(code).read(slur)


@pytest.mark.parametrize(
    ("code", "innocent"), [("en", "spade pansy queen tater dikes"), ("nb", "lappe finne svart")]
)
def test_a_word_whose_main_use_is_innocent_is_known(code, innocent):
    assert load_words(code).guesses >= set(innocent.split())


@pytest.mark.parametrize(
    ("code", "unfit"),
    [
        ("en", "arson death drown grief rifle"),
        ("en", "elder older fewer worse worst least"),
        ("nb", "myrde kreft avdød bombe våpen"),
        ("nb", "eldre bedre verre yngre nedre helst verst"),
    ],
)
def test_grim_words_and_comparatives_may_be_guessed_but_are_never_hidden(code, unfit):
    words = load_words(code)
    assert words.guesses >= set(unfit.split())
    assert set(words.answers).isdisjoint(unfit.split())


@pytest.mark.parametrize(
    ("code", "typed", "word"),
    [
        *(
            ("en", typed, "crane")
            for typed in (
                "CRANE", " Crane ", "c r a n e", "crane.", "Crane. ", "“crane”", "«crane».",
                "'crane'!", "crane…", "cra\u200bne", "\u00a0crane\u2060", "\ufeffcrane\n",
                "ｃｒａｎｅ", "cräne", "cra\u00adne", "\u200ecrane\ufe0f", "`crane`", "𝐂𝐑𝐀𝐍𝐄",
                "||crane||", " || Crane || ", "||crane||.", "**||crane||**", "||“crane”||",
            )
        ),
        ("en", "sauté", "saute"),
        ("en", "SAUTE\u0301", "saute"),
        ("en", "ﬁnal", "final"),
        ("nb", "BLÅSE", "blåse"),
        ("nb", "||blåse||", "blåse"),
        ("nb", unicodedata.normalize("NFD", "BLÅSE"), "blåse"),
        ("nb", "bl\u212bse", "blåse"),
        ("nb", "Ärlig", "ærlig"),
        ("nb", unicodedata.normalize("NFD", "ströM"), "strøm"),
        ("nb", "entré", "entre"),
    ],
)  # fmt: skip
def test_a_guess_is_read_as_it_was_meant(code, typed, word):
    assert load_words(code).read(typed) == word


@pytest.mark.parametrize(
    ("code", "typed", "error"),
    [
        ("en", "cråne", BadCharacter),
        ("en", "cra\u030ane", BadCharacter),
        ("en", "støne", BadCharacter),
        ("en", "cr4ne", BadCharacter),
        ("en", "cra-ne", BadCharacter),
        ("en", "сrane", BadCharacter),
        ("en", "crane😀", BadCharacter),
        ("en", "cr||ane", BadCharacter),
        ("en", "", WrongLength),
        ("en", "||||", WrongLength),
        ("en", "cran", WrongLength),
        ("en", "cranes", WrongLength),
        ("en", "qqqqq", UnknownWord),
        ("nb", "maned", UnknownWord),
        ("nb", "strom", UnknownWord),
    ],
)
def test_anything_else_is_named_for_what_it_is(code, typed, error):
    with pytest.raises(error):
        load_words(code).read(typed)


@given(st.sampled_from(list(languages())), st.text(max_size=12))
def test_no_text_breaks_the_reader(code, typed):
    words = load_words(code)
    try:
        word = words.read(typed)
    except IllegalMove:
        return
    assert word in words.guesses


def test_an_unknown_language_lists_the_known():
    with pytest.raises(
        ValueError, match=", ".join(sorted(p.name for p in (ROOT / "data/words").iterdir()))
    ):
        load_words("../xx")
