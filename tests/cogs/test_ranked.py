import re

import pytest

from bot.store import standings
from tests.world import MISSES, labels, rows, text, told


@pytest.fixture
def far(w):
    """A player in another server, with a name that would be markup."""
    server = w.server()
    return w.member("dave", server, global_name="**Dave** @everyone <@1>")


def ratings(w):
    return dict(w.sql("SELECT id, mu FROM players WHERE mu"))


async def queue(w, *people, **options):
    return [await w.show(person, "transwordle ranked", **options) for person in people]


def playing(*boards):
    return ["Guess" in labels(board) for board in boards]


async def test_a_ranked_challenge_says_so_and_the_board_shows_the_changes(w):
    assert "**ranked**" in text(await w.show(w.carol, "duel", ranked=True))
    board = await w.win(w.alice, w.bob)
    changes = re.findall(r"(\d+)\? \(([+-]\d+)\)", text(board))
    assert [int(after) - int(change) for after, change in changes] == [1000, 1000]
    assert int(changes[0][1]) == -int(changes[1][1]) > 0


async def test_friendly_duels_never_count(w):
    await w.win(w.alice, w.bob, ranked=False)
    assert ratings(w) == {}
    assert "Nobody is on this board yet" in text(await w.show(w.alice, "leaderboard"))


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
        ["Cancel"],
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


async def test_two_simultaneous_winning_submits_change_the_ratings_once(w):
    w.hide("stone")
    board = await w.duel(ranked=True)
    modals = [await w.click(w.alice, board, "Guess") for _ in range(2)]
    _, late = await w.together(
        *(w.alice.submit_modal(modal, {"word": "stone"}) for modal in modals)
    )
    assert "game is over" in told(late)
    await w.restart()
    assert w.sql("SELECT rated_duels FROM players") == [(1,), (1,)]
    assert w.sql("SELECT max(wins), max(losses) FROM standings") == [(1, 1)]


async def test_the_result_and_the_ratings_land_together_or_not_at_all(w, expected_errors):
    expected_errors.append("Could not write")
    w.hide("stone")
    board = await w.duel(ranked=True)
    w.sql(
        "CREATE TRIGGER fault BEFORE INSERT ON standings WHEN new.losses"
        " BEGIN SELECT raise(FAIL, 'x'); END"
    )
    assert "did not count" in told(await w.guess(w.alice, board, "stone"))
    assert (w.sql("SELECT termination FROM games"), ratings(w)) == ([(None,)], {})
    w.sql("DROP TRIGGER fault")
    await w.guess(w.alice, board, "stone")
    assert w.sql("SELECT rated_duels FROM players") == [(1,), (1,)]


@pytest.mark.parametrize("ending", ["leaving", "skips"])
@pytest.mark.parametrize("guessed", [True, False])
async def test_a_forfeit_costs_in_full_but_pays_only_if_the_loser_guessed(w, ending, guessed):
    board = await w.duel(ranked=True)
    await w.trade_misses(MISSES[: 2 * guessed])
    await (w.leave(w.alice) if ending == "leaving" else w.wait(45 * 7))
    assert ratings(w)[w.alice.id] < 25
    assert (w.bob.id in ratings(w), "never guessed" in text(board)) == (guessed, not guessed)
    assert "bob: 1 won, 0 lost" in await w.stats(w.bob, player=w.alice)
    assert "alice: 0 won, 1 lost" in await w.stats(w.alice, player=w.bob)
    assert ("bob" in text(await w.show(w.carol, "leaderboard"))) == guessed


async def test_only_three_duels_a_day_and_ten_a_week_count(w):
    await w.wait_until("2026-01-05T12:00")  # a Monday
    for duels in (3, 3, 3, 1):
        for _ in range(duels):
            board = await w.win(w.alice, w.bob)
        challenge = await w.show(w.bob, "duel", friend=w.alice, ranked=True)
        assert "**unranked**" in text(challenge)
        await w.click(w.alice, challenge, "Accept")
        await w.leave(w.alice)
        await w.wait(86_400)
    assert w.sql("SELECT rated_duels FROM players") == [(10,), (10,)]
    assert "?" not in text(board)

    await w.click(w.alice, board, "Rematch")
    assert "**unranked**" in text(board)
    waiting = await queue(w, w.alice, w.bob)
    await w.wait(50)
    assert playing(*waiting) == [False, False]
    await w.slash(w.bob, "transwordle leave")
    assert "reached the limit" in told(await w.click(w.bob, waiting[0], "Accept"))
    await w.wait_until("2026-01-12T00:00")
    assert "**ranked**" in text(await w.show(w.bob, "duel", friend=w.alice, ranked=True))


async def test_the_pair_limit_holds_for_an_open_challenge(w):
    for _ in range(3):
        await w.win(w.alice, w.bob)
    challenge = await w.show(w.alice, "duel", ranked=True)
    assert "reached the limit" in told(await w.click(w.bob, challenge, "Accept"))
    await w.click(w.carol, challenge, "Accept")
    assert "Ranked duel" in text(challenge)


def listed(message):
    return re.findall(r"^(?:[🥇🥈🥉]|`\d+`) (\S+)", text(message), re.MULTILINE)


async def test_the_leaderboard_by_scope_order_and_period(w, far):
    await w.wait_until("2026-01-26T12:00")
    await w.win(w.alice, w.bob)
    await w.win(w.alice, w.bob)
    await w.wait_until("2026-02-01T12:00")  # the same week, a new month
    await w.win(w.carol, w.alice)
    w.guild.remove_member(w.bob)
    pings = w.pings()

    async def top(person=w.carol, **options):
        return listed(await w.show(person, "leaderboard", **options))

    assert await top() == await top(period="week") == ["alice", "carol", "bob"]
    assert await top(by="rating") == ["carol", "alice", "bob"]
    assert await top(period="month") == ["carol", "alice"]
    assert await top(far) == []
    assert await top(far, scope="global") == ["alice", "carol", "bob"]
    in_a_dm = (await w.env.create_user("erin").slash("leaderboard")).response
    assert "Global" in text(in_a_dm)
    assert "You are not on this board" in text(in_a_dm)
    await w.wait(86_400)
    assert await top(period="week") == []
    await w.wait(600)
    assert w.sql("SELECT DISTINCT period FROM standings ORDER BY 1") == [("2026-02",), ("all",)]
    assert w.pings() == pings


async def test_the_leaderboard_pages_through_ties_and_shows_each_callers_place(w):
    await w.win(w.bob, w.alice)
    for n, wins in enumerate([3, 2, 2] + [1] * 19, 1):
        w.sql("INSERT INTO players (id, name) VALUES (?, ?)", n, f"p{n}")
        for guild in (w.guild.id, standings.GLOBAL):
            w.sql("INSERT INTO standings VALUES ('all', ?, ?, ?, 0, 1000)", guild, n, wins)

    def places(message):
        return re.findall(r"^`?([🥇🥈🥉]|\d+)`? ", text(message), re.MULTILINE)

    board = await w.show(w.alice, "leaderboard")
    assert listed(board) == [f"p{n}" for n in range(1, 11)] + ["alice"]
    assert places(board) == ["🥇", "🥈", "🥈", *"4" * 7, "24"]
    assert places((await w.click(w.bob, board, "Next")).response) == ["4"] * 11
    await w.click(w.alice, board, "»")
    assert (listed(board), places(board)) == (["p21", "p22", "bob", "alice"], [*"444", "24"])
    assert "948? ◂" in text(board)
    by_rating = await w.show(w.carol, "leaderboard", by="rating")
    assert places(by_rating) == ["🥇", *"🥈" * 9]


async def test_no_medal_goes_without_a_win_and_a_rating_stays_on_its_board(w):
    board = await w.win(w.alice, w.bob)
    assert "`2` bob" in text(await w.show(w.carol, "leaderboard"))
    await w.restart()
    assert "1052? (+52)" in told(await w.click(w.carol, board, "My view"))


async def test_stats(w):
    for outcome in ("win", "win", "unplayed", "win", "give up", "win"):
        await w.wait(10)
        w.hide("light", "stone")
        await w.solo()
        if outcome != "unplayed":
            await w.slash(w.alice, "guess", word="crane")
        await (w.slash(w.alice, "guess", word="stone") if outcome == "win" else w.leave(w.alice))
    await w.win(w.alice, w.bob)
    await w.win(w.bob, w.alice, ranked=False)
    await w.win(w.alice, w.carol)
    card = await w.stats(w.bob, player=w.alice)
    assert "5 played · 80% won\nStreak 1 · best 3" in card
    assert re.findall(r"^ ?(\d+) \S+ (\d+)$", card, re.MULTILINE) == [
        (str(n), "4" if n == 2 else "0") for n in range(1, 11)
    ]
    assert "**Friendly** · 0 won, 1 lost\n**Ranked** · 2 won, 0 lost" in card
    assert "? · global rank 1" in card
    assert "bob: 1 won, 1 lost" in card
    assert "Head to head" not in await w.stats(w.alice)


async def test_deleting_your_data_does_not_lift_the_pair_limit(w):
    for _ in range(3):
        await w.win(w.alice, w.bob)
    await w.erase(w.bob)
    assert "**unranked**" in text(await w.show(w.bob, "duel", friend=w.alice, ranked=True))
    await w.slash(w.bob, "transwordle leave")
    assert playing(*await queue(w, w.alice, w.bob)) == [False, False]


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
