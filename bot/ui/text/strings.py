"""All that players read, from the Fluent catalogues in data/locales."""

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
"""Call it with a message's id and the message's variables."""


@cache
def _bundle(language: str) -> FluentBundle:
    bundle = FluentBundle([language, FALLBACK], use_isolating=False)
    catalogue = files("data") / "locales" / f"{language}.ftl"
    if catalogue.is_file():
        bundle.add_resource(FluentResource(catalogue.read_text("utf-8-sig")))
    return bundle


@cache
def strings(language: str) -> Strings:
    """What a language's catalogue lacks is said in English."""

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
def language_of(locale: Locale) -> str:
    matching = (code for code, lang in languages().items() if locale.value in lang.discord_locales)
    return next(matching, FALLBACK)


def translated(key: str) -> app_commands.locale_str:
    """A description or choice that Discord shows in each reader's language."""
    return app_commands.locale_str(strings(FALLBACK)(key), key=key)


class Translator(app_commands.Translator):
    async def translate(
        self,
        string: app_commands.locale_str,
        locale: Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        language = language_of(locale)
        if "key" not in string.extras or language == FALLBACK:
            return None
        return strings(language)(string.extras["key"])
