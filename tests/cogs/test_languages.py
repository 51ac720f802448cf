"""Nine languages of words and six of text, and nobody's game changes under them."""

import re

import pytest

from bot.engine.words import languages
from bot.store import suggestions
from tests.features.training.test_puzzles import solutions
from tests.habit import DAY, choose, posts, set_up_morning
from tests.released.test_formats import open_format_7
from tests.world import MISSES, control, labels, rows, text, told

# Discord's locale, the Guess button, and an answer as it is typed, on tiles and properly spelt.
LANGUAGES = {
    "en": ("en-GB", "Guess", "Stone", "stone", "STONE"),
    "nb": ("no", "Gjett", "måned", "måned", "MÅNED"),
    "es": ("es-419", "Adivinar", "árbol", "arbol", "ÁRBOL"),
    "pt": ("pt-BR", "Chutar", "aviao", "aviao", "AVIÃO"),
    "fr": ("fr", "Deviner", "cœur", "coeur", "CŒUR"),
    "de": ("de", "Raten", "Löwe", "loewe", "LÖWE"),
    "nl": ("nl", "Guess", "prĳs", "prijs", "PRIJS"),
    "sv": ("sv-SE", "Guess", "æpple", "äpple", "ÄPPLE"),
    "da": ("da", "Guess", "hjälp", "hjælp", "HJÆLP"),
}


def speaks(w, person, locale):
    w.overrides[person.id] = {"locale": locale}
    return person


def newest_language(w):
    return w.sql("SELECT language FROM games ORDER BY id DESC LIMIT 1")[0][0]


async def choose_own(w, person, code):
    await choose(person, await w.settings(person, "games"), "set-language", code)


async def plays(w, person, *codes):
    panel = await w.settings(person, "games")
    await person.select(panel, list(codes), custom_id=control(panel, "set-ranked-languages"))


@pytest.mark.parametrize("code", languages())
async def test_a_newcomer_plays_a_game_a_puzzle_and_a_duel_in_their_own_language(w, code):
    locale, guess, typed, on_tiles, spelt = LANGUAGES[code]
    speaks(w, w.alice, locale)
    w.hide(on_tiles)
    started = await w.slash(w.alice, "transwordle solo")
    assert (labels(started.response)[0], started.followups) == (guess, [])
    await w.guess(w.alice, started.response, typed)
    assert (rows(started.response), f"**{spelt}**" in text(started.response)) == ([on_tiles], True)
    assert spelt in told(await w.click(w.alice, started.response, fragment="tw:review"))

    puzzle = await w.show(w.alice, "transwordle puzzle", kind="find")
    box = await w.click(w.alice, puzzle, guess)
    await w.alice.submit_modal(box, {"word": solutions(w)[0]})
    assert w.sql("SELECT language, ending FROM puzzles") == [(code, "solved")]

    example = languages()[code].example
    w.hide(example["hidden"][0], on_tiles)
    board = await w.duel()
    await w.guess(w.alice, board, example["guesses"][0])
    await w.guess(w.bob, board, on_tiles)
    assert f"{example['hidden'][0].upper()} → {spelt}" in text(board)


async def test_words_without_a_text_of_their_own_are_played_in_the_readers(w):
    board = await w.duel(speaks(w, w.alice, "no"), language="sv")
    await w.restart()
    await w.guess(w.alice, board, "skola")
    assert (labels(board)[0], rows(board)) == ("Gjett", ["skola"])


async def test_someone_who_had_english_keeps_it_and_is_offered_their_own_once(w):
    await open_format_7(w)
    elsewhere = w.server()
    speaks(w, alice := elsewhere[0].add_member(w.alice.user), "sv-SE")
    first = await w.slash(alice, "transwordle solo", elsewhere[1])
    (offer,) = first.followups
    assert (newest_language(w), labels(offer)) == ("en", ["Yes, for me"])
    await w.restart()
    assert (await w.slash(alice, "transwordle solo", elsewhere[1])).followups == []
    await w.click(alice, offer, "Yes, for me")
    await w.slash(alice, "transwordle daily", elsewhere[1])
    assert newest_language(w) == "sv"


async def test_a_server_that_had_english_keeps_it_until_an_admin_takes_the_offer(w):
    await open_format_7(w)
    newcomer, admin = w.member("newcomer"), speaks(w, w.member("admin", admin=True), "nl")
    await w.solo(speaks(w, newcomer, "da"))
    assert newest_language(w) == "en"
    (offer,) = (await w.slash(admin, "transwordle-admin")).followups
    forged = await w.forge(w.bob, await w.settings(w.bob), "tw:use-language:nl:1")
    assert "Manage Server" in told(forged)
    assert (await w.slash(admin, "transwordle-admin")).followups == []
    await w.click(admin, offer, "For the whole server")
    await w.slash(newcomer, "transwordle daily")
    assert newest_language(w) == "nl"


@pytest.mark.parametrize(
    ("change", "language"),
    [
        ("UPDATE games SET language = 'nb' WHERE kind = 'daily'", "nb"),
        (
            "UPDATE games SET language = 'nb' WHERE id != (SELECT min(id) FROM games WHERE day)",
            "en",
        ),
        ("UPDATE seats SET guild_id = NULL", "nb"),
    ],
)
async def test_an_old_servers_daily_is_in_bokmal_only_if_nobody_had_english(w, change, language):
    await open_format_7(
        w, change, "UPDATE morning_posts SET language = 'nb'", "DELETE FROM weekly_arenas"
    )
    await w.slash(w.member("newcomer"), "transwordle daily")
    assert newest_language(w) == language


async def test_a_servers_daily_is_one_puzzle_and_other_results_are_marked(w):
    await set_up_morning(w, w.member("admin", admin=True), w.channel)
    await choose_own(w, w.bob, "de")
    for person in (speaks(w, w.alice, "no"), w.bob):
        board = await w.show(person, "transwordle daily")
        await w.guess(person, board, "radio")
        if not re.search("wiktionary", text(board)):
            await w.leave(person)
    assert w.sql("SELECT language FROM games ORDER BY id") == [("en",), ("de",)]
    await w.wait(DAY + 9 * 3600)
    assert re.findall(r"/10` .*", text(posts(w)[-1])) == ["/10` alice, bob (DE)"]
    await w.click(w.bob, w.newest_board(), "Play")
    assert newest_language(w) == "en"


async def test_a_channel_can_have_a_language_of_its_own(w):
    french = w.guild.create_text_channel("french")
    panel = await w.admin_page(admin := w.member("admin", admin=True), "games")
    await w.click(admin, panel, "Channel languages")
    await choose(admin, panel, "admin-language-channel", french)
    await choose(admin, panel, "admin-channel-language", "fr")
    assert f"<#{french.id}> · Français" in text(panel)
    await w.restart()
    await choose_own(w, w.carol, "nb")
    for person, channel in ((w.alice, french), (w.bob, w.channel), (w.carol, french)):
        await w.slash(person, "transwordle daily", channel)
    assert w.sql("SELECT language FROM games ORDER BY id") == [("fr",), ("en",), ("nb",)]
    await w.in_the_bot(w.env.bot.http.delete_channel(french.id))
    assert w.sql("SELECT channel_languages FROM servers") == [("",)]


async def test_any_is_english_or_bokmal_until_the_player_says_more(w):
    speaks(w, w.alice, "sv-SE")
    card = await w.show(w.alice, "transwordle ranked", language="any")
    await w.show(w.bob, "transwordle ranked", language="sv")
    await w.wait(60)
    assert (w.sql("SELECT * FROM games"), "English, Norsk (bokmål)" in text(card)) == ([], True)
    await plays(w, w.carol, "sv", "da")
    await w.show(w.carol, "transwordle ranked", language="any")
    await w.wait(5)
    assert w.sql("SELECT language FROM games") == [("sv",)]


async def test_two_who_accept_several_languages_get_one_that_both_play(w):
    for person, codes in ((w.alice, ("en", "fr")), (w.bob, ("de", "fr"))):
        await plays(w, person, *codes)
        await w.show(person, "transwordle ranked", language="any")
    await w.wait(5)
    assert w.sql("SELECT language FROM games") == [("fr",)]


@pytest.mark.parametrize("waiting", ["duel", "transwordle ranked"])
async def test_a_ranked_challenge_accepts_nothing_in_a_language_that_was_not_chosen(w, waiting):
    terms = {"friend": w.bob, "ranked": True} if waiting == "duel" else {}
    await w.show(w.alice, waiting, language="da", **terms)
    await w.slash(w.bob, "duel", friend=w.alice, ranked=True)
    assert w.sql("SELECT * FROM games") == []


async def test_a_channels_language_rates_nobody_who_does_not_play_it(w):
    await w.forge(
        admin := w.member("admin", admin=True),
        await w.admin_page(admin, "games"),
        f"tw:admin-channel-language:{w.channel.id}",
        "fr",
    )
    await plays(w, w.bob, "fr", "en")
    for person in (w.alice, w.bob):
        await w.show(person, "transwordle ranked")
    assert w.sql("SELECT language FROM invites ORDER BY id") == [("en",), ("fr",)]


async def test_a_place_in_the_queue_follows_a_change_of_languages(w):
    await plays(w, w.alice, "en", "de")
    await w.show(w.alice, "transwordle ranked", language="any")
    await plays(w, w.alice, "en")
    await w.show(w.bob, "transwordle ranked", language="de")
    await w.wait(60)
    assert w.sql("SELECT * FROM games") == []


@pytest.mark.parametrize("mode", ["puzzle", "rush", "coop", "ranked", "race", "practice", "daily"])
async def test_the_offer_comes_with_whatever_is_played_first(w, mode):
    await open_format_7(w)
    newcomer, channel = speaks(w, w.member("newcomer"), "nl"), w.guild.create_text_channel("new")
    (offer,) = (await w.slash(newcomer, f"transwordle {mode}", channel)).followups
    assert "rather play in Nederlands" in text(offer)


async def test_a_wrong_length_names_the_letters_that_take_two_tiles(w):
    await w.solo(language="de")
    assert "ö = oe" in told(await w.slash(w.alice, "guess", word="Größe"))


async def test_one_person_can_suggest_twenty_words_a_day(w):
    panel = await w.settings(w.alice)
    for word in ("qwert", "QWERT", *(f"zzzz{letter}" for letter in "abcdefghijklmnopqrst")):
        answer = await w.forge(w.alice, panel, f"tw:suggest:en:{word}")
    assert "20 words a day" in told(answer)
    assert w.sql("SELECT count(*), max(times) FROM suggestions") == [(20, 1)]


async def test_an_unknown_word_can_be_suggested_and_counts_once_for_each_person(w):
    for person in (w.alice, w.bob):
        refusal = (await w.guess(person, await w.solo(person), "Qwert")).response
        for _ in range(2):
            assert "Thank you" in told(await w.click(person, refusal, "Suggest this word"))
    assert w.sql("SELECT * FROM suggestions") == [("en", "qwert", 2)]
    for forged in ("en:@everyone", "xx:qwert", f"en:{MISSES[0]}"):
        await w.forge(w.alice, await w.settings(w.alice), f"tw:suggest:{forged}")
    assert suggestions.most_wanted(w.path) == [("en", "qwert", 2)]


async def test_new_suggestions_push_out_the_least_wanted(w, monkeypatch):
    monkeypatch.setattr(suggestions, "MOST_KEPT", 2)
    panel = await w.settings(w.alice)
    await w.forge(w.bob, await w.settings(w.bob), "tw:suggest:en:aaaaa")
    for word in ("aaaaa", "bbbbb", "ccccc"):
        await w.forge(w.alice, panel, f"tw:suggest:en:{word}")
    assert suggestions.most_wanted(w.path) == [("en", "aaaaa", 2), ("en", "ccccc", 1)]


async def test_a_puzzle_offers_to_suggest_a_word_too(w):
    puzzle = await w.show(w.alice, "transwordle puzzle")
    await w.alice.submit_modal(await w.click(w.alice, puzzle, "Guess"), {"word": "qwert"})
    await w.click(w.alice, puzzle, "Suggest this word")
    assert w.sql("SELECT word FROM suggestions") == [("qwert",)]
