import asyncio
import json

import pytest

from bot.store import games
from tests.world import MISSES, labels, rows, text, told


async def test_a_won_game(w):
    w.hide("light", "brave", "stone")
    board = await w.solo()
    assert labels(board) == ["Guess", "Give up", "Learn to play"]
    await w.guess(w.alice, board, "crane")
    await w.guess(w.alice, board, "Moist.")
    assert "⬛⬛⬛🟩🟩 `C R✧A✧N✦E `\n⬛🟨⬛🟨🟨 `M O I S T `" in text(board)
    assert "🟩 `E N`\n🟨 `O S T`\n⬛ `A C I M R`\nNot tried `B D F" in text(board)
    await w.guess(w.alice, board, "stone")
    assert "Solved in 3 of 10" in text(board)
    meaning = "[Meaning](<https://en.wiktionary.org/wiki/stone>)"
    assert f"The word was **STONE**. {meaning}\n-# Trail: LIGHT → BRAVE → STONE" in text(board)
    assert labels(board) == ["Play again", "Review", "Share"]
    assert len(w.messages()) == 1


async def test_a_lost_game_and_playing_again(w):
    board = await w.solo()
    for word in MISSES[:10]:
        await w.guess(w.alice, board, word)
    assert rows(board) == MISSES[:10]
    assert "Out of tries" in text(board)
    assert text(board).count("→") == 9
    again = (await w.click(w.alice, board, "Play again")).response
    assert "try 1 of 10" in text(again)
    assert "Out of tries" in text(board)


async def test_a_guess_costs_one_call_and_gives_no_hidden_word_away(w, caplog):
    w.hide("light", "brave")
    board = await w.solo()
    modal = await w.click(w.alice, board, "Guess")
    before = len(w.env.http_requests)
    await w.alice.submit_modal(modal, {"word": "crane"})
    assert len(w.env.http_requests) == before + 1
    sent = json.dumps([request.json for request in w.env.http_requests]) + caplog.text
    assert "light" not in sent.lower()
    assert "brave" not in sent.lower()


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("cran", "that had 4"),
        ("cr4ne", "“4” is not a letter"),
        ("qqqqq", "QQQQQ is not in the dictionary"),
        ("@everyone", "“@\u200b” is not a letter"),
        ("a');DROP TABLE games", "is not a letter"),
    ],
)
async def test_r9_r15_bad_input_is_named_in_private_and_costs_nothing(w, typed, reason):
    w.hide("light", "brave", "stone")
    board = await w.solo()
    await w.guess(w.alice, board, "crane")
    await w.guess(w.alice, board, "moist")
    before = text(board)
    assert reason in told(await w.guess(w.alice, board, typed))
    assert reason in told(await w.slash(w.alice, "guess", word=typed))
    assert text(board) == before


async def test_the_modal_shows_the_rows_and_has_room_for_untidy_typing(w):
    board = await w.solo()
    await w.guess(w.alice, board, '  " a a h e d . "  ')
    shown, box = (await w.click(w.alice, board, "Guess")).modal["components"]
    assert "`A A H E D `" in shown["content"]
    assert box["component"]["max_length"] >= 30


async def test_nothing_is_kept_of_a_dismissed_modal_or_a_posted_board(w):
    await w.click(w.alice, await w.solo(), "Guess")
    kept = w.env.bot._connection._view_store
    assert (kept._modals, kept._views) == ({}, {})


async def test_the_modal_opens_without_rows_when_the_game_is_slow_to_load(w, monkeypatch):
    board = await w.solo()
    await w.guess(w.alice, board, MISSES[0])
    await w.wait(3600)  # by now the game has left memory
    database = w.env.bot.database
    read = database.read

    async def slow(job, *args):
        await asyncio.sleep(4 if job is games.load else 0)
        return await read(job, *args)

    with monkeypatch.context() as patch:
        patch.setattr(database, "read", slow)
        modal = await w.click(w.alice, board, "Guess")
    assert len(modal.modal["components"]) == 1
    await w.alice.submit_modal(modal, {"word": MISSES[1]})
    assert rows(board) == MISSES[:2]


async def test_a_doubled_submit_counts_once(w):
    board = await w.solo()
    modals = [await w.click(w.alice, board, "Guess") for _ in range(2)]
    _, second = await w.together(*(w.alice.submit_modal(m, {"word": MISSES[0]}) for m in modals))
    assert rows(board) == MISSES[:1]
    assert "played already" in told(second)


async def test_two_starts_at_once_make_one_game_and_one_board(w):
    await w.together(*(w.alice.slash(w.channel, "transwordle solo") for _ in range(2)))
    assert w.sql("SELECT count(*) FROM games") == [(1,)]
    assert len(w.messages()) == 1


async def test_the_command_brings_the_unfinished_game_to_the_bottom(w):
    await w.guess(w.alice, await w.solo(), MISSES[0])
    result = await w.slash(w.alice, "transwordle solo", language="nb")
    assert rows(result.response) == MISSES[:1]
    assert "unfinished game in English" in told(result)
    assert [m.id for m in w.messages()] == [result.response.id]


async def test_a_guess_on_an_old_copy_of_the_board_shows_on_both(w):
    old = await w.solo(private=True)
    await w.wait(16 * 60)  # too old to be deleted
    new = await w.solo()
    await w.guess(w.alice, old, MISSES[0])
    assert new.ephemeral
    assert rows(old) == rows(new) == MISSES[:1]


async def test_spectators_are_told_so_and_games_share_a_channel(w):
    hers, his = await w.solo(w.alice), await w.solo(w.bob)
    for label in ("Guess", "Give up"):
        assert "someone else's game" in told(await w.click(w.bob, hers, label))
    await w.guess(w.bob, his, MISSES[0])
    assert (rows(hers), rows(his)) == ([], MISSES[:1])


async def test_giving_up_asks_first(w):
    w.hide("light", "brave")
    board = await w.solo()
    await w.guess(w.alice, board, "crane")
    question = await w.click(w.alice, board, "Give up")
    assert "counts as a loss" in told(question)
    await w.click(w.alice, question.response, "Cancel")
    assert "Guess" in labels(board)
    await w.leave(w.alice)
    assert "Gave up" in text(board)
    assert "LIGHT → BRAVE" in text(board)
    assert "no game going" in told(await w.slash(w.alice, "transwordle leave"))
    assert "no game going" in told(await w.slash(w.alice, "guess", word="crane"))


async def test_buttons_and_open_modals_survive_a_restart(w):
    w.hide("light", "brave", "stone")
    board = await w.solo()
    await w.guess(w.alice, board, "crane")
    modal = await w.click(w.alice, board, "Guess")
    await w.restart()
    await w.alice.submit_modal(modal, {"word": "moist"})
    assert "`C R✧A✧N✦E `" in text(board)
    await w.guess(w.alice, board, "stone")
    assert "Solved in 3" in text(board)


async def test_a_game_is_resumed_a_week_later(w):
    board = await w.solo()
    await w.guess(w.alice, board, MISSES[0])
    await w.wait(7 * 86_400)
    assert w.env.bot.core.matches.cache.alive() == []
    assert w.sql("SELECT token FROM messages") == [(None,)]
    await w.slash(w.alice, "guess", word=MISSES[1])
    await w.guess(w.alice, board, MISSES[2])
    assert rows(board) == MISSES[:3]


async def test_a_norwegian_board_with_english_private_replies(w):
    w.hide("fjell", "blåse")
    board = await w.solo(language="nb")
    assert labels(board) == ["Gjett", "Gi opp", "Lær å spille"]
    assert "not in the dictionary" in told(await w.guess(w.alice, board, "qqqqq"))
    await w.guess(w.alice, board, "ström")
    assert "Z Æ Å`" in text(board)
    await w.guess(w.alice, board, "bla\u030ase")
    assert "Løst på 2 av 10" in text(board)


async def test_an_unknown_button_is_answered(w):
    assert "do not know that button" in told(await w.forge(w.alice, await w.solo(), "tw:future:1"))


async def test_giving_up_for_free_is_asked_again_once_it_has_a_price(w):
    board = await w.solo()
    question = (await w.click(w.alice, board, "Give up")).response
    assert "will not count" in text(question)
    await w.guess(w.alice, board, MISSES[0])
    assert "counts as a loss" in told(await w.click(w.alice, question, "Give up"))
    assert "Guess" in labels(board)
