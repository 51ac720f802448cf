import json

from tests.world import MISSES, control, labels, rows, text, told


async def repainted_duel(w):
    w.hide("light", "brave", "stone")
    board = await w.duel()
    await w.trade_misses(["crane", "moist"])
    return board


async def test_settings_are_stored_and_repaint_live_boards_at_once(w):
    solo, duel = await w.solo(), await repainted_duel(w)
    await w.guess(w.alice, solo, MISSES[0])
    panel = await w.switch(w.alice, "high_contrast")
    assert panel.ephemeral
    assert "🟧 right place · 🟦 elsewhere" in text(solo)
    assert "⬛⬛⬛🟧🟧 `C" in text(duel)
    await w.restart()
    assert "🟧 right place" in told(await w.slash(w.alice, "transwordle help"))
    assert "⬛⬛⬛🟩🟩 `C" in told(await w.click(w.bob, duel, "My view"))


async def test_r9_a_shared_board_has_sparks_unless_both_turned_them_off(w):
    board = await repainted_duel(w)
    await w.switch(w.alice, "sparks")
    assert "N✦" in text(board)
    assert "✦" not in told(await w.click(w.alice, board, "My view"))
    await w.switch(w.bob, "sparks")
    assert "✦" not in text(board)


async def test_the_ping_on_my_turn_is_asked_for_and_cleared_away(w):
    await w.switch(w.bob, "turn_ping")
    await repainted_duel(w)
    assert w.pings()[2:] == [[w.bob.id]]
    assert not [m for m in w.messages() if "Your turn" in m.content]
    await w.wait(45)
    assert w.pings()[2:] == [[w.bob.id]] * 2


async def test_the_language_is_the_players_then_the_servers_then_the_locales(w):
    async def is_norwegian(**options):
        norwegian = "Gjett" in labels(await w.solo(**options))
        await w.leave(w.alice)
        return norwegian

    w.overrides[w.alice.id] = {"locale": "no"}
    assert await is_norwegian()
    admin = w.member("admin", admin=True)
    panel = await w.show(admin, "transwordle-admin")
    await admin.select(panel, ["en"], custom_id=control(panel, "language"))
    assert not await is_norwegian()
    panel = await w.settings(w.alice, "games")
    assert "Innstillinger" in text(panel)
    await w.alice.select(panel, ["nb"], custom_id="tw:set-language")
    assert await is_norwegian()
    assert not await is_norwegian(language="en")
    await w.alice.select(panel, ["-"], custom_id="tw:set-language")
    assert not await is_norwegian()


async def test_help_is_in_the_readers_language(w):
    assert "Every miss changes the word" in told(await w.slash(w.alice, "transwordle help"))
    w.overrides[w.alice.id] = {"locale": "no"}
    assert "Slik spiller du" in told(await w.slash(w.alice, "transwordle help"))


async def erase(w, person):
    panel = await w.show(person, "transwordle privacy")
    await w.click(person, panel, "Delete my data")
    assert "for good?" in text(panel)
    await w.click(person, panel, "Delete my data")
    assert "is deleted" in text(panel)


async def test_the_export_has_the_callers_data_and_no_live_hidden_word(w):
    await w.win(w.alice, w.bob)
    w.hide("light", "brave")
    await w.guess(w.alice, await w.solo(), "crane")
    exported = await w.export(w.alice)
    data = json.loads(exported)
    assert (data["player"][0]["id"], data["player"][0]["name"]) == (str(w.alice.id), "alice")
    assert [(g["moves"], g["hidden_words"]) for g in data["games"]] == [
        ("stone", "stone"),
        ("crane", None),
    ]
    assert (data["games"][0]["opponent_id"], data["games"][0]["opponent"]) == (str(w.bob.id), "bob")
    assert not [secret for secret in ("brave", "simcord_interaction") if secret in exported]


async def test_an_export_names_an_opponent_from_another_server_without_their_id(w):
    stranger = w.member("zed", w.server())
    for person in (w.alice, stranger):
        await w.show(person, "transwordle ranked")
    exported = await w.export(w.alice)
    assert json.loads(exported)["games"][0]["opponent"] == "zed"
    assert str(stranger.id) not in exported


async def test_deleting_leaves_nothing_of_the_player_and_all_of_the_opponent(w):
    gone = w.member("zebedee")
    finished = await w.win(w.bob, gone)
    solo, live = await w.solo(gone), await w.duel(gone, w.bob, ranked=True)
    await w.slash(gone, "guess", word=MISSES[0])
    await erase(w, gone)
    assert f"{w.bob.name} **wins:**" in text(live)
    assert "no longer exists" in told(await w.click(gone, solo, "Guess"))
    assert not any(json.loads(await w.export(gone)).values())
    stored = b"".join(part.read_bytes() for part in w.path.parent.glob("test.db*"))
    assert b"zebedee" not in stored
    assert gone.id.to_bytes(8) not in stored
    for _ in ("in memory", "after a restart"):
        assert "**Ranked** · 2 won, 0 lost" in await w.stats(w.bob)
        assert "Deleted player" in told(await w.click(w.bob, finished, "My view"))
        assert rows((await w.click(w.bob, live, "My view")).response) == MISSES[:1]
        assert "deleted their data" in told(await w.click(w.bob, finished, "Rematch"))
        await w.restart()
    assert "1000" not in await w.stats(gone)
    await erase(w, w.bob)
    assert w.sql("SELECT count(*) FROM games") == [(0,)]


async def test_deleting_closes_challenges_both_ways(w):
    challenges = [await w.show(w.alice, "duel", friend=w.bob), await w.show(w.bob, "duel")]
    await erase(w, w.bob)
    assert [labels(challenge) for challenge in challenges] == [[], []]


async def test_deleting_ends_a_practice_board_and_takes_an_offer_off_its_board(w):
    finished = await w.win(w.alice, w.bob)
    await w.click(w.alice, finished, "Rematch")
    await erase(w, w.alice)
    assert "rematch" not in text(finished)
    practice = await w.show(w.alice, "transwordle practice")
    await erase(w, w.alice)
    assert "Guess" not in labels(practice)


async def test_the_export_has_what_is_stored_only_for_minutes(w):
    await w.click(w.alice, await w.win(w.alice, w.bob, ranked=False), "Rematch")
    alices, bobs = [json.loads(await w.export(person)) for person in (w.alice, w.bob)]
    assert [offer["terms"] for offer in alices["rematch_offers"]] == ["friendly"]
    assert bobs["rematch_offers"] == []
    assert {row["channel_id"] for row in alices["recent_interactions"]} == {str(w.channel.id)}


async def test_the_question_says_that_posted_messages_stay(w):
    panel = await w.show(w.alice, "transwordle privacy")
    await w.click(w.alice, panel, "Delete my data")
    assert "Messages already posted on Discord stay" in text(panel)
