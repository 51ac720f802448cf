import re

import pytest

from tests.world import MISSES, labels, text, told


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
    assert "No ranked duel counts here yet" in text(await w.show(w.alice, "leaderboard"))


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


async def test_deleting_your_data_does_not_lift_the_pair_limit(w):
    for _ in range(3):
        await w.win(w.alice, w.bob)
    await w.erase(w.bob)
    assert "**unranked**" in text(await w.show(w.bob, "duel", friend=w.alice, ranked=True))
    await w.slash(w.bob, "transwordle leave")
    assert playing(*await queue(w, w.alice, w.bob)) == [False, False]
