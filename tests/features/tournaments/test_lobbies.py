"""What races and arenas have in common."""

import json

import pytest

from tests.habit import choose, sent_at, set_up_weekly
from tests.ui.views.test_limits import NAMES, TEXTS, check
from tests.world import BEAT, labels, text, told

KINDS = pytest.mark.parametrize("kind", ["race", "arena"])


@KINDS
async def test_a_lobby_is_one_to_a_channel_and_expires(w, kind):
    await w.slash(w.alice, f"transwordle {kind}")
    for other in ("race", "arena"):
        assert "only one at a time" in told(await w.slash(w.bob, f"transwordle {other}"))
    card = w.newest_board()
    assert "at least two" in told(await w.click(w.alice, card, "Start"))
    assert "joined already" in told(await w.click(w.alice, card, "Join"))
    await w.wait(600)
    assert ("expired" in text(card), len(w.messages())) == (True, 1)
    assert "Join" in labels(await w.show(w.bob, f"transwordle {kind}"))


@KINDS
@pytest.mark.parametrize("how", ["leaves", "deletes her data"])
async def test_it_goes_on_without_its_host_and_a_moderator_can_cancel(w, kind, how):
    card = await w.show(w.alice, f"transwordle {kind}")
    for person in (w.bob, w.carol):
        await w.click(person, card, "Join")
    assert "Only the host" in told(await w.click(w.bob, card, "Start"))
    await (w.slash(w.alice, "transwordle leave") if how == "leaves" else w.erase(w.alice))
    await w.click(w.bob, card, "Start")
    await w.wait(BEAT)
    assert ("Play" in labels(card), "alice" in text(card)) == (True, False)
    assert "Only the host" in told(await w.click(w.bob, card, "Cancel"))
    moderator = w.member("mod", admin=True)
    await w.click(moderator, (await w.click(moderator, card, "Cancel")).response, "End it")
    await w.restart()
    await w.wait(BEAT)
    assert "Cancelled" in text(card)
    assert w.sql("SELECT * FROM games WHERE termination IS NULL") == []


async def test_its_message_outlasts_its_token_and_a_deletion(w):
    card = await w.show(w.alice, "transwordle arena", minutes=60, starts_in=0)
    await w.wait(1800)
    await w.click(w.bob, card, "Play")
    await w.wait(BEAT)
    assert "bob" in text(card)
    note = await w.show(w.carol, "transwordle help")
    ((id_,),) = w.sql("SELECT id FROM tournaments")
    del w.env.backend.messages[w.channel.id][card.id]
    await w.forge(w.carol, note, f"tw:play:{id_}")
    await w.wait(BEAT)
    assert ["carol" in text(message) for message in w.messages()] == [True]


async def test_edits_are_spaced_out_and_end_on_the_newest_state(w):
    card, times = await w.show(w.alice, "transwordle race"), []
    w.env.backend.subscribers.append(
        lambda event, _: event == "MESSAGE_UPDATE" and times.append(w.env.now().timestamp())
    )
    for n in range(15):
        await w.click(w.member(f"p{n}"), card, "Join")
        await w.wait(BEAT / 6)
    await w.wait(BEAT)
    assert "16 of 50" in text(card)
    assert [round(time - times[0]) for time in times] == [0, BEAT, 2 * BEAT]


@pytest.mark.parametrize("kind", ["coop", "race", "arena"])
async def test_the_refusal_says_why_it_cannot_be_played_here(w, kind):
    w.install_as_user(w.bob, external_apps=False)
    assert "makes my replies private" in told(await w.slash(w.bob, f"transwordle {kind}"))
    w.meet_in_a_group_dm(w.carol)
    answer = text(await w.show(w.carol, f"transwordle {kind}"))
    assert ("only 15 minutes" in answer) == (kind != "coop")
    await w.limit_games(w.member("admin", admin=True), w.guild.create_text_channel("games"))
    assert "games start in" in told(await w.slash(w.alice, f"transwordle {kind}"))


@KINDS
async def test_a_hidden_player_plays_unlisted_and_export_covers_it(w, kind):
    await w.hide_player(w.bob)
    card = await w.show(w.alice, f"transwordle {kind}")
    assert "has hidden you" in told(await w.click(w.bob, card, "Join"))
    await w.click(w.alice, card, "Start")
    await w.wait(BEAT)
    for person in (w.alice, w.bob):
        played = await w.click(person, card, "Play")
    await w.wait(BEAT)
    assert ("Guess" in labels(played.response), "bob" in text(card)) == (True, False)
    exported = json.loads(await w.export(w.bob))
    assert [len(exported[key]) for key in ("tournaments", "tournament_games")] == [1, 1]
    await w.erase(w.bob)
    assert w.tables_that_mention(w.bob) == []


@pytest.mark.parametrize(("kind", "most"), [("race", 50), ("arena", 200)])
@pytest.mark.parametrize("language", TEXTS)
async def test_the_largest_fits_and_is_full(w, kind, most, language):
    card = await w.show(w.alice, f"transwordle {kind}", language=language)
    ((id_,),) = w.sql("SELECT id FROM tournaments")
    many = (
        f"WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < {most}) INSERT"
    )
    w.sql(f"{many} INTO players (id, name) SELECT i, '' FROM n")
    w.sql(f"{many} INTO entrants SELECT ?, i, 0, NULL FROM n", id_)
    for game in (1, 2):
        w.sql(f"{many} INTO entries SELECT ?, i, ?, 1, 0, 'win', 10, 50, 0 FROM n", game, id_)
    await w.restart()
    assert "It is full" in told(await w.click(w.bob, card, fragment="tw:join"))
    tournament = w.env.bot.features.tournaments.directory.by_channel[w.channel.id]
    for phase in type(tournament.phase):
        for name in NAMES:
            tournament.phase, tournament.round = phase, 1
            for entrant in tournament.entrants.values():
                entrant.player.name = name
            shown = check(w.env.bot.renderer.card(tournament, None, None).view.to_components())
            if (kind, phase, name) == ("race", "playing", "a"):
                assert shown.count(" a · ") == 50


async def test_a_deleted_lobby_comes_back_when_it_starts(w):
    card = await w.show(w.alice, "transwordle arena", starts_in=1)
    del w.env.backend.messages[w.channel.id][card.id]
    await w.wait(61)
    assert "Play" in labels(w.newest_board())


async def test_an_ordinary_member_hosts_one_event_at_a_time(w):
    admin, channels = (
        w.member("admin", admin=True),
        [w.guild.create_text_channel(n) for n in "abcd"],
    )
    answers = [
        (await w.slash(person, "transwordle arena", channel, starts_in=1440)).response
        for person, channel in zip((w.alice, w.alice, admin, admin), channels, strict=True)
    ]
    assert ["hosting an event" in text(answer) for answer in answers] == [False, True, False, False]


async def test_a_waiting_lobby_is_not_edited_and_an_empty_one_ends(w):
    card = await w.show(w.alice, "transwordle arena", starts_in=1440)
    await w.wait(3600)
    assert [request for request in w.env.http_requests if request.method == "PATCH"] == []
    await w.click(w.alice, card, "Leave")
    await w.wait(70)
    assert "expired" in text(card)


@pytest.mark.parametrize(("starts_in", "opens"), [(1440, "19:45"), (0, "19:55")])
async def test_the_weekly_event_comes_first(w, starts_in, opens):
    await set_up_weekly(w, w.member("admin", admin=True), w.channel)
    await w.wait_until("2026-01-02T19:00")
    card = await w.show(w.alice, "transwordle arena", minutes=120, starts_in=starts_in)
    await w.wait_until("2026-01-02T19:59")
    assert "weekly event needed this channel" in text(card)
    assert sent_at(w.newest_board()) == f"2026-01-02T{opens}"


async def test_an_admin_can_say_who_may_host(w):
    admin, role = w.member("admin", admin=True), w.guild.create_role("hosts")
    await choose(admin, await w.admin_page(admin, "roles"), "host-role", role)
    assert f"only moderators and {role.mention}" in told(await w.slash(w.alice, "transwordle race"))
    host = w.guild.add_member(w.env.create_user("host"), roles=[role])
    assert "Join" in labels((await w.slash(host, "transwordle race", w.channel)).response)


async def test_a_lobby_whose_host_deleted_their_data_ends_once_it_is_empty(w):
    card = await w.show(w.bob, "transwordle arena", starts_in=1440)
    await w.click(w.carol, card, "Join")
    await w.erase(w.bob)
    await w.click(w.carol, card, "Leave")
    await w.wait(120)
    assert "Join" in labels(await w.show(w.alice, "transwordle race"))
