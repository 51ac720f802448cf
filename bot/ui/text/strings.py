"""Looks up all that players read in the Fluent catalogues in data/locales."""

import logging
from collections.abc import Callable
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

from babel.dates import format_skeleton, get_day_names
from discord import Locale, app_commands
from fluent.runtime import FluentBundle, FluentResource

from bot.engine.words import languages

log = logging.getLogger(__name__)

FALLBACK = "en"

Strings = Callable[..., str]
"""Formats a catalogue message, given its id and its variables."""


CATALOGUES = files("data") / "locales"


@cache
def has_catalogue(language: str) -> bool:
    return (CATALOGUES / f"{language}.ftl").is_file()


@cache
def _bundle(language: str) -> FluentBundle:
    locale = language if has_catalogue(language) else FALLBACK
    dates: dict[str, Any] = {
        "MONTH": lambda date: format_skeleton("yMMMM", date, locale=locale),
        "WEEKDAY": lambda day: get_day_names(context="stand-alone", locale=locale)[
            day
        ].capitalize(),
    }
    bundle = FluentBundle([locale], functions=dates, use_isolating=False)
    if has_catalogue(language):
        catalogue = CATALOGUES / f"{language}.ftl"
        bundle.add_resource(FluentResource(catalogue.read_text("utf-8-sig")))
    return bundle


@cache
def strings(language: str) -> Strings:
    """Return the function that formats a language's messages, with English as the fallback."""

    @lru_cache(maxsize=1024)  # formatting is slow, and boards repeat themselves
    def text(key: str, /, **variables: Any) -> str:
        bundle = _bundle(language if _bundle(language).has_message(key) else FALLBACK)
        pattern = bundle.get_message(key).value
        assert pattern is not None
        formatted, errors = bundle.format_pattern(pattern, variables)
        if errors:
            log.error("The %s message %s is faulty: %s", language, key, errors)
        return str(formatted)

    return text


def strings_for(words_language: str, readers_language: str | None) -> Strings:
    """Return the text for a game: in its words' language, or if there is none, in its reader's."""
    return strings(
        words_language if has_catalogue(words_language) else readers_language or FALLBACK
    )


@cache
def language_of(locale: str) -> str:
    """Return the language code for a Discord locale, with English as the fallback."""
    matching = (code for code, lang in languages().items() if locale in lang.discord_locales)
    return next(matching, FALLBACK)


def translated(key: str) -> app_commands.locale_str:
    """Return a description or choice that Discord shows in each reader's language."""
    return app_commands.locale_str(strings(FALLBACK)(key), key=key)


class Translator(app_commands.Translator):
    """Gives discord.py the translations of the strings that `translated` made."""

    async def translate(
        self,
        string: app_commands.locale_str,
        locale: Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        language = language_of(locale.value)
        if "key" not in string.extras or language == FALLBACK or not has_catalogue(language):
            return None
        return strings(language)(string.extras["key"])
