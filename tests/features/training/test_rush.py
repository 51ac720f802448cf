"""Rush, and its clock."""

import json

import pytest

from tests.features.training.test_puzzles import answer
from tests.world import labels, rows, text, told


@pytest.fixture
async def board(w):
    board = await w.show(w.alice, "transwordle rush")
    await w.wait(600)  # the clock waits for Start
    w.hide("light", "brave", "stone", "dream")
    await w.click(w.alice, board, "Start")
    for word in ("crane", "brave"):
        await answer(w, w.alice, board, word)
    return board


async def test_it_ends_by_itself_with_the_score_the_best_and_what_got_away(w, board):
    await answer(w, w.alice, board, "qqqqq")
    assert (rows(board), "not in the dictionary" in text(board)) == (["crane", "brave"], True)
    await w.wait(170)
    await answer(w, w.alice, board, "stone")
    await w.wait(15)
    for fact in ("2 words", "new personal best", "Got away: LIGHT, DREAM"):
        assert fact in text(board)
    shared = (await w.click(w.alice, board, "Share")).response
    assert (shared.ephemeral, "2 words" in text(shared), "STONE" in text(shared)) == (
        False,
        True,
        False,
    )
    assert "already" in told(await w.click(w.alice, board, "Share"))
    await w.click(w.alice, board, "Again")
    await w.click(w.alice, board, "Stop")
    assert "Your best is 2." in text(board)
    assert "**Rush** · best 2" in await w.stats(w.alice)
    assert "🥇 alice · 2" in text(await w.show(w.bob, "leaderboard", by="rush"))
    assert w.sql("SELECT count(*) FROM games") == [(0,)]


@pytest.mark.parametrize(("on_its_way", "score"), [(2, "2 words"), (0, "1 word")])
async def test_a_guess_counts_if_it_was_sent_before_the_end(w, board, on_its_way, score):
    box = await w.click(w.alice, board, "Guess")
    await w.wait(180.5)
    w.system_clock_error = on_its_way  # so it arrives that long after Discord's stamp on it
    await w.alice.submit_modal(box, {"word": "stone"})
    assert score in text(board)


async def test_a_guess_that_is_sent_twice_counts_once(w, board):
    for box in [await w.click(w.alice, board, "Guess") for _ in range(2)]:
        await w.alice.submit_modal(box, {"word": "stone"})
    assert rows(board) == ["crane", "brave", "stone"]


async def test_a_restart_pauses_it_until_the_player_is_back(w, board):
    await w.wait(60)
    await answer(w, w.alice, board, "stone")
    await w.restart(downtime=3600)
    board = await w.show(w.alice, "transwordle rush")
    assert "Paused with 1" in text(board)
    await w.click(w.alice, board, "Guess")  # and the box is dismissed
    await w.wait(600)
    await answer(w, w.alice, board, "fuzzy")
    await w.wait(110)
    assert "Guess" in labels(board)
    await w.wait(20)
    assert "2 words" in text(board)


@pytest.mark.parametrize("fault", ["lag", "gateway"])
async def test_lag_and_an_outage_cost_no_time(w, board, fault):
    core = w.env.bot.core
    if fault == "lag":
        core.scheduler.load.total_lag += 300
    else:
        await w.in_the_bot(w.env.bot.on_shard_disconnect(0))
    await w.wait(300)
    await w.in_the_bot(w.env.bot.on_shard_resumed(0))
    await w.wait(170)
    assert "Guess" in labels(board)
    await w.wait(20)
    assert "1 word" in text(board)


async def test_a_share_that_comes_back_private_is_not_spent(w, board):
    await w.click(w.alice, board, "Stop")
    w.forced_private.add(w.alice.id)
    await w.click(w.alice, board, "Share")
    w.forced_private.clear()
    assert not (await w.click(w.alice, board, "Share")).response.ephemeral


async def test_slash_guess_spends_no_solo_try_meanwhile(w, board):
    solo = await w.solo()
    assert "on its board" in told(await w.slash(w.alice, "guess", word="stone"))
    assert "on its board" in told(await w.slash(w.alice, "transwordle leave"))
    assert rows(solo) == []


async def test_the_export_gives_no_word_away_and_deletion_ends_the_run(w, board):
    assert [run["hidden_words"] for run in json.loads(await w.export(w.alice))["rushes"]] == [None]
    await w.erase(w.alice)
    await w.wait(200)
    await w.click(w.alice, board, "Guess")
    assert w.tables_that_mention(w.alice) == []
