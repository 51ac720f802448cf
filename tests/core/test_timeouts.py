"""The clock's three rules, case by case. tests/process has them under latency."""

from unittest.mock import Mock

import pytest

from bot.core.clock_policy import BOARD_WAIT_SECONDS
from bot.ui.delivery.boards.board_check import BoardCheck
from tests.world import MISSES, labels, rows, text, to_guess, told


def moves(w):
    return w.sql("SELECT moves FROM games")[0][0].split()


def delete_boards(w):
    for board in [message for message in w.messages() if message.components]:
        w.env.backend.delete_message(w.channel.id, board.id)


@pytest.mark.parametrize("before", ["nothing", "a restart", "a long game"])
async def test_deleting_boards_on_the_opponents_turns_costs_them_none(w, before):
    await w.duel(w.bob, w.alice, ranked=True)
    if before == "a restart":
        await w.restart()
    for turn in range(28 * (before == "a long game")):
        await w.wait(36)
        await w.slash((w.bob, w.alice)[turn % 2], "guess", word=MISSES[9])
    for word in MISSES[:4]:
        await w.slash(w.bob, "guess", word=word)
        delete_boards(w)
        await w.wait(20)
        if "nobody else" not in "".join(
            map(text, w.private_to(w.alice))
        ):  # she has had nothing to play on
            await w.wait(30)
            delete_boards(w)
            await w.wait(25)
        own = [board for board in w.private_to(w.alice) if to_guess(board, w.alice)]
        await w.guess(w.alice, own[-1], MISSES[9])
    assert "-" not in moves(w)


async def test_deleting_the_board_and_bringing_it_back_at_the_last_moment_costs_no_turn(w):
    await w.duel()
    delete_boards(w)
    await w.wait(36)
    board = await w.show(w.bob, "duel")
    await w.wait(36)
    assert (moves(w), to_guess(board, w.alice)) == ([], True)


async def test_deleting_ones_own_board_wins_time_once_in_a_duel(w):
    await w.duel()
    delete_boards(w)
    await w.wait(90)
    for turn in range(3):
        await w.restart() if turn == 1 else None
        await w.slash(w.bob, "guess", word=MISSES[turn])
        delete_boards(w)
        await w.wait(45)
        assert moves(w).count("-") == turn + 2


async def test_losing_ones_own_channel_wins_a_wait_once_in_a_duel(w):
    await w.duel()
    for turn, waited in enumerate((True, False)):
        own = w.guild.create_text_channel("mine")
        await w.show(w.alice, "duel", channel=own)
        w.env.backend.delete_channel(own.id)
        await w.wait(45)
        assert ("-" not in moves(w)) == waited
        if waited:
            await w.slash(w.alice, "guess", word=MISSES[turn])
            await w.slash(w.bob, "guess", word=MISSES[turn])


async def test_hiding_ones_own_board_until_late_wins_time_once_in_a_duel(w):
    await w.duel()
    for turn, so_far in enumerate([[], ["-", MISSES[0], "-"]]):
        own = w.guild.create_text_channel("mine")
        await w.show(w.alice, "duel", channel=own)
        w.env.backend.delete_channel(own.id)
        await w.switch(w.alice, "sparks")  # which has the bot find out
        await w.wait(36)
        await w.show(w.alice, "duel")
        await w.wait(9)
        assert moves(w) == so_far
        await w.wait(36)
        await w.slash(w.bob, "guess", word=MISSES[turn])


async def test_fetching_and_losing_a_board_again_and_again_stalls_no_turn(w):
    await w.duel(ranked=True)
    await w.wait(45 * 6 + 30)
    w.env.backend.delete_channel(w.channel.id)
    await w.wait(60)
    own = w.guild.create_text_channel("mine")
    await w.show(w.alice, "duel", channel=own)
    w.env.backend.delete_channel(own.id)
    await w.wait(45)
    assert w.sql("SELECT termination, winner FROM games") == [("timed-out", 1)]


async def test_moving_the_board_again_and_again_leaves_the_opponent_one_that_stays(w):
    await w.duel()
    for _ in range(3):
        await w.show(w.bob, "duel")
    (own,) = w.private_to(w.alice)
    await w.guess(w.alice, own, MISSES[0])
    assert moves(w) == MISSES[:1]


@pytest.mark.parametrize("seconds_left", [1, 15])
async def test_deleting_the_channel_before_ones_last_skip_does_not_call_the_duel_off(
    w, seconds_left
):
    await w.duel(ranked=True)
    await w.wait(45 * 6)
    with w.env._bot_scope():
        w.env._loop.call_later(45 - seconds_left, w.env.backend.delete_channel, w.channel.id)
    await w.wait(45 + BOARD_WAIT_SECONDS)
    assert w.sql("SELECT termination, winner FROM games") == [("timed-out", 1)]


async def test_both_are_told_by_dm_how_to_fetch_a_duel_that_cannot_be_shown(w):
    await w.duel(ranked=True)
    w.env.backend.delete_channel(w.channel.id)
    await w.wait(45 + BOARD_WAIT_SECONDS - 10)
    (hers,), (his,) = w.dms(w.alice), w.dms(w.bob)
    assert all("`/duel`" in text(notice) for notice in (hers, his))
    board = (await w.click(w.bob.user, his, "Get the board")).response
    await w.wait(10)
    assert "alice ran out of time" in text(board)
    await w.guess(w.bob.user, board, MISSES[0])
    assert rows(board) == MISSES[:1]


async def test_a_duel_is_called_off_even_if_dms_are_closed(w):
    await w.duel()
    w.env.inject_error("POST", "/users/@me/channels", status=403, code=50007, times=None)
    w.env.backend.delete_channel(w.channel.id)
    await w.wait(45 + BOARD_WAIT_SECONDS)
    assert w.sql("SELECT termination FROM games") == [("aborted",)]


async def test_a_skip_that_cannot_be_saved_restarts_the_turn(w, expected_errors):
    expected_errors.append("Could not write")
    board = await w.duel()
    w.sql("CREATE TRIGGER fault BEFORE UPDATE ON games BEGIN SELECT raise(FAIL, 'x'); END")
    await w.wait(45)
    w.sql("DROP TRIGGER fault")
    assert f"<t:{int(w.env.now().timestamp()) + 45}:R>" in text(board)


async def test_every_clock_restarts_after_a_restart_and_is_stored(w):
    boards = [await w.duel(w.member(f"a{n}"), w.member(f"b{n}")) for n in range(3)]
    await w.restart(downtime=600)
    deadlines = [
        deadline - w.env.now().timestamp() for (deadline,) in w.sql("SELECT deadline FROM games")
    ]
    assert all(44 < left <= 45 for left in deadlines)
    await w.wait(45)
    assert all("ran out of time" in text(board) for board in boards)


async def test_setting_the_system_clock_back_stops_no_turn_and_locks_nobody_out(w):
    board = await w.duel()
    for _ in range(20):
        await w.slash(w.carol, "transwordle help")
    w.system_clock_error = -3600
    await w.wait(45)
    assert to_guess(board, w.bob)
    assert "How to play" in told(await w.slash(w.carol, "transwordle help"))


@pytest.mark.parametrize("days", [-40, 40])
@pytest.mark.parametrize("restart", [False, True])
async def test_a_wrong_date_deletes_no_leaderboard(w, days, restart):
    await w.win(w.alice, w.bob)
    w.system_clock_error = days * 86_400
    await (w.restart() if restart else w.wait(0))
    assert "Guess" in labels(await w.solo())
    await w.wait(900)
    w.system_clock_error = 0
    for period in ("week", "month"):
        assert "alice" in text(await w.show(w.carol, "leaderboard", period=period))


async def test_a_copy_is_sent_again_for_a_deleted_board_unless_it_was_just_seen(w):
    await w.duel()
    old = await w.show(w.alice, "guess", word=MISSES[0])
    await w.wait(20)
    fresh = (await w.click(w.bob, w.newest_board(), "My view")).response
    delete_boards(w)
    await w.guess(w.bob, fresh, MISSES[1])
    (hers,), (his,) = w.private_to(w.alice), w.private_to(w.bob)
    assert (hers.id == old.id, his.id == fresh.id) == (False, True)
    assert rows(hers) == rows(his) == MISSES[:2]


@pytest.mark.parametrize("faulty", ["check", "on_show"])
async def test_a_fault_in_the_board_check_does_not_freeze_the_clock(
    w, monkeypatch, expected_errors, faulty
):
    expected_errors.append("A board could not be checked")
    board = await w.duel()
    monkeypatch.setattr(BoardCheck, faulty, Mock(side_effect=RuntimeError))
    await w.wait(46)
    assert to_guess(board, w.bob)
    await w.wait(7 * 45)
    assert "timed out four times" in text(board)
