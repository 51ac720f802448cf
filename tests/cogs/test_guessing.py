"""Every guess is answered where it was made, and no answers pile up."""

import pytest

from tests.world import MISSES, THINKING, labels, rows, text, told


def box(result):
    """The text and the typed word in a guess box."""
    *shown, field = result.modal["components"]
    return "".join(part["content"] for part in shown), field["component"].get("value")


async def test_guess_edits_the_board_and_answers_with_one_private_copy(w):
    w.hide("light", "brave", "stone")
    board = await w.solo()
    for count, word in enumerate(["crane", "moist", "stone"], 1):
        copy = await w.show(w.alice, "guess", word=word)
        assert (copy.ephemeral, len(rows(copy)), len(rows(board))) == (True, count, count)
        assert [message.id for message in w.private_to(w.alice)] == [copy.id]
        await (w.restart() if count == 2 else w.wait(0))
    assert "Solved in 3" in text(copy)
    assert [message.id for message in w.messages()] == [board.id]


@pytest.mark.parametrize("age", [0, 16 * 60])
async def test_guess_brings_a_private_board_back_since_it_may_have_been_dismissed(w, age):
    old = await w.show(w.alice, "transwordle daily")
    await w.wait(age)
    board = await w.show(w.alice, "guess", word=MISSES[0])
    assert (board.ephemeral, rows(board), w.messages()) == (True, MISSES[:1], [])
    assert (old.id in [message.id for message in w.private_to(w.alice)]) == bool(age)


async def test_choosing_the_game_shows_the_guess_in_the_questions_place(w):
    solo, _ = await w.solo(), await w.show(w.alice, "transwordle daily")
    question = await w.show(w.alice, "guess", word=MISSES[0])
    await w.click(w.alice, question, "Transwordle · English")
    assert rows(question) == rows(solo) == MISSES[:1]


@pytest.mark.parametrize("ending", ["a win", "a timeout", "the opponent leaves"])
async def test_a_guess_sent_as_a_duel_ends_is_not_played_in_another_game_unasked(w, ending):
    daily = await w.show(w.alice, "transwordle daily")
    await w.wait(5)
    w.hide("stone")
    duel = await w.duel(w.bob, w.alice)
    if ending == "a win":
        await w.guess(w.bob, duel, "stone")
    else:
        await (w.wait(45 * 7) if ending == "a timeout" else w.leave(w.bob))
    await w.restart(downtime=5)
    question = await w.slash(w.alice, "guess", word=MISSES[0])
    assert ("duel is over" in told(question), rows(daily)) == (True, [])
    await w.click(w.alice, question.response, "Daily #1 · English")
    assert rows(await w.show(w.alice, "guess", word=MISSES[1])) == MISSES[:2]


async def test_with_no_other_game_it_says_that_the_duel_is_over_for_a_minute(w):
    await w.win(w.alice, w.bob)
    assert "duel is over" in told(await w.slash(w.bob, "guess", word="crane"))
    await w.wait(61)
    assert "no game going" in told(await w.slash(w.bob, "guess", word="crane"))


async def test_guess_after_a_timeout_says_that_the_turn_ran_out(w):
    await w.duel()
    await w.wait(45)
    assert "Your turn ran out" in told(await w.slash(w.alice, "guess", word="crane"))


async def test_refusals_do_not_pile_up_and_a_guess_clears_the_last(w):
    board = await w.solo(language="nb")
    await w.guess(w.alice, board, "qqqqq")
    await w.slash(w.alice, "guess", word="abc")
    await w.guess(w.alice, board, "wwwww")
    (refusal,) = w.private_to(w.alice)
    assert "WWWWW is not in the dictionary for Norsk (bokmål)" in text(refusal)
    await w.guess(w.alice, board, "årets")
    assert w.private_to(w.alice) == []


@pytest.mark.parametrize("typed", ["cranr", "a:b%3A", ":" * 100])
async def test_try_again_opens_the_box_with_what_was_typed(w, typed):
    board = await w.solo()
    refusal = await w.show(w.alice, "guess", word=typed)
    await w.restart()
    modal = await w.click(w.alice, refusal, "Try again")
    assert box(modal)[1] == typed[:23]
    await w.alice.submit_modal(modal, {"word": "qqqqq"})
    assert "QQQQQ" in text(refusal)
    await w.alice.submit_modal(await w.click(w.alice, refusal, "Try again"), {"word": MISSES[0]})
    assert [message.id for message in w.private_to(w.alice)] == [refusal.id]
    assert rows(refusal) == rows(board) == MISSES[:1]


async def test_a_word_typed_out_of_turn_can_be_tried_again_in_turn(w):
    board = await w.duel()
    refusal = await w.show(w.bob, "guess", word=MISSES[1])
    await w.click(w.bob, refusal, "Try again")
    await w.guess(w.alice, board, MISSES[0])
    modal = await w.click(w.bob, refusal, "Try again")
    await w.bob.submit_modal(modal, {"word": box(modal)[1]})
    assert rows(board) == MISSES[:2]


async def test_try_again_with_several_games_asks_which(w):
    await w.solo()
    await w.show(w.alice, "transwordle daily")
    refusal = await w.show(w.alice, "guess", word="qqqqq")
    await w.alice.submit_modal(await w.click(w.alice, refusal, "Try again"), {"word": "crane"})
    assert "Which one" in text(refusal)


async def test_the_guess_box_shows_the_keyboard_and_says_when_it_leaves_rows_out(w):
    board = await w.duel()
    await w.trade_misses(MISSES[:12])
    shown, _ = box(await w.click(w.alice, board, "Guess"))
    assert ("Rows 4–12 of 12" in shown, "Not tried `" in shown) == (True, True)


async def test_large_tiles_are_headings_while_the_board_is_short(w):
    w.tiles = True
    await w.restart()
    board = await w.duel()
    await w.trade_misses(MISSES[:8])
    assert "\n## " not in text(board)
    await w.switch(w.alice, "large_tiles")
    assert text(board).count("\n## <:") == 8
    await w.trade_misses(MISSES[8:11])
    assert "\n## " not in text(board)


async def test_the_newest_name_is_used_everywhere(w):
    await w.win(w.alice, w.bob)
    board = await w.duel()
    w.env.backend.users[w.alice.id].global_name = "Alicia"
    await w.guess(w.alice, board, MISSES[0])
    await w.guess(w.bob, board, MISSES[1])
    assert "Alicia **to guess**" in text(board)
    await w.leave(w.bob)
    await w.restart()
    w.env.backend.users[w.bob.id].global_name = "Robert"
    await w.slash(w.bob, "transwordle privacy")
    assert {"Alicia", "Robert"} <= set(text(await w.show(w.carol, "leaderboard")).split())


async def test_hiding_is_confirmed_and_the_hidden_are_listed_by_name(w):
    panel = await w.hide_player(w.member("new", global_name="*Nora*"))
    assert "✅ \\*Nora\\* is now hidden.\n🙈 \\*Nora\\* · hidden" in text(panel)
    assert "'label': '*Nora* · hidden'" in str(panel.components)


async def test_a_late_guess_is_not_played_on_a_board_that_the_computer_has_repainted(w):
    board = await w.show(w.alice, "transwordle practice")
    await w.wait(45)
    await w.wait(THINKING)
    assert "It is your turn again" in told(await w.slash(w.alice, "guess", word=MISSES[0]))
    assert len(rows(board)) == 1
    assert rows(await w.show(w.alice, "guess", word=MISSES[0]))[1] == MISSES[0]


async def test_a_typo_meant_for_a_finished_duel_does_not_lead_into_the_daily(w):
    await w.show(w.bob, "transwordle daily")
    await w.win(w.alice, w.bob)
    refusal = await w.show(w.bob, "guess", word="cranr")
    assert ("duel is over" in text(refusal), "Try again" in labels(refusal)) == (True, False)


async def test_a_guess_just_after_a_solo_game_is_not_played_in_the_daily_unasked(w):
    daily = await w.show(w.alice, "transwordle daily")
    await w.wait(1)
    w.hide("stone")
    await w.guess(w.alice, await w.solo(), "stone")
    assert "last game is over" in told(await w.slash(w.alice, "guess", word="stone"))
    assert rows(daily) == []


async def test_a_guess_that_came_twice_is_not_offered_a_third_time(w):
    board = await w.solo()
    boxes = [await w.click(w.alice, board, "Guess") for _ in range(2)]
    *_, second = [await w.alice.submit_modal(modal, {"word": MISSES[0]}) for modal in boxes]
    assert ("nothing more was counted" in told(second), labels(second.response)) == (True, [])


async def test_a_daily_that_was_left_unplayed_offers_itself_again(w):
    board = await w.show(w.alice, "transwordle daily")
    await w.leave(w.alice)
    again = await w.click(w.alice, board, "Play today's puzzle")
    assert "Daily #1" in text(again.response)
