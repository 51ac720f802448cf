"""What earlier releases wrote keeps working. Add to these cases; remove none."""

import hashlib
import json
import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from string import Template

import pytest

from bot.engine import load_words
from bot.store import files, upgrade
from tests.habit import choose, daily_settings, morning_panel, posts, weekly_panel
from tests.world import rows, text, told


def write(path, version, **ids):
    dump = Template(Path(__file__).with_name(f"format-{version}.sql").read_text("utf-8"))
    with closing(sqlite3.connect(path)) as db:
        db.executescript(dump.substitute(ids))


async def test_format_1_opens_whole(w):
    w.path = w.path.with_name("released.db")
    write(w.path, 1, alice=w.alice.id, bob=w.bob.id, carol=w.carol.id, guild=w.guild.id)
    await w.restart()
    ranked, _, _, solo, duel = [id_ for (id_,) in w.sql("SELECT id FROM games ORDER BY id")]
    stats = await w.stats(w.alice)
    assert "**Solo** · 1 played · 100% won" in stats
    assert "**Daily** · 1 played · 0 won" in stats
    assert "alice · **1**–0 · 1052?" in text(await w.show(w.bob, "leaderboard"))
    assert "open challenge already" in told(await w.slash(w.carol, "duel"))
    message = await w.show(w.alice, "transwordle privacy")
    assert "while **STONE** was hidden" in told(
        await w.forge(w.alice, message, f"tw:review:{ranked}")
    )
    view = (await w.forge(w.alice, message, f"tw:view:{duel}")).response
    assert rows(view) == ["crane"]
    assert f"{w.bob.mention} · timed out once" in text(view)
    modal = await w.forge(w.alice, message, f"tw:guess:{solo}:2")
    assert "⬛⬛⬛🟧🟧 `C R✧A✧N✦E `" in modal.modal["components"][0]["content"]


async def open_format_7(w, *changes):
    await w.wait_until("2026-01-06T10:02")
    w.path = w.path.with_name("released.db")
    people = {person.name: person.id for person in (w.alice, w.bob, w.carol)}
    write(w.path, 7, guild=w.guild.id, channel=w.channel.id, **people)
    for change in changes:
        w.sql(change)
    await w.restart()


async def test_format_14_opens_whole(w):
    await w.wait_until("2026-01-07T10:03")
    w.path = w.path.with_name("released.db")
    people = {person.name: person.id for person in (w.alice, w.bob, w.carol)}
    write(w.path, 14, guild=w.guild.id, channel=w.channel.id, **people)
    await w.restart()
    assert "1019" in await w.stats(w.alice)
    assert "has hidden you" in told(await w.slash(w.alice, "leaderboard"))
    assert "**Rush** · best 1" in await w.stats(w.bob)
    assert "bob (FR)" in text(await w.show(w.bob, "leaderboard", by="daily"))
    board = await w.solo(w.carol)
    await w.guess(w.carol, board, "tisch")
    assert "LÖWE → TISCH" in text(board)
    assert "Deutsch, Svenska" in text(await w.show(w.carol, "transwordle ranked", language="any"))
    await w.solo(w.bob)
    assert w.sql("SELECT language FROM games ORDER BY id DESC LIMIT 1") == [("fr",)]
    assert w.sql("SELECT * FROM suggestions") == [("de", "qwert", 1)]


async def test_format_7_keeps_a_slow_duels_warning(w):
    await open_format_7(w)
    await w.wait_until("2026-01-07T09:10")
    assert sum("⏰" in text(message) for message in w.messages() + w.dms(w.carol)) == 1


async def test_format_7_finishes_a_morning_post_that_was_cut_off(w):
    await open_format_7(w, "UPDATE morning_posts SET message_id = NULL")
    await w.wait(60)
    assert [text(post).splitlines()[0] for post in posts(w)] == ["### Daily #6 is out"]


@pytest.mark.parametrize(("hour", "posts_today"), [(8, 0), (15, 1)])
async def test_format_7_posts_on_the_first_day_only_if_it_would_have(w, hour, posts_today):
    """It was turned on at 11:00 on the 6th, in Oslo."""
    due = datetime(2026, 1, 7 - posts_today, hour - 1, tzinfo=UTC).timestamp()
    await open_format_7(
        w,
        f"UPDATE morning_posts SET hour = {hour}, on_since = 20459, day = NULL",
        f"UPDATE jobs SET due_at = {due} WHERE kind = 'morning-post'",
    )
    await choose(
        admin := w.member("admin", admin=True), await morning_panel(w, admin), "hour", str(hour)
    )
    await w.wait_until("2026-01-06T22:00")
    assert len(posts(w)) == posts_today


async def test_format_7_does_not_repeat_the_weekly_arena_of_that_day(w):
    last_start = datetime(2026, 1, 5, 23, tzinfo=UTC).timestamp()  # Tuesday at midnight in Oslo
    await open_format_7(w, f"UPDATE weekly_arenas SET weekday = 1, last_start = {last_start}")
    panel = await weekly_panel(w, w.member("admin", admin=True))
    assert f"<t:{datetime(2026, 1, 13, 18, tzinfo=UTC).timestamp():.0f}:f>" in text(panel)


async def test_format_7_keeps_its_hidden_players_even_after_a_deletion(w):
    key = bytes(range(32))
    who = hashlib.blake2b(w.carol.id.to_bytes(8), key=key, digest_size=16).hexdigest()
    await open_format_7(
        w,
        f"REPLACE INTO meta VALUES ('erasure_key', '{key.hex()}')",
        f"REPLACE INTO hidden_players VALUES ({w.guild.id}, {w.alice.id}, NULL)",
        f"INSERT INTO traces VALUES (x'{who}', 'hidden', {w.guild.id}, NULL)",
    )
    for person in (w.alice, w.carol):
        assert "has hidden you" in told(await w.slash(person, "leaderboard"))


async def test_format_7_knows_where_a_player_last_played_the_daily(w):
    await open_format_7(w)
    assert json.loads(await w.export(w.alice))["player"][0]["daily_guild_id"] == str(w.guild.id)


async def test_format_7_opens_whole(w):
    await open_format_7(w)
    stats = await w.stats(w.alice)
    titles = ("Weekly champion, daily puzzle ×1", "Weekly champion, ranked ×1", "Winner of 1 race")
    for fact in (*titles, "**Daily** · 2 played · 2 won", "**Co-op** · 1 played · 1 solved"):
        assert fact in stats
    # Under that release's rules, which these results keep.
    query = "SELECT sum(iif(guesses, 16 - guesses, 5)) FROM daily_listings WHERE player_id = ?"
    table = text(await w.show(w.carol, "leaderboard", by="daily", period="all"))
    assert f"alice · {w.sql(query, w.alice.id)[0][0]}\n" in table
    assert "Asia/Tokyo" in text(await daily_settings(w, w.alice))
    assert "alice · 2" in text(await w.show(w.carol, "transwordle arena"))
    slow = await w.show(w.carol, "guess", word="fuzzy")
    assert (rows(slow), "Best of 3" in text(slow)) == (["crane", "fuzzy"], True)
    await w.forge(w.alice, slow, f"tw:accept:{w.carol.id}:1767693654000002")
    assert w.sql("SELECT count(*) FROM games WHERE kind = 'slow'") == [(2,)]
    await w.wait_until("2026-01-07T11:01")
    assert (len(posts(w)), "not finished today" in text(w.dms(w.alice)[-1])) == (1, True)
    await w.wait_until("2026-01-09T17:50")
    assert "Arena" in text(w.newest_board())


@pytest.mark.parametrize(
    ("language", "miss", "words"),
    [("en", "aahed", ["plant", "porch", "proud"]), ("nb", "årets", ["trang", "nødig", "sitat"])],
)
async def test_a_stored_secret_keeps_its_daily_words(w, language, miss, words):
    w.sql("UPDATE meta SET value = ? WHERE key = 'daily_secret'", bytes(range(32)).hex())
    await w.restart()
    board = await w.show(w.alice, "transwordle daily", language=language)
    for word in (miss, miss, words[2]):
        await w.guess(w.alice, board, word)
    assert " → ".join(words).upper() in text(board)


@pytest.mark.parametrize("works", [True, False])
def test_a_later_migration_applies_whole_or_not_at_all(tmp_path, monkeypatch, works):
    path, released = tmp_path / "old.db", files.migrations()
    write(path, 1, alice=1, bob=2, carol=3, guild=4)
    later = "DELETE FROM invites;" + ("" if works else "nonsense")
    monkeypatch.setattr(files, "migrations", lambda: [*released, later])
    if works:
        upgrade.prepare(path)
    else:
        with pytest.raises(files.UnusableDatabase):
            upgrade.prepare(path)
    assert files.check(path) == (len(released) + 1 if works else 1)
    with closing(sqlite3.connect(path)) as db:
        counts = "SELECT (SELECT count(*) FROM invites), (SELECT count(*) FROM games)"
        assert db.execute(counts).fetchone() == (not works, 5)


def test_a_walkover_in_format_1_joins_the_winners_record(tmp_path):
    path = tmp_path / "old.db"
    write(path, 1, alice=1, bob=2, carol=3, guild=4)
    with closing(sqlite3.connect(path)) as db:
        with db:
            db.execute("UPDATE seats SET result = 'void' WHERE kind = 'ranked' AND result = 'win'")
        upgrade.prepare(path)
        results = db.execute("SELECT player_id, result FROM seats WHERE kind = 'ranked'")
        assert dict(results) == {1: "win", 2: "loss"}


async def test_a_daily_begun_before_an_upgrade_keeps_its_words_for_everyone(w):
    w.sql("UPDATE meta SET value = ? WHERE key = 'daily_secret'", bytes(range(32)).hex())
    await w.restart()
    await w.wait(88 * 86_400)
    hers = await w.show(w.alice, "transwordle daily")
    w.sql("UPDATE games SET words_version = 'dc02cf34', trail = 'smash'")
    await w.restart()
    his = await w.show(w.bob, "transwordle daily")
    for person, board in ((w.alice, hers), (w.bob, his)):
        for word in ("aahed", "penal"):
            await w.guess(person, board, word)
        assert "Trail: SMASH → PENAL\n" in text(board)
    assert "while **SMASH** was hidden" in told(await w.click(w.bob, his, "Review"))
    assert "penal" not in load_words("en").answers
