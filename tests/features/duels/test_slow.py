"""Duels with a day for each turn, and with two minutes."""

import asyncio
import gc
import re

import pytest

from tests.habit import DAY
from tests.world import MISSES, labels, rows, text, to_guess, told

HOUR = 3600


def deadline(w):
    return w.sql("SELECT max(deadline) FROM games")[0][0] - w.env.now().timestamp()


def notices(w, person):
    """Every one that was sent, removed since or not."""
    sent = [str(body) for body in w.bodies()]
    pattern = rf"(⏰ )?{person.mention} Your turn in the slow"
    return ["warning" if found[1] else "turn" for s in sent if (found := re.search(pattern, s))]


@pytest.mark.parametrize("place", ["server", "user-install DM"])
async def test_two_weeks_with_restarts(w, place):
    if place != "server":
        w.meet_in_a_group_dm(w.alice, w.bob)
    board = await w.show(w.alice, "duel", friend=w.bob, clock="1d")
    assert "mention or a DM" in text(board)
    await w.restart(downtime=23 * HOUR)
    await w.click(w.bob, board, "Accept")
    played, expected = [], {w.alice.id: [], w.bob.id: []}
    for turn in range(15):
        person = (w.alice, w.bob)[turn % 2]
        expected[person.id] += ["turn", "warning"] if turn in (4, 7) else ["turn"]
        await w.wait(10 * HOUR)
        await w.restart(downtime=2 * HOUR * (turn % 3))
        await w.wait(deadline(w) - {4: 600, 7: 0}.get(turn, 2 * HOUR))
        if turn == 7:
            continue
        by_dm = place != "server" and turn == 8  # after a skip, no token is left to post with
        notice = w.dms(person)[-1] if by_dm else w.newest_notice()
        assert (person.mention in text(notice), deadline(w) > 0) == (True, True)
        opened = await w.click(person.user if by_dm else person, notice, "Open the board")
        assert (rows(opened.response), to_guess(opened.response, person)) == (played, True)
        board = board if by_dm else opened.response
        played.append(MISSES[turn])
        await w.guess(person, board, played[-1])
        assert deadline(w) == pytest.approx(DAY)
    await w.wait(1)
    assert (rows(board), "timed out once" in text(board)) == (played, True)
    expected[w.bob.id].append("turn")
    assert {p.id: notices(w, p) for p in (w.alice, w.bob)} == expected
    assert place != "server" or len(w.messages()) == 2  # the board, and one notice


@pytest.mark.parametrize(
    ("left", "down", "then_left"),
    [
        (10 * HOUR, 5 * HOUR, 5 * HOUR),
        (2 * HOUR, HOUR + 600, HOUR),
        (1800, 600, 1800),
        (1800, 5 * HOUR, 1800),
        (5 * HOUR, 3 * DAY, HOUR),
    ],
)
async def test_an_outage_gives_back_only_what_it_took_from_the_last_hour(w, left, down, then_left):
    board = await w.duel(clock="1d")
    await w.wait(DAY - left)
    await w.restart(downtime=down)
    await w.restart()
    await w.wait(1)
    assert deadline(w) == pytest.approx(then_left, abs=31)
    assert f"<t:{int(w.env.now().timestamp() + deadline(w))}:R>" in text(board)
    await w.wait(deadline(w) - 1)
    assert to_guess(board, w.alice)
    await w.wait(2)
    assert (to_guess(board, w.bob), notices(w, w.alice)) == (True, ["turn", "warning"])


async def test_no_turn_is_skipped_while_the_gateway_is_down(w):
    board = await w.duel(clock="1d")
    await w.wait(DAY - 600)
    await w.in_the_bot(w.env.bot.on_shard_disconnect(0))
    await w.wait(HOUR)
    await w.in_the_bot(w.env.bot.on_shard_resumed(0))
    assert (to_guess(board, w.alice), deadline(w)) == (True, pytest.approx(600, abs=1))


async def test_four_skips_lose_it_and_leave_no_work_behind(w):
    board = await w.duel(clock="1d")
    await w.wait(7 * DAY + 1)
    assert "alice timed out four times" in text(board)
    assert (w.sql("SELECT * FROM jobs"), len(w.messages())) == ([], 3)
    assert w.pings()[-2:] in ([[w.alice.id], [w.bob.id]], [[w.bob.id], [w.alice.id]])


async def test_a_setting_turns_the_notices_off(w):
    await w.switch(w.alice, "slow_notices")
    await w.duel(clock="1d")
    await w.wait(DAY + 1)
    assert (notices(w, w.alice), notices(w, w.bob)) == ([], ["turn"])


async def test_it_leaves_memory_between_moves(w):
    await w.duel(clock="1d")
    await w.wait(HOUR)
    gc.collect()
    assert w.env.bot.core.matches.cache.alive() == []


async def test_ten_beside_a_live_game_and_a_refusal_at_the_eleventh(w):
    live, friends = await w.duel(), [w.member(f"friend{n}") for n in range(11)]
    for friend in friends[:9]:
        await w.duel(w.alice, friend, clock="1d")
    await w.slash(w.alice, "duel", friend=friends[9], clock="1d")
    assert "You have 10" in told(await w.slash(w.alice, "duel", friend=friends[10], clock="1d"))
    assert "alice has 10" in told(await w.slash(friends[10], "duel", friend=w.alice, clock="1d"))
    open_to_all = await w.show(friends[10], "duel", clock="1d")
    assert "You have 10" in told(await w.click(w.alice, open_to_all, "Accept"))
    await w.slash(w.alice, "guess", word=MISSES[0])
    assert rows(live) == MISSES[:1]


async def test_guess_asks_among_those_that_wait_for_me(w):
    with_bob, with_carol = await w.duel(clock="1d"), await w.duel(w.alice, w.carol, clock="1d")
    question = await w.show(w.alice, "guess", word=MISSES[0])
    await w.click(w.alice, question, "Slow duel · carol · English")
    assert (rows(with_bob), rows(with_carol)) == ([], MISSES[:1])
    again = await w.show(w.alice, "guess", word=MISSES[0])
    assert (labels(again), rows(with_bob)) == (["Slow duel · bob · English", "Cancel"], [])


async def test_a_slow_challenge_outlives_a_live_duel_and_cannot_be_repeated(w):
    card = await w.show(w.alice, "duel", friend=w.carol, clock="1d")
    assert "already" in told(await w.slash(w.alice, "duel", friend=w.carol, clock="1d"))
    await w.win(w.alice, w.bob)
    await w.wait(DAY - 10)
    assert "Accept" in labels(card)
    await w.wait(10)
    assert "expired" in text(card)


async def test_a_board_that_only_a_click_can_edit_catches_up_when_refusing(w):
    w.meet_in_a_group_dm(w.alice, w.bob)
    board = await w.duel(clock="1d")
    await w.wait(DAY + 1)
    assert to_guess(board, w.alice)
    assert "not your turn" in told(await w.click(w.alice, board, "Guess"))
    assert to_guess(board, w.bob)


async def test_a_relaxed_turn_lasts_two_minutes_and_is_never_ranked(w):
    assert "standard clock" in told(await w.slash(w.alice, "duel", ranked=True, clock="2m"))
    board = await w.duel(clock="2m")
    await w.wait(119)
    assert to_guess(board, w.alice)
    await w.wait(1)
    assert to_guess(board, w.bob)


async def test_the_list_has_my_turns_first_and_then_finished_games(w):
    for _ in range(6):
        await w.win(w.alice, w.bob, ranked=False)
    await w.duel(w.bob, w.alice, clock="1d")
    await w.duel(w.alice, w.carol, clock="1d")
    games = await w.show(w.alice, "transwordle games")
    assert re.findall(r"\*\*(.*)\*\*\n(\w+)", text(games))[:3] == [
        ("Slow duel · carol", "Your"),
        ("Slow duel · bob", "Their"),
        ("Duel · bob", "Won"),
    ]
    assert to_guess((await w.click(w.alice, games, fragment="tw:open")).response, w.alice)
    await w.click(w.alice, games, "Next")
    assert "guess 1 of 1" in told(await w.click(w.alice, games, "Review"))


async def test_a_challenge_to_anyone_is_for_its_own_chat(w):
    w.meet_in_a_group_dm(w.alice, w.carol)
    await w.slash(w.alice, "duel", clock="1d")
    w.overrides[w.carol.id]["channel"] = w.overrides[w.alice.id]["channel"] | {"id": "5"}
    w.overrides[w.carol.id]["channel_id"] = "5"
    assert "Accept" in labels(await w.show(w.carol, "duel", friend=w.alice, clock="1d"))


async def test_leave_means_the_live_duel_during_a_slow_series_pause(w):
    w.hide("stone")
    await w.guess(w.alice, await w.duel(clock="1d", best_of=3), "stone")
    await w.duel(w.alice, w.carol)
    assert "against carol" in told(await w.slash(w.alice, "transwordle leave"))


@pytest.mark.parametrize("how", ["leave", "erase", "accept"])
async def test_a_slow_offer_of_a_rematch_is_found_again_after_a_restart(w, how):
    w.hide("stone")
    board = await w.duel(clock="1d")
    await w.guess(w.alice, board, "stone")
    await w.click(w.alice, board, "Rematch")
    await w.restart()
    if how == "accept":
        assert to_guess(await w.show(w.bob, "duel", friend=w.alice, clock="1d"), w.bob)
    else:
        await (w.erase(w.alice) if how == "erase" else w.slash(w.alice, "transwordle leave"))
    assert not [m for m in w.messages() if "wants a rematch" in text(m)]


async def test_a_series_keeps_its_place_among_the_ten_during_its_pause(w):
    for number in range(9):
        await w.slash(w.alice, "duel", friend=w.member(f"friend{number}"), clock="1d")
    w.hide("stone")
    board = await w.duel(clock="1d", best_of=3)
    await w.guess(w.alice, board, "stone")
    assert "next game starts" in text(board)
    assert "You have 10" in text(await w.show(w.alice, "duel", friend=w.carol, clock="1d"))


async def guess_with_a_late_confirmation(w, person, board, meanwhile=None):
    """Make a move that Discord shows at once, but confirms to the bot only after a while."""
    modal, adapter = await w.click(person, board, "Guess"), w.env._webhook_adapter
    others, deliver = await w._hold([meanwhile] if meanwhile else [])
    request = adapter.request

    async def late(*args, **kwargs):
        adapter.request = request
        response = await request(*args, **kwargs)
        await asyncio.sleep(0.3)  # The notice falls due in this time.
        deliver()
        while not all(other.acknowledged for other in others):  # noqa: ASYNC110
            await asyncio.sleep(0)
        return response

    adapter.request = late
    await person.submit_modal(modal, {"word": MISSES[0]})
    await w.wait(1)


async def test_a_notice_waits_for_the_token_of_the_move_before_it(w):
    w.meet_in_a_group_dm(w.alice, w.bob)
    board = await w.duel(clock="1d")
    await w.wait(HOUR)  # Every earlier token expires.
    await guess_with_a_late_confirmation(w, w.alice, board)
    assert w.dms(w.bob) == []
    assert w.bob.mention in text(w.newest_notice())


async def test_no_notice_comes_for_a_turn_that_has_been_played(w):
    board = await w.duel(clock="1d")
    answer = w.bob.slash(w.channel, "guess", word=MISSES[1])
    await guess_with_a_late_confirmation(w, w.alice, board, meanwhile=answer)
    assert rows(board) == MISSES[:2]
    assert (notices(w, w.alice), notices(w, w.bob)) == (["turn", "turn"], [])


async def test_a_step_of_the_system_clock_costs_no_turn(w):
    board = await w.duel(clock="1d")
    w.system_clock_error = 30 * 3600
    await w.wait(3600 + 3500)
    assert to_guess(board, w.alice)
    await w.wait(200)
    assert to_guess(board, w.bob)
