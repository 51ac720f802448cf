import asyncio
import gc
import json
import math
import re
from collections import Counter
from random import Random

import pytest

from bot.engine import load_words
from bot.ui.interaction.reply import Reply
from tests.world import BEAT, MISSES, control, labels, rows, text, told

ROUND, BREAK = 180, 20


def own_board(w, person):
    return [m for m in w.private_to(person) if "Race · round" in text(m)][-1]


def hidden_word(w, board):
    game_id = control(board, "tw:guess").split(":")[2]
    return w.sql("SELECT trail FROM games WHERE id = ?", game_id)[0][0].split()[-1]


async def solve(w, person, guesses):
    board = own_board(w, person)
    for word in MISSES[: guesses - 1]:
        await w.guess(person, board, word)
    await w.guess(person, board, hidden_word(w, board))
    return board


async def race(w, *others, **options):
    card = await w.show(w.alice, "transwordle race", **options)
    for person in others or [w.bob]:
        await w.click(person, card, "Join")
    await w.click(w.alice, card, "Start")
    await w.wait(BEAT)
    return card


def standings(card):
    return re.findall(r"^\S+ (\w+) · (\d+) · (.*)$", text(card), re.MULTILINE)


async def test_three_rounds_of_twelve_with_a_late_joiner_and_a_restart(w):
    random, people = Random(3), [w.alice, *(w.member(f"p{n}") for n in range(11))]
    card, points, seconds = await race(w, *people[1:-1]), Counter(), Counter()
    for round_ in (1, 2, 3):
        elapsed, boards = BEAT * (round_ == 1), []
        if round_ == 2:
            await w.click(people[-1], card, "Play")
        playing = people if round_ > 1 else people[:-1]
        seconds[people[-1].name] += ROUND * (round_ == 1)
        for n, person in enumerate(random.sample(playing, len(playing))):
            if (round_, n) == (2, 4):
                await w.restart(downtime=500)
            await w.wait(BEAT)
            elapsed, guesses = elapsed + BEAT, random.randint(1, 3)
            boards.append(await solve(w, person, guesses))
            points[person.name] += 11 - guesses
            seconds[person.name] += elapsed
        trails = [re.search("Trail: (.*)", text(board))[1] for board in boards]
        assert all(max(trails, key=len).startswith(trail) for trail in trails)
        if round_ == 2:  # the outage has used up the tokens that would have sent their boards
            for person in people:
                await w.click(person, card, "Play")
        else:
            await w.wait(BREAK)
    ranked = sorted((p.name for p in people), key=lambda name: (-points[name], seconds[name]))
    assert standings(card) == [
        (name, str(points[name]), f"{seconds[name] // 60}:{seconds[name] % 60:02}")
        for name in ranked
    ]
    assert f"🥇 {ranked[0]}" in text(card)
    assert [text(m).split("\n")[0] for m in w.messages()] == [
        "### Race",
        f"🏆 {ranked[0]} **wins the race!**",
    ]
    winner = next(person for person in people if person.name == ranked[0])
    assert "Winner of 1 race" in await w.stats(winner)
    assert "3 rounds" in text((await w.click(w.bob, card, "Race again")).response)


async def test_a_rounds_words_stay_hidden_until_it_ends(w):
    card = await race(w)
    board = await solve(w, w.alice, 2)
    await w.wait(BEAT)
    ((game_id, trail),) = w.sql("SELECT id, trail FROM games WHERE termination = 'solved'")
    first = trail.split()[0]
    assert standings(card) == [("alice", "9", "2/10 ✓"), ("bob", "0", "0/10 …")]
    for person, action in ((w.alice, "review"), (w.bob, "review"), (w.bob, "view")):
        assert "stays hidden" in told(await w.forge(person, card, f"tw:{action}:{game_id}"))
    assert json.loads(await w.export(w.alice))["games"][0]["hidden_words"] is None
    assert not re.search(rf"\b{first.upper()}\b", str(w.bodies()))
    await w.wait(ROUND - 2 * BEAT)
    assert (first.upper() in text(board), "round is over" in text(own_board(w, w.bob))) == (
        True,
        True,
    )
    assert "guess 1 of 2" in told(await w.click(w.alice, board, "Review"))


async def test_an_absent_player_holds_up_one_round_and_can_come_back(w):
    card = await race(w, w.bob, w.carol)
    for person in (w.alice, w.bob):
        await solve(w, person, 1)
    await w.wait(ROUND - BEAT)
    for person in (w.alice, w.bob):  # one tap each, and the break is over
        await w.click(person, own_board(w, person), "Play")
    for person in (w.alice, w.bob):
        assert "round 2" in text(await solve(w, person, 1))
    await w.wait(BREAK + BEAT)
    assert "Round 3 of 3** ends" in text(card)
    assert "round 3" in told(await w.click(w.carol, card, "Play"))


async def test_nobody_gets_a_second_go_at_a_round(w):
    card = await race(w)
    await w.guess(w.bob, own_board(w, w.bob), MISSES[0])
    await w.click(w.bob, card, "Drop out")
    assert rows((await w.click(w.bob, card, "Play")).response) == MISSES[:1]
    assert text((await w.leave(w.bob)).response) == "You have given up this round."
    assert "another round" in told(await w.click(w.bob, card, "Play"))
    await w.erase(w.bob)
    assert w.tables_that_mention(w.bob) == []
    assert "before you deleted" in told(await w.click(w.bob, card, "Play"))


async def test_dropping_out_holds_nobody_up(w):
    card = await race(w, rounds=1)
    await w.click(w.bob, card, "Drop out")
    await solve(w, w.alice, 1)
    await w.wait(BEAT)
    assert "Race again" in labels(card)


async def test_a_race_is_played_in_its_own_language(w):
    card = await w.show(w.alice, "transwordle race", language="nb")
    await w.click(w.bob, card, "Bli med")
    await w.click(w.alice, card, "Start")
    board = w.private_to(w.bob)[-1]
    assert hidden_word(w, board) in load_words("nb").answers


async def test_after_a_long_outage_the_racers_are_called_and_lose_no_round(w):
    card = await w.show(w.alice, "transwordle race", rounds=2)
    await w.click(w.bob, card, "Join")
    await w.restart(downtime=3600)
    await w.click(w.alice, card, "Start")
    for round_ in (1, 2):
        await w.wait(BREAK + BEAT)
        assert w.pings() == [[w.alice.id, w.bob.id]] * round_
        for person in (w.alice, w.bob):
            await w.click(person, card, "Play")
        for person in (w.alice, w.bob):
            assert f"round {round_}" in text(await solve(w, person, 1))
        await w.restart(downtime=3600)
    await w.wait(BEAT)
    assert [points for _, points, _ in standings(card)] == ["20", "20"]


async def test_a_racer_who_was_busy_gets_a_board_on_coming_free(w):
    await w.duel(w.bob, w.carol)
    await race(w)
    await w.leave(w.bob)
    assert "Guess" in labels(own_board(w, w.bob))


async def test_a_board_promises_no_next_round_after_dropping_out(w):
    card = await race(w)
    boards = [await solve(w, person, 1) for person in (w.alice, w.bob)]
    await w.click(w.bob, card, "Drop out")
    assert ["next board appears" in text(board) for board in boards] == [True, False]


async def test_those_below_a_hidden_or_deleted_winner_move_up(w):
    card = await race(w, w.bob, w.carol, rounds=1)
    for guesses, person in enumerate((w.alice, w.bob, w.carol), 1):
        await solve(w, person, guesses)
    await w.hide_player(w.alice)
    await w.erase(w.bob)
    await w.wait(BEAT)
    assert re.findall(r"^(\S+) (\w+) · \d", text(card), re.MULTILINE) == [("🥇", "carol")]
    assert "Winner of 1 race" in await w.stats(w.carol)


async def test_deleting_a_runner_up_leaves_no_gap_in_the_podium(w):
    dave = w.member("dave")
    card = await race(w, w.bob, w.carol, dave, rounds=1)
    for guesses, person in zip((1, 2, 3, 3), (w.alice, w.bob, w.carol, dave), strict=True):
        await solve(w, person, guesses)
    await w.erase(w.bob)
    await w.wait(BEAT)
    assert re.findall("[🥇🥈🥉]", text(card)) == ["🥇", "🥈", "🥈"]


async def test_each_round_is_dealt_into_the_racers_own_message(w):
    card = await race(w, w.bob, w.carol, rounds=2)
    boards = [await solve(w, person, 1) for person in (w.alice, w.bob)]
    boards.append(own_board(w, w.carol))
    await w.wait(ROUND)
    assert all("<t:" in text(board) for board in boards)
    await w.wait(BREAK)
    assert "Round 2 of 2** ends" in text(card)
    assert ["round 2 of 2" in text(board) for board in boards] == [True, True, False]
    assert ("<t:" in text(boards[2]), "Play" in labels(boards[2])) == (False, False)
    follow_ups = [r for r in w.env.http_requests if r.method == "POST" and "/webhooks/" in r.path]
    assert len(follow_ups) == 1  # the host's first board, since her command opened the lobby


async def test_a_board_is_sent_anew_if_the_racers_message_is_gone(w):
    card = await w.show(w.alice, "transwordle race")
    joined = (await w.click(w.bob, card, "Join")).response
    del w.env.backend.messages[w.channel.id][joined.id]
    await w.click(w.alice, card, "Start")
    assert "Guess" in labels(own_board(w, w.bob))


@pytest.mark.parametrize("restart", [False, True])
async def test_a_racer_is_timed_from_when_their_board_arrives(w, restart):
    card = await w.show(w.alice, "transwordle race", rounds=1)
    await w.click(w.bob, card, "Join")
    await w.click(w.alice, card, "Start")
    await w.wait(60)
    await w.click(w.carol, card, "Play")
    await w.wait(10)
    await w.guess(w.bob, own_board(w, w.bob), MISSES[0])
    if restart:
        await w.restart()
    for person in (w.carol, w.alice, w.bob):
        await solve(w, person, 1)
    await w.wait(BEAT)
    times = [(name, time[:3]) for name, _, time in standings(card)[:2]]
    assert times == [("carol", "0:1"), ("alice", "1:1")]


async def test_after_a_restart_a_board_has_the_scoreboards_deadline(w):
    card = await race(w, w.bob, w.carol)
    finished = await solve(w, w.carol, 1)
    await w.restart(downtime=300)
    await w.wait(BEAT)
    deadlines = {re.search(r"<t:\d+", text(m))[0] for m in (card, own_board(w, w.bob), finished)}
    assert len(deadlines) == 1


@pytest.mark.parametrize("command", ["transwordle practice", "transwordle ranked", "duel"])
async def test_a_racer_who_is_practising_or_waiting_gets_a_board(w, command):
    other = await w.show(w.bob, command)
    await race(w)
    assert "Guess" in labels(own_board(w, w.bob))
    assert re.search("Paused|left the queue|withdrew", text(other))


async def test_a_racer_in_another_duel_is_told_and_not_waited_for(w):
    await w.duel(w.carol, w.member("dave"))
    card = await race(w, w.bob, w.carol, rounds=1)
    assert "while you are in another game" in text(w.messages()[-1])
    assert w.pings()[-1] == [w.carol.id]
    for person in (w.alice, w.bob):
        await solve(w, person, 1)
    await w.wait(BEAT)
    assert "Finished" in text(card)


async def test_a_restart_shows_the_words_on_a_board_that_missed_the_rounds_end(w):
    card = await race(w)
    board = await solve(w, w.alice, 1)
    question = (await w.click(w.alice, card, "Cancel")).response
    w.env.inject_error("PATCH", "*", status=503, times=None)
    w.bots[-1].scheduler.stopping = True
    await w.click(w.alice, question, fragment="tw:cancel!")
    assert "Trail" not in text(board)
    w.env.backend.faults.clear()
    await w.restart()
    assert "Trail" in text(board)


async def test_the_last_finishers_board_is_not_final_while_the_others_are_being_loaded(
    w, monkeypatch
):
    others = [w.member(f"p{n}") for n in range(2)]
    await race(w, *others, rounds=1)
    for person in [w.alice, *others[:-1]]:
        await solve(w, person, 1)
    await w.wait(BEAT)
    core, round_over, answered = w.bots[-1].core, asyncio.Event(), asyncio.Event()
    core.matches.cache.release_unused_since(math.inf)
    gc.collect()
    load, answer = core.matches._load, Reply.update

    async def load_after_the_answer(game_id):
        round_over.set()
        await answered.wait()
        return await load(game_id)

    async def answer_after_the_round(*args, **kwargs):
        await round_over.wait()
        result = await answer(*args, **kwargs)
        answered.set()
        return result

    monkeypatch.setattr(core.matches, "_load", load_after_the_answer)
    monkeypatch.setattr(Reply, "update", answer_after_the_round)
    w.env.inject_error("PATCH", "*", status=503, times=None)
    board = await solve(w, others[-1], 1)
    w.bots[-1].scheduler.stopping = True
    w.env.backend.faults.clear()
    await w.restart()
    assert "Trail" in text(board)


async def test_a_race_that_ends_as_the_gateway_drops_shows_its_end(w, monkeypatch):
    card, phases = await race(w, rounds=1), w.bots[-1].features.tournaments.phases
    reach = w.bots[-1].core.reach
    await solve(w, w.alice, 1)
    advance = phases.advance

    async def advance_and_drop(*args):
        asyncio.get_running_loop().call_soon(lambda: reach.note_shard(0, up=False))
        await advance(*args)

    monkeypatch.setattr(phases, "advance", advance_and_drop)
    await w.wait(ROUND + BEAT)
    reach.note_shard(0, up=True)
    await w.wait(BEAT)
    assert "Drop out" not in labels(card)
    assert standings(card)[0][:2] == (w.alice.name, "10")
