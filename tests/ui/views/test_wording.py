"""What the screen says is true, and every dead end has a way on."""

import json

import discord
import pytest
from simcord.backend.models import Overwrite
from simcord.components import walk_components

from bot.features.duels import practice
from tests.habit import remind
from tests.world import MISSES, THINKING, labels, text, told

STARTERS = {
    "Play solo": "try 1 of 10",
    "Daily puzzle": "Daily #1",
    "Duel": "challenges anyone",
    "Ranked": "looking for a ranked opponent",
    "Practice": "Practice · Medium",
}


@pytest.mark.parametrize(("label", "started"), STARTERS.items())
async def test_help_starts_each_mode_as_its_command_would(w, label, started):
    result = await w.click(w.alice, await w.show(w.alice, "transwordle help"), label)
    assert (started in text(result.response), result.ephemeral) == (True, label == "Daily puzzle")


async def test_help_covers_what_a_newcomer_needs(w):
    page = await w.show(w.alice, "transwordle help")
    said = text(page)
    await w.click(w.alice, page, "More")
    said += text(page)
    for fact in ("`/guess`", "/transwordle leave", "American", "screen-reader"):
        assert fact in said


async def test_dead_ends_have_the_buttons_too(w):
    queued = await w.show(w.bob, "transwordle ranked")
    await w.wait(300)
    assert labels(queued) == [*STARTERS, "Notify me"]
    for command in ("transwordle leave", "leaderboard", "transwordle stats"):
        assert set(STARTERS) <= set(labels(await w.show(w.alice, command)))


async def test_the_bot_welcomes_a_server_once_where_it_may(w):
    backend = w.env.backend
    await w.wait(600)
    guild, closed = w.server()
    opened = guild.create_text_channel("open")
    no_posting = discord.Permissions(send_messages=True).value
    backend.channels[closed.id].overwrites = [Overwrite(backend.bot_user.id, 1, 0, no_posting)]
    await w.announce_join(guild)
    await w.wait(600)
    await w.restart()
    (welcome,) = w.messages(opened)
    assert "Transwordle is here" in text(welcome)
    assert labels(welcome) == ["Learn to play", *STARTERS, "Set up the morning post"]
    assert w.messages(closed) == w.messages() == []


async def test_a_daily_result_says_that_it_is_done_and_leaves_a_public_game_public(w):
    await w.guess(w.alice, await w.solo(), MISSES[0])
    await remind(w, w.alice, 9)
    daily = await w.show(w.alice, "transwordle daily")
    for word in MISSES[:10]:
        await w.guess(w.alice, daily, word)
    assert "Done for today" in text(daily)
    assert not (await w.click(w.alice, daily, "Play solo")).ephemeral
    assert not (await w.forge(w.alice, daily, "tw:solo:en")).ephemeral  # as the release posted it


async def test_a_question_about_giving_up_names_its_game(w):
    games = {
        "your solo game in Norsk": await w.solo(language="nb"),
        "Daily #1 in English": await w.show(w.alice, "transwordle daily"),
        "the ranked duel against bob": await w.duel(ranked=True),
    }
    for name, board in games.items():
        assert name in told(await w.click(w.alice, board, fragment="tw:leave"))


async def test_only_a_practice_duel_that_was_won_is_green(w, monkeypatch):
    monkeypatch.setattr(practice, "choose", lambda *_: "stone")
    colours = []
    for w.dice.first in (0, 1):
        w.hide("stone")
        board = await w.show(w.alice, "transwordle practice")
        await (w.wait(THINKING) if w.dice.first else w.guess(w.alice, board, "stone"))
        colours.append(next(walk_components(board.components))["accent_color"])
    assert colours == [0x3F9B4B, 0x787C84]


async def test_a_reviews_summary_agrees_with_its_pages(w):
    w.hide("light", "brave")
    board = await w.solo()
    await w.guess(w.alice, board, MISSES[0])
    await w.guess(w.alice, board, "brave")
    page = (await w.click(w.alice, board, "Review")).response
    assert "It is never the hidden word" in text(page)
    await w.click(w.alice, page, "»")
    assert "2 of 2 guesses fitted. Of those that fitted, 1 is not a possible answer." in text(page)


async def test_stats_leave_out_what_was_never_played(w):
    await w.win(w.alice, w.bob, ranked=False)
    card = await w.stats(w.carol, player=w.alice)
    assert card == "### Stats for alice\n**Friendly** · 1 won, 0 lost"


async def test_a_language_setting_that_differs_from_the_open_game_is_pointed_out(w):
    await w.solo()
    panel = await w.settings(w.alice, "games")
    await w.alice.select(panel, ["nb"], custom_id="tw:set-language")
    assert "stays in English" in text(panel)
    assert "unfinished game in English" in told(await w.slash(w.alice, "transwordle solo"))


async def test_a_share_in_another_language_asks_first(w):
    daily = await w.show(w.bob, "transwordle daily", language="nb")
    await w.guess(w.bob, daily, "årets")
    await w.leave(w.bob)
    post = (await w.click(w.bob, daily, fragment="tw:share")).response
    question = await w.click(w.alice, post, fragment="tw:daily")
    assert "puzzle in Norsk (bokmål), and you usually play in English" in told(question)
    assert w.sql("SELECT * FROM seats WHERE player_id = ?", w.alice.id) == []
    chosen = await w.click(w.alice, question.response, "Puzzle in Norsk (bokmål)")
    assert "Gjett" in labels(chosen.response)


async def test_a_daily_left_before_the_first_guess_costs_nothing_and_gives_nothing_away(w):
    # A fixed puzzle, whose word is not one that the bot's own texts use.
    w.sql("UPDATE meta SET value = ? WHERE key = 'daily_secret'", bytes(range(32)).hex())
    await w.restart()
    await w.show(w.alice, "transwordle daily")
    question = await w.show(w.alice, "transwordle leave")
    assert "will not count" in text(question)
    await w.click(w.alice, question, "Give up")
    panel = await w.show(w.alice, "transwordle privacy")
    (file,) = (await w.click(w.alice, panel, "Export my data")).response.attachments
    ((word,),) = w.sql("SELECT trail FROM games")
    assert word not in (json.dumps(w.bodies()) + (await file.read()).decode()).lower()
    await w.guess(w.alice, await w.show(w.alice, "transwordle daily"), word)
    assert "**Daily** · 1 played · 1 won\nDaily streak 🔥 1" in await w.stats(w.alice)
    assert w.sql("SELECT guesses, players FROM daily_tallies") == [(1, 1)]
