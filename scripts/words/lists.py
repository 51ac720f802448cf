"""Applies the judgements in `judged` to a language's words, and writes its lists."""

import sys
from collections import Counter
from collections.abc import Iterable, Set
from pathlib import Path

from wordfreq import get_frequency_dict

from bot.engine import BadCharacter
from bot.engine.scoring import WORD_LENGTH
from bot.engine.typed import read_letters
from bot.engine.words import languages

ANSWERS = 1088
LEAST_COVERAGE = 0.99
JUDGED = Path(__file__).with_name("judged")
OUTPUT = Path(__file__).parents[2] / "data" / "words"
_REFUSALS_SHOWN = 20


def judged(name: str, reason: str = "") -> set[str]:
    """The words in a file of `reason: word word ...` lines."""
    lines = (JUDGED / f"{name}.txt").read_text("utf-8").splitlines()
    wanted = [line for line in lines if line.startswith(reason) and line[0] != "#"]
    return {word for line in wanted for word in line.split(":")[1].split()}


def tiles(code: str, word: str) -> str | None:
    """The word as it stands on a board, if it fills a row."""
    language = languages()[code]
    try:
        letters = read_letters(word, language.alphabet, language.stand_ins)
    except BadCharacter:
        return None
    return letters if word.isalpha() and len(letters) == WORD_LENGTH else None


def write_ranked(code: str, ranked: Iterable[str], guesses: set[str]) -> None:
    """The answers are the first of `ranked` that have not been judged unfit."""
    blocked = judged(f"{code}-blocked")
    guesses = (guesses | judged(f"{code}-extra")) - blocked
    unfit = blocked | judged(f"{code}-not-answers")
    _write(
        code, {*[word for word in dict.fromkeys(ranked) if word not in unfit][:ANSWERS]}, guesses
    )


def write_chosen(code: str, forms: Set[str], names: Set[str]) -> None:
    """The answers were chosen one by one. `forms` are properly spelt, and of any length."""
    frequencies, chosen = get_frequency_dict(code), judged(f"{code}-answers")
    extra, blocked = judged(f"{code}-extra"), {tiles(code, w) for w in judged(f"{code}-blocked")}
    if unknown := {w for w in chosen | extra if not tiles(code, w)} | (chosen - forms - extra):
        sys.exit(f"{code}: not in the source, or not five tiles: {' '.join(sorted(unknown))}")

    def preference(word: str) -> tuple[bool, float, bool, bool, str]:
        is_current = "ß" not in word  # where a source has both ß and ss
        return word in chosen, frequencies.get(word.casefold(), 0), word.islower(), is_current, word

    best_last = sorted(forms | extra, key=preference)
    spellings = {row: w for w in best_last if (row := tiles(code, w)) and row not in blocked}
    _report_coverage(code, spellings.keys(), names | judged(f"{code}-not-words", "name"))
    _write(code, {tiles(code, word) or "" for word in chosen}, spellings.keys())
    _save(code, "spellings", [f"{row} {word}" for row, word in spellings.items() if row != word])


def _report_coverage(code: str, guesses: Set[str], names: Set[str]) -> None:
    """Print how many of the uses of five-letter tokens are accepted. A slur counts as refused."""
    accepted, not_words = 0.0, judged(f"{code}-not-words")
    refused: dict[str, float] = {}
    for token, frequency in get_frequency_dict(code).items():
        if (row := tiles(code, token)) in guesses:
            accepted += frequency
        elif row and token not in names:
            refused[token] = frequency
    words = Counter({token: f for token, f in refused.items() if token not in not_words})
    of_words, of_tokens = (accepted / (accepted + sum(r.values())) for r in (words, refused))
    print(f"{code}: accepts {of_words:.2%} of words' uses, {of_tokens:.2%} of all but names'")
    print("  most refused:", *(token for token, _ in words.most_common(_REFUSALS_SHOWN)))
    if of_words < LEAST_COVERAGE:
        sys.exit(f"{code}: that is too few")


def _write(code: str, answers: Set[str], guesses: Set[str]) -> None:
    if len(answers) != ANSWERS or not guesses >= answers:
        sys.exit(f"{code}: {len(answers)} answers, not guessable: {answers - guesses}")
    _save(code, "answers", answers)
    _save(code, "guesses", guesses)
    print(f"{code}: {len(answers)} answers, {len(guesses)} guesses")


def _save(code: str, name: str, lines: Iterable[str]) -> None:
    order = {ord(letter): place + 256 for place, letter in enumerate(languages()[code].alphabet)}
    listed = sorted(lines, key=lambda line: line.translate(order))
    (OUTPUT / code / f"{name}.txt").write_bytes("".join(f"{line}\n" for line in listed).encode())
