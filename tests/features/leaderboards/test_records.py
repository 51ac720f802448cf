"""The ranked leaderboard, and stats."""

import re

from bot.store import standings
from tests.world import text, told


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
