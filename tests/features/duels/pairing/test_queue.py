"""The ranked queue."""

from tests.features.duels.test_ranked import playing, queue, ratings
from tests.world import MISSES, labels, rows, text, told


async def test_a_match_across_servers_to_its_end_and_a_rematch(w, far):
    await w.switch(far, "high_contrast")
    w.hide("light", "brave")
    hers, his = await queue(w, w.alice, far)
    assert sorted(w.pings()) == [[w.alice.id], [far.id]]
    assert "\\*\\*Dave\\*\\* @\u200beveryone \\<@\u200b1\\>" in text(hers)
    assert far.mention not in text(hers)
    assert far.mention in text(his)
    first, second = (far, w.alice) if "> **to" in text(his) else (w.alice, far)
    boards = {w.alice: hers, far: his}
    await w.guess(first, boards[first], "crane")
    assert rows(hers) == rows(his) == ["crane"]
    assert ("🟩" in text(hers), "🟧" in text(hers), "🟧" in text(his)) == (True, False, True)
    await w.guess(second, boards[second], "brave")
    assert all("**wins!**" in text(board) and "? (+" in text(board) for board in (hers, his))
    for person in (first, second):  # a result counts in the server that it was played from
        own = text(await w.show(person, "leaderboard"))
        assert ("**1**–0" in own, "**0**–1" in own) == (person is second, person is first)

    await w.click(w.alice, hers, "Rematch")
    assert "wants a ranked rematch" in text(his)
    again = (await w.click(far, his, "Rematch")).response
    assert playing(again, w.newest_board()) == [True, True]
    await w.slash(second, "guess", word=MISSES[0])
    assert rows(again) == rows(w.newest_board()) == MISSES[:1]


async def test_two_in_one_channel_share_a_board(w):
    assert playing(*await queue(w, w.alice, w.bob)) == [False, True]


async def test_anyone_in_the_channel_can_take_the_match(w):
    (waiting,) = await queue(w, w.alice)
    assert labels(waiting) == ["Accept", "Cancel", "Practice", "Notify me"]
    assert "your own" in told(await w.click(w.alice, waiting, "Accept"))
    assert "Only alice" in told(await w.click(w.bob, waiting, "Cancel"))
    await w.click(w.bob, waiting, "Accept")
    assert "Ranked duel" in text(waiting)
    assert playing(waiting) == [True]


async def test_taking_an_old_match_waits_for_its_host(w):
    (waiting,) = await queue(w, w.alice)
    await w.wait(70)
    taken = (await w.click(w.bob, waiting, "Accept")).response
    assert (labels(waiting), labels(taken), w.pings()) == (
        ["Ready", "Cancel"],
        ["Ready", "Cancel"],
        [[w.alice.id]],
    )
    await w.click(w.alice, waiting, "Ready")
    assert playing(waiting, taken) == [False, True]


async def test_the_queue_is_by_language_and_gives_up_after_five_minutes(w, far):
    (english,), (norwegian,) = await queue(w, w.alice), await queue(w, far, language="nb")
    assert "queue already" in told(await w.slash(w.alice, "transwordle ranked"))
    await w.wait(300)
    assert "Practice" in labels(english)
    assert "Ingen motstander" in text(norwegian)


async def test_cancelling_and_leaving_the_queue(w):
    (waiting,) = await queue(w, w.alice)
    await w.click(w.alice, waiting, "Cancel")
    (other,) = await queue(w, w.bob)
    await w.slash(w.bob, "transwordle leave")
    assert "left the queue" in text(waiting)
    assert "left the queue" in text(other)


async def test_near_in_rating_first_and_wider_with_waiting(w):
    people = [w.member(f"p{n}", w.server()) for n in range(4)]
    for person, rating in zip(people, (1000, 1130, 1090, 1300), strict=True):
        w.sql(
            "INSERT INTO players (id, name, mu, sigma, rated_duels) VALUES (?, 'p', ?, 3, 20)",
            person.id,
            25 + (rating - 1000) / 25,
        )
    boards = await queue(w, *people)
    assert playing(*boards) == [False, True, True, False]
    await w.wait(30)
    assert playing(boards[0], boards[3]) == [False, False]
    await w.wait(20)
    assert playing(boards[0], boards[3]) == [True, True]


async def test_after_a_long_wait_both_confirm_before_the_clock_starts(w, far):
    (hers,) = await queue(w, w.alice)
    await w.wait(70)
    (his,) = await queue(w, far)
    assert sorted(w.pings()) == [[w.alice.id], [far.id]]
    await w.click(far, his, "Ready")
    await w.wait(30)
    assert w.sql("SELECT count(*) FROM games") == [(0,)]
    await w.click(w.alice, hers, "Ready")
    assert f"<t:{int(w.env.now().timestamp()) + 45}:R>" in text(his)
    assert playing(hers, his) == [True, True]


async def test_who_does_not_confirm_loses_nothing_and_the_other_keeps_their_place(w, far):
    (hers,) = await queue(w, w.alice)
    await w.wait(290)
    (his,) = await queue(w, far)
    await w.click(w.alice, hers, "Ready")
    await w.wait(45)
    assert "Nothing was lost" in text(his)
    assert (labels(hers), ratings(w)) == (["Accept", "Cancel", "Practice", "Notify me"], {})
    await queue(w, w.bob)
    assert "Ready" in labels(hers)
    await w.wait(45)
    assert w.sql("SELECT count(*) FROM invites") == [(0,)]


async def test_fifty_players_queueing_at_once_are_each_in_one_duel(w):
    servers = [w.server() for _ in range(7)]
    people = [w.member(f"p{n}", servers[n % 7]) for n in range(50)]
    await w.together(*(p.slash(w.homes[p.id], "transwordle ranked") for p in people))
    await w.wait(10)
    assert sorted(w.sql("SELECT player_id FROM seats")) == sorted((p.id,) for p in people)
    assert w.sql("SELECT count(*) FROM games") == [(25,)]
    for person in people:
        boards = [
            m for m in w.messages(w.homes[person.id]) if m.components and "Guess" in labels(m)
        ]
        assert sum(person.mention in text(board) for board in boards) == 1


async def test_a_restart_while_queued(w, far):
    (hers,) = await queue(w, w.alice)
    await w.restart(downtime=20)
    (his,) = await queue(w, far)
    assert playing(hers, his) == [True, True]


async def test_nobody_is_matched_whose_message_could_not_be_posted(w, far):
    (waiting,) = await queue(w, w.alice)
    w.env.inject_error("POST", "/interactions/*", status=400, code=200000)
    (result,) = await w.together(far.slash(w.homes[far.id], "transwordle ranked"))
    assert "would not let me" in told(result)
    await w.wait(20)
    assert labels(waiting) == ["Accept", "Cancel", "Practice", "Notify me"]


async def test_a_restart_while_confirming_keeps_both_places(w, far):
    (hers,) = await queue(w, w.alice)
    await w.wait(290)
    (his,) = await queue(w, far)
    await w.restart(downtime=20)
    assert labels(hers) == labels(his) == ["Accept", "Cancel", "Practice", "Notify me"]
    await w.wait(10)
    for person, card in ((w.alice, hers), (far, his)):
        await w.click(person, card, "Ready")
    assert playing(hers, his) == [True, True]


async def test_taking_and_cancelling_cannot_go_on_pinging_the_host(w):
    (waiting,) = await queue(w, w.alice)
    await w.wait(70)
    for _ in range(2):
        await w.click(w.bob, (await w.click(w.bob, waiting, "Accept")).response, "Cancel")
    assert "dropped two matches" in told(await w.click(w.bob, waiting, "Accept"))
    await queue(w, w.bob)
    assert w.pings() == [[w.alice.id]] * 2


async def test_the_opponents_ready_button_confirms_ones_own_place(w):
    await queue(w, w.alice)
    await w.wait(70)
    (his,) = await queue(w, w.bob)
    await w.click(w.bob, his, "Ready")
    assert "You are ready" in told(await w.click(w.alice, his, "Ready"))
    assert "Guess" in labels(his)


async def test_two_who_have_reached_their_limit_are_told_why_they_wait(w):
    for _ in range(3):
        await w.win(w.alice, w.bob)
    cards = await queue(w, w.alice, w.bob)
    assert ["kept apart" in text(card) for card in cards] == [True, True]


async def test_a_ranked_challenge_that_meets_a_friendly_one_says_it_is_unranked(w):
    for _ in range(3):
        await w.win(w.alice, w.bob)
    await w.slash(w.alice, "duel", friend=w.bob)
    await w.slash(w.bob, "duel", friend=w.alice, ranked=True)
    assert "**unranked**" in text(w.private_to(w.bob)[-1])
