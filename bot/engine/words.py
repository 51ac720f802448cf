"""Loads the languages and their word lists from the folders of data/words."""

import hashlib
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property
from importlib.resources import files

from bot.engine.errors import UnknownWord, WrongLength
from bot.engine.scoring import WORD_LENGTH
from bot.engine.typed import read_letters

_FOLDER = files("data") / "words"
# Those of the first releases, which are still all that some players get unless they choose.
ORIGINAL_LANGUAGES = ("en", "nb")


@dataclass(frozen=True)
class Language:
    """Holds the settings in a language's language.toml."""

    code: str
    name: str
    alphabet: str
    keyboard: list[str]
    discord_locales: list[str]
    example: Mapping[str, list[str]]
    # Substitute letters, each with the letter that it is read as: Norwegian reads ä as æ.
    stand_ins: Mapping[str, str] = field(default_factory=dict)
    wiktionary: str = "en"  # the edition that explains its words


@dataclass(frozen=True, eq=False)
class Words:
    """Holds the word lists of one language. Get one from `load_words`."""

    language: str
    answers: tuple[str, ...] = field(repr=False)
    guesses: frozenset[str] = field(repr=False)
    earlier_version: str | None = field(default=None, repr=False)

    @cached_property
    def version(self) -> str:
        """Return a short hash that changes whenever either list does."""
        if self.earlier_version:
            return self.earlier_version
        lists = f"{' '.join(self.answers)}\n{' '.join(sorted(self.guesses))}"
        return hashlib.sha256(lists.encode()).hexdigest()[:8]

    @cached_property
    def answer_index(self) -> Mapping[str, int]:
        """Map each answer to its index in `answers`."""
        return {word: place for place, word in enumerate(self.answers)}

    def answers_without(self, used: set[str]) -> list[str]:
        left = list(self.answers)  # copying and deleting is several times quicker than filtering
        for place in sorted(
            [self.answer_index[w] for w in self.answer_index.keys() & used], reverse=True
        ):
            del left[place]
        return left

    def read(self, text: str) -> str:
        """Return the dictionary word that `text` stands for, or raise an IllegalMove."""
        language = languages()[self.language]
        word = read_letters(text, language.alphabet, language.stand_ins)
        if len(word) != WORD_LENGTH:
            raise WrongLength(len(word))
        if word not in self.guesses:
            raise UnknownWord(word)
        return word


@cache
def languages() -> Mapping[str, Language]:
    settings = {folder.name: folder / "language.toml" for folder in _FOLDER.iterdir()}
    return {
        code: Language(code, **tomllib.loads(settings[code].read_text("utf-8-sig")))
        for code in sorted(settings)
        if settings[code].is_file()
    }


@cache
def load_words(language: str) -> Words:
    """Return the shipped word lists for a language code such as "en" or "nb"."""
    if language not in languages():
        raise ValueError(f"no words for {language!r}; choose from {', '.join(languages())}")
    answers, guesses = (
        (_FOLDER / language / name).read_text("utf-8-sig").split()
        for name in ("answers.txt", "guesses.txt")
    )
    return Words(language, tuple(answers), frozenset(answers + guesses))


def spelling(language: str, word: str) -> str:
    """Return a word as it is written, with the accents and the capital that its tiles lack."""
    return _spellings(language).get(word, word)


@cache
def _spellings(language: str) -> Mapping[str, str]:
    listed = _FOLDER / language / "spellings.txt"
    pairs = listed.read_text("utf-8-sig").split() if listed.is_file() else []
    return dict(zip(pairs[::2], pairs[1::2], strict=True))


def is_crude(words: Words, word: str) -> bool:
    """Return whether Clean boards refuses a word. It never refuses one that can be hidden."""
    return word in _crude_words(words.language) and word not in words.answer_index


@cache
def _crude_words(language: str) -> frozenset[str]:
    listed = _FOLDER / language / "crude.txt"
    return frozenset(listed.read_text("utf-8-sig").split() if listed.is_file() else ())


@cache
def words_as_of(language: str, version: str) -> Words:
    """Return the word lists for a stored game that began with `version`.

    The answers are that version's, if they were kept. Today's guesses are allowed either way.
    """
    today, earlier = load_words(language), _FOLDER / language / "earlier" / f"{version}.txt"
    if version == today.version or not earlier.is_file():
        return today
    answers = earlier.read_text("utf-8-sig").split()
    return Words(language, tuple(answers), today.guesses.union(answers), version)
