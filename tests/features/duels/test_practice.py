import pytest

from bot.features.duels import practice
from tests.world import MISSES, THINKING, labels, rows, text, to_guess, told


async def test_the_command_brings_back_the_unfinished_duel_and_starts_none_beside_another(w):
    await w.show(w.alice, "transwordle practice", level="hard")
    result = await w.slash(w.alice, "transwordle practice")
    assert ("Hard" in text(result.response), "unfinished duel" in told(result)) == (True, True)
    await w.duel(w.bob, w.carol)
    assert "in a duel already" in told(await w.slash(w.bob, "transwordle practice"))


async def test_only_the_players_turns_are_timed_and_either_may_start(w):
    w.dice.first = 1
    board = await w.show(w.alice, "transwordle practice")
    assert ("thinking" in text(board), w.sql("SELECT deadline FROM games")) == (True, [(None,)])
    await w.wait(THINKING + 35)
    assert (len(rows(board)), to_guess(board, w.alice)) == (1, True)
    await w.wait(10)
    assert "alice ran out of time" in text(board)


@pytest.mark.parametrize("level", ["easy", "hard"])
async def test_the_computer_plays_at_its_level_after_a_restart_and_in_a_rematch(
    w, monkeypatch, level
):
    levels = []
    monkeypatch.setattr(practice, "choose", lambda *asked: levels.append(asked[2]) or MISSES[1])
    board = await w.show(w.alice, "transwordle practice", level=level)
    await w.guess(w.alice, board, MISSES[0])
    await w.restart()
    await w.wait(THINKING)
    await w.leave(w.alice)
    await w.click(w.alice, board, "Rematch")
    await w.wait(THINKING)
    assert levels == [level, level]


async def test_a_move_that_cannot_be_saved_is_tried_again(w, expected_errors):
    expected_errors.append("Could not write")
    w.dice.first = 1
    board = await w.show(w.alice, "transwordle practice")
    w.sql("CREATE TRIGGER fault BEFORE UPDATE ON games BEGIN SELECT raise(FAIL, 'x'); END")
    await w.wait(THINKING)
    w.sql("DROP TRIGGER fault")
    assert rows(board) == []
    await w.wait(10)
    assert (len(rows(board)), "Guess" in labels(board)) == (1, True)


@pytest.mark.parametrize("role", ["accepts", "is challenged", "challenges"])
async def test_practice_gives_way_to_a_challenge(w, role):
    practising = await w.show(w.bob, "transwordle practice")
    host, guest = (w.bob, w.alice) if role == "challenges" else (w.alice, w.bob)
    card = await w.show(host, "duel", **({} if role == "accepts" else {"friend": guest}))
    await w.click(guest, card, "Accept")
    assert ("Guess" in labels(card), "Paused" in text(practising)) == (True, True)


async def test_a_pause_does_not_speak_of_a_match_that_fell_through(w):
    await w.slash(w.alice, "transwordle ranked")
    practising = await w.show(w.alice, "transwordle practice")
    await w.slash(w.bob, "transwordle ranked")
    await w.wait(60)
    assert ("Paused" in text(practising), "match" in text(practising)) == (True, False)
    await w.guess(w.alice, practising, MISSES[0])
    assert "Paused" not in text(practising)
