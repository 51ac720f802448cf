"""Rebuild the word lists under data/words from openly licensed packages: `make words`.

Needs apt-get, dpkg and npm to fetch the sources. The same sources give the same bytes.
"""

import argparse
import gzip
import json
import re
import subprocess
import sys
import tarfile
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from wordfreq import zipf_frequency

from bot.engine.words import Words, languages, load_words

ANSWERS = 1088
JUDGED = Path(__file__).with_name("words")
OUTPUT = Path(__file__).parents[1] / "data" / "words"
DEBIAN = ("scowl=2020.12.07-2", "wordnet-base=1:3.0-37")
NPM = "word-list@4.1.0"
PYPI = "spacy-lookups-data==1.0.5"


def fetch(sources: Path) -> None:
    def run(*command: str | Path) -> None:
        subprocess.run(command, cwd=sources, check=True)

    sources.mkdir(parents=True)
    run("apt-get", "download", *DEBIAN)
    for package in sources.glob("*.deb"):
        run("dpkg", "-x", package.name, "debian")
    run("npm", "pack", NPM)
    with tarfile.open(next(sources.glob("word-list-*.tgz"))) as archive:
        archive.extractall(sources / "npm", filter="data")
    run(sys.executable, "-m", "pip", "install", "--no-deps", "--target", "pypi", PYPI)


def judged(name: str) -> set[str]:
    """The words in a file of `reason: word word ...` lines."""
    lines = (JUDGED / f"{name}.txt").read_text("utf-8").splitlines()
    return {word for line in lines if line[0] != "#" for word in line.split(":")[1].split()}


def without_accents(word: str) -> str:
    # Decomposing å would turn it into a.
    letters = unicodedata.normalize("NFC", word)
    return "".join(c if c == "å" else unicodedata.normalize("NFD", c)[0] for c in letters)


def write(language: str, ranked: Iterable[str], guesses: set[str]) -> None:
    blocked = judged(f"{language}-blocked")
    guesses = (guesses | judged(f"{language}-extra")) - blocked
    unfit = blocked | judged(f"{language}-not-answers")
    answers = [word for word in dict.fromkeys(ranked) if word not in unfit][:ANSWERS]
    if len(answers) != ANSWERS or not guesses.issuperset(answers):
        sys.exit(f"{language}: {len(answers)} answers, not guessable: {set(answers) - guesses}")
    alphabetical = str.maketrans("æøå", "{|}")
    for name, words in (("answers", answers), ("guesses", guesses)):
        lines = sorted(words, key=lambda word: word.translate(alphabetical))
        (OUTPUT / language / f"{name}.txt").write_bytes("".join(f"{w}\n" for w in lines).encode())
    print(f"{language}: {len(answers)} answers, {len(guesses)} guesses")


def english(sources: Path) -> None:
    five = re.compile("[a-z]{5}").fullmatch
    share = sources / "debian/usr/share"
    size: dict[str, int] = {}  # SCOWL's measure of rarity, for American spellings
    guesses = set(filter(five, (sources / "npm/package/words.txt").read_text("utf-8").split()))
    for path in (share / "dict/scowl").glob("*-words.*"):
        words, level = path.read_text("utf-8").split(), int(path.suffix[1:])
        if level <= 80:
            guesses.update(filter(five, map(without_accents, words)))
        if path.stem in {"english-words", "american-words"}:
            size.update({word: min(level, size.get(word, level)) for word in words})

    def wordnet(name: str) -> list[list[str]]:
        lines = (share / "wordnet" / name).read_text("utf-8").splitlines()
        return [line.split() for line in lines if line[0] != " "]

    parts = ("noun", "verb", "adj", "adv")
    lemmas = {part: {entry[0] for entry in wordnet(f"index.{part}")} for part in parts}
    irregular = {e[0] for part in parts for e in wordnet(f"{part}.exc") if e[0] not in e[1:]}
    verbs = lemmas["verb"]

    def inflected(word: str) -> bool:
        if word in irregular:
            return True
        if word.endswith("ing"):
            return word not in verbs and bool({word[:-3], word[:-3] + "e"} & verbs)
        if word.endswith("s"):
            return not word.endswith("ss") and size.get(word[:-1], 99) <= 50
        return word.endswith("ed") and not word.endswith("eed")

    known = set().union(*lemmas.values())
    pool = [w for w in known if five(w) and size.get(w, 99) <= 35 and not inflected(w)]
    write("en", sorted(pool, key=lambda word: (-zipf_frequency(word, "en"), word)), guesses)


def bokmal(sources: Path) -> None:
    five = re.compile("[a-zæøå]{5}").fullmatch
    folder = sources / "pypi/spacy_lookups_data/data"
    table, lookup = (
        json.loads(gzip.decompress((folder / f"nb_lemma_{name}.json.gz").read_bytes()))
        for name in ("exc", "lookup")
    )
    forms: defaultdict[str, set[str]] = defaultdict(set)
    parts: defaultdict[str, set[str]] = defaultdict(set)
    for part, entries in table.items():
        for form, lemmas in entries.items():
            for lemma in lemmas:
                forms[lemma].add(form)
                parts[lemma].add(part)
    everything = set(lookup).union(forms, *forms.values())

    def frequency(word: str) -> float:
        return float(zipf_frequency(word, "nb"))

    def inflected(word: str) -> bool:
        lemmas = {lemma for entries in table.values() for lemma in entries.get(word, [])}
        if lemmas - {word, word + "e"}:  # an imperative (hjelp < hjelpe) is no inflection here
            return True
        # The table keeps one lemma per form and part of speech, so check the endings too.
        return word.endswith(("er", "en", "et", "es")) and any(
            parts[stem] & {"noun", "verb"} and frequency(stem) >= frequency(word) - 0.5
            for stem in (word[:-2], word[:-2] + "e")
        )

    def commonness(word: str) -> float:
        def native(form: str, margin: float) -> bool:
            return bool(zipf_frequency(form, "en") < frequency(form) - margin)

        if "adv" in parts[word] and native(word, 1):
            return frequency(word)
        # A real word's longer forms are used too; those of a name or an English word are not.
        longer = [frequency(f) for f in forms[word] - {word} if f.isalpha() and native(f, 0.5)]
        return round(min(frequency(word), max(longer, default=0) + 1), 2)

    pool = [word for word in forms if five(word) and not inflected(word)]
    ranked = sorted(judged("nb-answers-added")) + sorted(pool, key=lambda w: (-commonness(w), w))
    write("nb", ranked, set(filter(five, map(without_accents, everything))))


def keep_if_changed(before: Words) -> None:
    """Stored games, and a daily puzzle that has begun, go on with the answers that they had."""
    load_words.cache_clear()
    if load_words(before.language).version != before.version:
        earlier = OUTPUT / before.language / "earlier"
        earlier.mkdir(exist_ok=True)
        (earlier / f"{before.version}.txt").write_text("\n".join(before.answers) + "\n", "utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sources", type=Path, help="where the sources are, or are to be fetched")
    sources = parser.parse_args().sources.resolve()
    if not sources.exists():
        fetch(sources)
    before = [load_words(code) for code in languages()]
    english(sources)
    bokmal(sources)
    for words in before:
        keep_if_changed(words)


if __name__ == "__main__":
    main()
