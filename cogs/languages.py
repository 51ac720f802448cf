"""Handles the offer of a player's own language, channels' languages, and suggested words."""

from cachetools import TTLCache

from bot.client import Transwordle
from bot.cog import Cog, action, require_offered, require_server_manager
from bot.core.match import Match
from bot.core.refusal import Refused
from bot.engine import IllegalMove, UnknownWord, load_words
from bot.engine.words import languages
from bot.store import suggestions
from bot.store.records import DAY_SECONDS
from bot.ui import actions
from bot.ui.interaction.reply import Reply
from bot.ui.views.components import note
from bot.ui.views.languages import channel_languages_page, language_offer

_SUGGESTIONS_A_DAY = 20  # that count for one person, or they could push out everyone else's
_MOST_REMEMBERED = 10_000  # people


async def mention_other_language(cog: Cog, reply: Reply, match: Match, asked: str | None) -> None:
    """Tell the player if a game that was brought back is not in the language they chose."""
    wish = reply.place.chosen_language(await cog.caller(reply), asked)
    if wish and wish != match.language:
        await reply.say("other-language", language=languages()[match.language].name)


async def offer_own_language(
    cog: Cog, reply: Reply, asked: str | None, given: str | None = None
) -> None:
    """Offer someone their Discord language, once, if they get other words that nobody chose."""
    player, place = await cog.caller(reply), reply.place
    if player.preferences.was_offered_language or place.chosen_language(player, asked) or asked:
        return
    if (given := given or place.language_for(player, None)) != reply.language:
        await cog.bot.core.accounts.note_language_offered(player)
        await reply.send(view=language_offer(reply.t, given, reply.language, False), private=True)


async def offer_servers_language(cog: Cog, reply: Reply) -> None:
    """Offer a server its admin's Discord language, once, if no language has been chosen."""
    server, given = reply.place.server, reply.place.puzzle_language(await cog.caller(reply))
    if not (server.language or server.was_offered_language or given == reply.language):
        await cog.bot.core.servers.change(require_server_manager(reply), was_offered_language=True)
        await reply.send(view=language_offer(reply.t, given, reply.language, True), private=True)


class LanguagesCog(Cog):
    def __init__(self, bot: Transwordle) -> None:
        super().__init__(bot)
        self.servers, self.accounts = bot.core.servers, bot.core.accounts
        self._suggested: TTLCache[int, set[tuple[str, str]]] = TTLCache(
            _MOST_REMEMBERED, DAY_SECONDS, bot.scheduler.monotonic
        )

    @action(actions.UseLanguage)
    async def use(self, reply: Reply, chosen: actions.UseLanguage) -> None:
        code = require_offered(chosen.language, languages())
        if chosen.for_server:
            await self.servers.change(require_server_manager(reply), language=code)
        else:
            await self.accounts.set_preferences(await self.caller(reply), language=code)
        key = "offer-taken-server" if chosen.for_server else "offer-taken"
        await reply.update(note(reply.t(key, language=languages()[code].name)))

    @action(actions.PickLanguageChannel)
    async def pick_channel(self, reply: Reply, _: actions.PickLanguageChannel) -> None:
        await self._show_channel(reply, reply.chosen_number)

    @action(actions.SetChannelLanguage)
    async def set_for_channel(self, reply: Reply, chosen: actions.SetChannelLanguage) -> None:
        guild_id = require_server_manager(reply)
        await self.servers.set_channel_language(guild_id, chosen.channel_id, reply.chosen_language)
        await self._show_channel(reply, chosen.channel_id)

    async def _show_channel(self, reply: Reply, channel_id: int | None) -> None:
        server = self.servers[require_server_manager(reply)]
        await reply.update(channel_languages_page(reply.t, server, channel_id))

    @action(actions.SuggestWord)
    async def suggest(self, reply: Reply, suggested: actions.SuggestWord) -> None:
        words = load_words(require_offered(suggested.language, languages()))
        try:
            words.read(suggested.word)
        except UnknownWord as unknown:
            own, entry = (
                self._suggested.setdefault(reply.user_id, set()),
                (words.language, unknown.word),
            )
            if entry not in own:
                if len(own) >= _SUGGESTIONS_A_DAY:
                    raise Refused("suggestion-limit", most=_SUGGESTIONS_A_DAY) from None
                own.add(entry)
                await self.bot.database.write(suggestions.add, *entry)
            await reply.say("suggestion-counted")
        except IllegalMove:
            raise Refused("unknown-button") from None
        else:
            await reply.say("suggestion-known")


async def setup(bot: Transwordle) -> None:
    await bot.add_cog(LanguagesCog(bot))
