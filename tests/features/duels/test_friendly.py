import re

import pytest

from bot.engine import Words, load_words
from tests.world import MISSES, THINKING, labels, rows, text, to_guess, told


async def test_r13_a_duel_won_by_guessing(w):
    w.hide("light", "brave")
    board = await w.show(w.alice, "duel", friend=w.bob)
    assert labels(board) == ["Accept", "Decline", "Withdraw", "Block"]
    await w.click(w.bob, board, "Accept")
    assert w.pings() == [[w.bob.id], [w.alice.id]]
    assert to_guess(board, w.alice)
    assert "not your turn" in told(await w.click(w.bob, board, "Guess"))
    assert "not your turn" in told(await w.slash(w.bob, "guess", word="light"))
    assert "watching this duel" in told(await w.click(w.carol, board, "Guess"))
    await w.guess(w.alice, board, "crane")
    await w.guess(w.bob, board, "brave")
    assert re.findall("` (.)", text(board)) == ["🦊", "🐼"]
    assert f"{w.bob.name} **wins!**" in text(board)
    assert "LIGHT → BRAVE" in text(board)
    assert labels(board) == ["Rematch", "Review", "My view"]
    assert len(w.pings()) == 2


async def test_r13_who_starts_is_drawn(w):
    w.dice.first = 1
    assert to_guess(await w.duel(), w.bob)


async def test_r14_r15_r16_a_turn_lasts_45_seconds_whatever_is_refused(w):
    board = await w.duel()
    deadline = int(w.env.now().timestamp()) + 45
    assert f"<t:{deadline}:R>, at <t:{deadline}:T>" in text(board)
    assert f"<t:{deadline}:R>" in str((await w.click(w.alice, board, "Guess")).modal)
    await w.wait(30)
    await w.guess(w.alice, board, "qqqqq")
    assert to_guess(board, w.alice)
    await w.wait(15)
    assert to_guess(board, w.bob)
    assert f"{w.alice.mention} · timed out once" in text(board)
    assert f"{w.alice.name} ran out of time" in text(board)


async def test_r17_a_duel_lost_on_skips(w):
    board = await w.duel()
    await w.wait(45 * 6)
    assert "One more timeout loses" in text(board)
    await w.wait(45)
    assert f"{w.bob.name} **wins:** {w.alice.name} timed out four times" in text(board)
    assert "Accept" in labels(await w.show(w.alice, "duel", friend=w.bob))


async def test_r18_a_duel_lost_by_leaving(w):
    board = await w.duel()
    question = await w.click(w.bob, board, "Leave")
    assert "will lose" in told(question)
    assert to_guess(board, w.alice)
    await w.click(w.bob, question.response, "Leave")
    assert f"{w.alice.name} **wins:** {w.bob.name} left" in text(board)


async def test_r19_a_ranked_duel_drawn(w, monkeypatch):
    await w.win(w.alice, w.bob)
    few = Words("en", ("crane", "stone"), load_words("en").guesses)
    monkeypatch.setattr("bot.features.duels.pairing.invites.load_words", lambda _: few)
    board = await w.duel(ranked=True)
    await w.trade_misses(MISSES[:2])
    assert "A draw" in text(board)
    favourite, underdog = map(int, re.findall(r"\(([+-]\d+)\)", text(board)))
    assert favourite < 0 < underdog
    assert "1 won, 0 lost, 1 drawn" in await w.stats(w.alice)


async def test_a_guess_typed_for_a_turn_that_ran_out_is_refused(w):
    board = await w.duel()
    modal = await w.click(w.alice, board, "Guess")
    await w.wait(90)
    assert to_guess(board, w.alice)
    assert "ran out" in told(await w.alice.submit_modal(modal, {"word": MISSES[0]}))
    assert rows(board) == []


@pytest.mark.parametrize("ticks", [0, 1, 2, 3, 5, 8, 13, 40])
async def test_a_guess_and_a_timeout_at_the_same_instant_make_one_move(w, ticks):
    board = await w.duel()
    modal = await w.click(w.alice, board, "Guess")
    result = await w.race_the_clock(w.alice.submit_modal(modal, {"word": MISSES[0]}), 45, ticks)
    ((moves,),) = w.sql("SELECT moves FROM games")
    assert to_guess(board, w.bob)
    if moves == "-":
        assert "ran out" in told(result)
    else:
        assert [moves] == rows(board) == MISSES[:1]


async def test_a_rematch_needs_both_and_the_other_side_starts(w):
    board = await w.win(w.alice, w.bob, ranked=False)
    await w.click(w.alice, board, "Rematch")
    assert "wants a rematch" in text(board)
    assert "when bob presses" in told(await w.click(w.alice, board, "Rematch"))
    assert "watching" in told(await w.click(w.carol, board, "Rematch"))
    await w.restart()
    again = (await w.click(w.bob, board, "Rematch")).response
    assert to_guess(again, w.bob)
    assert labels(board) == ["Review", "My view"]
    await w.guess(w.bob, again, MISSES[0])
    await w.guess(w.alice, again, MISSES[1])
    assert len([m for m in w.messages() if m.components]) == 2


async def test_an_offer_of_a_rematch_lapses(w):
    board = await w.win(w.alice, w.bob, ranked=False)
    await w.wait(86_400)
    await w.click(w.alice, board, "Rematch")
    await w.wait(120)
    assert "wants a rematch" not in text(board)
    await w.click(w.bob, board, "Rematch")
    assert f"{w.bob.name} wants a rematch" in text(board)


async def test_duel_brings_the_board_down_and_wins_no_time(w):
    old = await w.duel()
    await w.wait(30)
    board = await w.show(w.alice, "duel")
    assert old.id not in [m.id for m in w.messages()]
    await w.wait(15)
    assert to_guess(board, w.bob)
    await w.guess(w.bob, board, MISSES[0])
    assert rows(board) == MISSES[:1]


async def test_taking_the_board_elsewhere_leaves_the_opponent_theirs(w):
    his, elsewhere = await w.duel(), w.guild.create_text_channel("other")
    hers = await w.show(w.alice, "duel", channel=elsewhere)
    await w.restart()
    await w.guess(w.alice, hers, MISSES[0])
    assert rows(his) == rows(hers) == MISSES[:1]
    await w.show(w.bob, "duel", channel=elsewhere)
    assert [len([m for m in w.messages(c) if m.components]) for c in (w.channel, elsewhere)] == [
        0,
        1,
    ]


async def test_guess_goes_to_the_duel_before_the_solo_game(w):
    solo, duel = await w.solo(), await w.duel()
    await w.slash(w.alice, "guess", word=MISSES[0])
    assert (rows(solo), rows(duel)) == ([], MISSES[:1])


async def test_downtime_is_not_charged(w):
    board = await w.duel()
    await w.guess(w.alice, board, MISSES[0])
    await w.wait(30)
    await w.restart(downtime=3600)
    assert f"<t:{int(w.env.now().timestamp()) + 45}:R>" in text(board)
    await w.wait(35)
    assert to_guess(board, w.bob)
    await w.wait(10)
    assert to_guess(board, w.alice)


async def test_a_long_board_drops_repeats_and_then_old_rows_and_my_view_has_them_all(w):
    board = await w.duel()
    played = MISSES[:8] + MISSES[8:18] * 2 + MISSES[18:38]
    await w.trade_misses(played[:28])
    assert rows(board) == MISSES[:18]
    assert "10 rows hidden" in text(board)
    await w.trade_misses(played[28:])
    shown = rows(board)
    assert len(shown) >= 15
    assert shown == played[-len(shown) :]
    view = await w.click(w.carol, board, "My view")
    assert "Rows 34–48 of 48" in told(view)
    seen = rows(view.response)
    for _ in range(3):
        await w.click(w.carol, view.response, "Back")
        seen = rows(view.response) + seen
    assert seen == played


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
async def test_practice_to_the_end_is_never_ranked(w, level):
    board = await w.show(w.alice, "transwordle practice", level=level, language="nb")
    while "Gjett" in labels(board):
        await w.guess(w.alice, board, "årets")
        assert "tenker" in text(board)
        await w.wait(THINKING)
    assert "Datamaskinen **vinner!**" in text(board)
    assert (await w.stats(w.alice)).endswith("\n**Practice** · 0 won, 1 lost")
    again = (await w.click(w.alice, board, "Omkamp")).response
    assert "tenker" in text(again)


async def test_challenging_the_bot_is_practice_and_survives_a_restart_on_its_turn(w):
    w.hide("light", "mummy")
    bot = type(w.env.create_user("x"))(w.env, w.env.backend.bot_user)
    result = await w.slash(w.alice, "duel", friend=bot, ranked=True)
    board = result.response
    assert "Practice · Medium" in text(board)
    assert "never ranked" in told(result)
    await w.guess(w.alice, board, MISSES[0])
    assert "not your turn" in told(await w.click(w.alice, board, "Guess"))
    await w.restart()
    await w.wait(THINKING)
    assert len(rows(board)) == 2
    assert to_guess(board, w.alice)


async def test_moving_the_board_to_another_channel_wins_no_time(w):
    await w.duel()
    await w.wait(30)
    board = await w.show(w.alice, "duel", channel=w.guild.create_text_channel("other"))
    await w.wait(15)
    assert to_guess(board, w.bob)


async def test_leave_withdraws_an_offer_of_a_rematch(w):
    board = await w.win(w.alice, w.bob)
    await w.click(w.alice, board, "Rematch")
    assert "withdrawn your offer" in told(await w.slash(w.alice, "transwordle leave"))
    await w.restart()
    await w.click(w.bob, board, "Rematch")
    assert f"{w.bob.name} wants a ranked rematch" in text(board)
