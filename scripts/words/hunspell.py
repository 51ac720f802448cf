"""Expands a Hunspell dictionary into its short forms."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from spylls.hunspell import Dictionary
from wordfreq import get_frequency_dict

_LENGTHS = range(3, 6)  # a letter such as œ takes two tiles
_LONGEST_STEM = 10  # from which a suffix can strip enough


def short_forms(path: Path, code: str) -> set[str]:
    """Return the forms that the dictionary accepts. They are saved, since this takes minutes."""
    saved = path.with_suffix(".forms")
    if not saved.exists():
        dictionary = Dictionary.from_files(str(path))
        entries = [word for word in dictionary.dic.words if len(word.stem) <= _LONGEST_STEM]
        forms = {form for word in entries for form in _affixed(dictionary.aff, word)}
        forms.update(get_frequency_dict(code))  # which finds its compounds
        short = (form for form in forms if len(form) in _LENGTHS and form.isalpha())
        saved.write_text("\n".join(sorted(filter(dictionary.lookup, short))), "utf-8")
    return set(saved.read_text("utf-8").split())


def _affixed(aff: Any, word: Any) -> Iterator[str]:
    """Yield a stem with up to two suffixes and a prefix. Some of these are no words."""

    def suffixed(stem: str, flags: set[str]) -> list[tuple[str, set[str]]]:
        return [
            (stem.removesuffix(suffix.strip) + suffix.add, suffix.flags)
            for flag in flags
            for suffix in aff.SFX.get(flag, ())
            if len(stem) - len(suffix.strip) + len(suffix.add) < _LENGTHS.stop
            and stem.endswith(suffix.strip)
            and suffix.cond_regexp.search(stem)
        ]

    once = suffixed(word.stem, word.flags)
    twice = [form for stem, flags in once for form in suffixed(stem, flags)]
    for form, flags in [(word.stem, set[str]()), *once, *twice]:
        yield form
        for flag in (word.flags | flags) if len(form) < _LENGTHS.stop else ():
            yield from (p.add + form.removeprefix(p.strip) for p in aff.PFX.get(flag, ()))
