"""Looks up all that players read in the Fluent catalogues in data/locales."""

import logging
from collections.abc import Callable
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

from discord import Locale, app_commands
from fluent.runtime import FluentBundle, FluentResource

from bot.engine.words import languages

log = logging.getLogger(__name__)

FALLBACK = "en"

Strings = Callable[..., str]
"""Formats a catalogue message, given its id and its variables."""


@cache
def _bundle(language: str) -> FluentBundle:
    bundle = FluentBundle([language, FALLBACK], use_isolating=False)
    catalogue = files("data") / "locales" / f"{language}.ftl"
    if catalogue.is_file():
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
        if "key" not in string.extras or language == FALLBACK:
            return None
        return strings(language)(string.extras["key"])
