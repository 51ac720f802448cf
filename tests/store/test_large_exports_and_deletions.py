"""Exports, deletions and resets that are too large for one transaction."""

import gzip
import json
from itertools import count

import pytest

from bot.store import erasure, standings
from tests.world import MISSES, text, told

GAMES = 450


async def with_a_long_past(w):
    """Alice has won one duel for real, which the copies are made from."""
    await w.win(w.alice, w.bob)
    counting = f"SELECT 1 UNION SELECT n + 1 FROM c WHERE n < {GAMES}"
    numbers = f"(WITH RECURSIVE c(n) AS ({counting}) SELECT n FROM c)"
    w.sql(
        "INSERT INTO games (id, kind, language, words_version, first, moves, trail, termination,"
        " winner, started_at, moved_at) SELECT n, kind, language, words_version, first, moves,"
        f" trail, termination, winner, n, n FROM games, {numbers}"
    )
    w.sql(
        "INSERT INTO seats (player_id, game_id, side, kind, opponent_id, result, guesses)"
        f" SELECT player_id, n, side, kind, opponent_id, result, guesses FROM seats, {numbers}"
    )
    w.sql(f"INSERT INTO players (id, name) SELECT n, 'p' FROM {numbers}")
    w.sql(f"INSERT INTO standings SELECT 'all', ?, n, 9, 0, 1000 FROM {numbers}", w.guild.id)


def break_the_second_slice(w, module, name):
    real, calls = getattr(module, name), count()

    def failing(db, *rest):
        return db.execute("not sql") if next(calls) == 1 else real(db, *rest)

    w.monkeypatch.setattr(module, name, failing)


async def export(w, limit):
    panel = await w.show(w.alice, "transwordle privacy")
    w.overrides[w.alice.id] = {"attachment_size_limit": limit}
    return await w.click(w.alice, panel, "Export my data")


async def test_a_large_export_is_compressed_and_whole(w):
    await with_a_long_past(w)
    (file,) = (await export(w, 50_000)).response.attachments
    games = json.loads(gzip.decompress(await file.read()))["games"]
    assert (file.filename, len(games)) == ("transwordle.json.gz", GAMES + 1)
    assert {game["opponent"] for game in games} == {"bob"}
    assert "too large" in told(await export(w, 100))


@pytest.mark.parametrize("fault", [None, "failure", "restart"])
async def test_a_deletion_that_has_begun_is_finished(w, fault, expected_errors):
    await with_a_long_past(w)
    duel = await w.duel()
    await w.guess(w.alice, duel, MISSES[0])
    if fault:
        expected_errors.append("Could not write")
        break_the_second_slice(w, erasure, "erase_slice")
    result = await w.erase(w.alice)
    if fault:
        assert "I have begun" in told(result)
        await (w.restart() if fault == "restart" else w.wait(60))
    await w.wait(6)
    assert w.tables_that_mention(w.alice) == []
    assert "bob **wins" in text(duel)
    assert w.sql("SELECT count(*) FROM seats") == [(GAMES + 2,)]
    board = await w.solo()
    await w.restart()
    await w.wait(120)
    await w.guess(w.alice, board, MISSES[0])
    assert "try 2" in text(board)


@pytest.mark.parametrize("fault", [None, "failure", "restart"])
async def test_a_reset_that_has_begun_is_finished_and_only_once(w, fault, expected_errors):
    await with_a_long_past(w)
    admin = w.member("admin", admin=True)
    if fault:
        expected_errors.append("Could not write")
        break_the_second_slice(w, standings, "reset")
    result = await w.forge(admin, await w.show(admin, "transwordle-admin"), "tw:admin-reset!")
    if fault:
        assert "I have begun" in told(result)
        await (w.restart() if fault == "restart" else w.wait(60))
    await w.wait(6)
    assert w.sql("SELECT DISTINCT guild_id FROM standings") == [(0,)]
    await w.win(w.bob, w.alice)
    await w.restart()
    await w.wait(120)
    assert "bob · **1**–0" in text(await w.show(w.bob, "leaderboard"))
