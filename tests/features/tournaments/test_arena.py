import re
from collections import defaultdict
from itertools import pairwise
from random import Random
from unittest.mock import Mock

import pytest

from bot.features.tournaments.arena_pairing import Waiting, pair
from bot.features.tournaments.tournament import Tournament, TournamentPing
from bot.ui.text.strings import strings
from tests.habit import DAY, morning_panel, set_up_weekly, type_zone
from tests.world import BEAT, MISSES, control, labels, rows, text, to_guess, told


def live_board(w, person):
    return next((m for m in w.private_to(person)[::-1] if "Guess" in labels(m)), None)


def game_id(board):
    return control(board, "tw:guess").split(":")[2]


async def win(w, winner, loser):
    if to_guess(live_board(w, loser), loser):
        await w.guess(loser, live_board(w, loser), MISSES[0])
    board = live_board(w, winner)
    ((trail,),) = w.sql("SELECT trail FROM games WHERE id = ?", game_id(board))
    await w.guess(winner, board, trail.split()[-1])
    return board


async def trade(w, misses):
    for word in MISSES[:misses]:
        mover = w.alice if to_guess(live_board(w, w.alice), w.alice) else w.bob
        await w.guess(mover, live_board(w, mover), word)


async def arena(w, *others, **options):
    card = await w.show(w.alice, "transwordle arena", **options)
    for person in others or [w.bob]:
        await w.click(person, card, "Join")
    await w.click(w.alice, card, "Start")
    await w.wait(BEAT)
    for person in (w.alice, *(others or [w.bob])):
        await w.click(person, card, "Play")
    return card


def scores(card):
    return {name: int(n) for name, n in re.findall(r"^\S+ (\w+) · (\d+)", text(card), re.MULTILINE)}


async def test_thirteen_players_with_a_restart(w):
    random, people = Random(1), [w.alice, *(w.member(f"p{n}") for n in range(12))]
    card, played = await arena(w, *people[1:], minutes=4), defaultdict(list)
    for wave in range(7):
        games = defaultdict(list)
        for person in people:
            if board := live_board(w, person):
                games[game_id(board)].append((person, to_guess(board, person)))
        assert len(games) == 6
        if wave == 3:
            await w.restart(downtime=300)
        for sides in games.values():
            random.shuffle(sides)
            await win(w, sides[0][0], sides[1][0])
            for n, (person, began) in enumerate(sides):
                played[person.name].append((n == 0, sides[1 - n][0].name, began))
        await w.wait(20)
    await w.wait(110)
    expected = {}
    for name, games in played.items():
        wins = [False, False, *(won for won, _, _ in games)]
        expected[name] = sum(
            wins[n] * (4 if wins[n - 1] and wins[n - 2] else 2) for n in range(2, len(wins))
        )
        assert all(one[1] != other[1] for one, other in pairwise(games))
        assert abs(sum(2 * began - 1 for _, _, began in games)) <= 3
        assert len(games) >= 6
    assert (scores(card), "Finished" in text(card)) == (expected, True)
    assert list(scores(card).values()) == sorted(expected.values(), reverse=True)
    assert ["the arena!" in text(message) for message in w.messages()] == [False, True]
    champion = next(person for person in people if person.name == next(iter(scores(card))))
    assert "Winner of 1 arena" in await w.stats(champion)
    assert w.sql("SELECT max(rated_duels) FROM players") == [(0,)]


def pairs(*waiting, rematch=False):
    players = [Waiting(n, place, n, [last]) for n, (place, last) in enumerate(waiting)]
    return [(one.player_id, other.player_id) for one, other in pair(players, rematch)]


def test_pairing():
    """Each is a place and a last opponent, with the longest wait first."""
    assert pairs((1, None), (9, None), (2, None), (8, None)) == [(0, 2), (1, 3)]
    assert pairs((1, None), (9, None), (2, None)) == [(0, 1)]
    assert pairs((1, 1), (2, 0), (9, None), rematch=True) == [(0, 2)]
    assert (pairs((1, 1), (2, 0)), pairs((1, 1), (2, 0), rematch=True)) == ([], [(0, 1)])


async def test_only_those_who_have_pressed_play_are_paired_and_anyone_can_watch(w):
    card = await w.show(w.alice, "transwordle arena")
    for person in (w.bob, w.carol):
        await w.click(person, card, "Join")
    await w.click(w.alice, card, "Start")
    await w.wait(BEAT)
    assert "Looking for" in told(await w.click(w.alice, card, "Play"))
    await w.wait(60)
    assert "No game can be watched" in told(await w.click(w.carol, card, "Watch"))
    assert "to guess" in told(await w.click(w.bob, card, "Play"))
    watched = (await w.click(w.carol, card, "Watch")).response
    await trade(w, 1)
    assert (rows(watched), labels(watched)) == (MISSES[:1], [])


async def test_draws_and_thrown_games_are_no_way_to_climb(w):
    card, seen = await arena(w), []
    for misses, end in ((4, "draw"), (8, "draw"), (8, "draw"), (0, "leave"), *[(2, "leave")] * 2):
        await trade(w, misses)
        if end == "leave":
            await w.leave(w.bob)
            await w.click(w.bob, card, "Play")
        else:
            for person in (w.alice, w.bob):
                await w.click(person, live_board(w, person), "Draw")
        await w.wait(30 + BEAT * (end == "leave"))
        seen.append(scores(card)["alice"])
    assert seen == [0, 1, 1, 1, 3, 3]


async def test_timing_out_without_a_guess_pauses_and_play_comes_back(w):
    card = await arena(w)
    await trade(w, int(to_guess(live_board(w, w.alice), w.alice)))
    await w.wait(45)
    assert "bob is paused" in text(await win(w, w.alice, w.bob))
    await w.wait(60)
    assert (live_board(w, w.alice), "bob · 0 💤" in text(card)) == (None, True)
    await w.click(w.bob, card, "Play")
    await w.click(w.alice, card, "Pause")
    await win(w, w.alice, w.bob)
    await w.wait(60)
    assert (live_board(w, w.bob), scores(card)) == (None, {"alice": 4, "bob": 0})


async def test_a_game_still_going_at_the_end_scores_nothing(w):
    card = await arena(w, minutes=1)
    await w.wait(60)
    assert "scores nothing" in text(await win(w, w.alice, w.bob))
    await w.wait(BEAT)
    assert (scores(card), "🥇" in text(card)) == ({}, False)


async def test_it_starts_by_itself_and_pings_those_who_joined(w):
    card = await w.show(w.alice, "transwordle arena", starts_in=30)
    await w.click(w.bob, card, "Join")
    await w.restart(downtime=600)
    await w.wait(1199)
    assert "Join" in labels(card)
    await w.wait(1)
    assert ("Play" in labels(card), w.pings()) == (True, [[w.alice.id, w.bob.id]])
    await w.wait(150)
    assert len(w.messages()) == 1


@pytest.mark.parametrize("down_at_the_hour", [False, True])
async def test_a_weekly_one_opens_once_with_its_role(w, down_at_the_hour):
    admin, role = w.member("admin", admin=True), w.guild.create_role("fans", mentionable=True)
    await set_up_weekly(w, admin, w.channel, hour="19", role_id=role)
    await type_zone(w, admin, await morning_panel(w, admin), "Oslo")
    await w.wait_until("2026-01-02T17:44")
    await w.restart(downtime=3600 * down_at_the_hour)
    assert w.messages() == []
    await w.wait(61)
    if not down_at_the_hour:
        assert [role.mention in text(message) for message in w.messages()] == [True]
        pinged = [body.get("allowed_mentions", {}).get("roles") for body in w.bodies()]
        assert [list(map(int, roles)) for roles in pinged if roles] == [[role.id]]
        await w.restart()
        await w.wait(900)
        assert "Play" in labels(w.newest_board())
    await w.wait(7 * DAY + 3600)
    assert [text(m).count("Finished") for m in w.messages()] == [1] * (2 - down_at_the_hour)


async def test_someone_who_has_forfeited_is_kept_from_doing_it_to_the_same_player(w):
    card, others = await arena(w), [w.carol, w.member("dave")]
    for person in others:
        await w.click(person, card, "Play")
    await trade(w, 2)
    await w.leave(w.bob)
    await w.click(w.bob, card, "Play")
    await w.wait(70)
    assert live_board(w, w.alice) is None
    await win(w, *others)
    await w.wait(2 * BEAT)
    assert game_id(live_board(w, w.alice)) != game_id(live_board(w, w.bob))


async def test_someone_who_cannot_be_sent_a_board_is_told_of_the_pause(w):
    card = await w.show(w.alice, "transwordle arena", starts_in=0)
    await w.wait(BEAT)
    await w.click(w.bob, card, "Play")
    await w.wait(730)
    assert (w.pings()[-1], "you are paused" in text(w.messages()[-1])) == ([w.bob.id], True)


@pytest.mark.parametrize("how", ["Finished", "Cancelled"])
async def test_at_the_end_no_board_promises_another(w, how):
    card = await arena(w, minutes=1)
    if how == "Finished":
        board = await win(w, w.alice, w.bob)
        await w.click(w.bob, card, "Pause")
        await w.wait(60)
    else:
        board = live_board(w, w.alice)
        await w.click(w.alice, (await w.click(w.alice, card, "Cancel")).response, "End it")
    assert (how in text(board), {"Guess", "Play"} & {*labels(board)}) == (True, set())


async def test_a_board_stops_saying_paused_when_its_player_is_back(w):
    card = await arena(w)
    board = await win(w, w.alice, w.bob)
    await w.click(w.alice, board, "Pause")
    assert "alice is paused" in text(board)
    await w.click(w.alice, card, "Play")
    assert "alice is paused" not in text(board)


def marks(card):
    return re.findall(r"^(\S+) (\w+) · \d", text(card), re.MULTILINE)


async def test_those_who_never_played_take_no_place(w):
    card = await w.show(w.alice, "transwordle arena", minutes=2)
    for person in (w.carol, w.member("dave"), w.bob):
        await w.click(person, card, "Join")
    await w.click(w.alice, card, "Start")
    await w.wait(BEAT)
    for person in (w.alice, w.bob):
        await w.click(person, card, "Play")
    board = await win(w, w.alice, w.bob)
    await w.click(w.alice, card, "Pause")
    await w.wait(BEAT)
    assert marks(card) == [("🥇", "alice"), ("`2`", "bob"), ("`–`", "carol"), ("`–`", "dave")]
    await w.restart()
    await w.wait(120)
    assert marks(card) == [("🥇", "alice"), ("`2`", "bob")]
    assert "alice: number 1 of 2, 2 pts" in text(board)
    assert "bob: number 2 of 2, 0 pts" in text(w.private_to(w.bob)[-1])
    assert text(w.messages()[-1]) == "🏆 alice **wins the arena!**\n🥇 alice · 2"


async def test_a_game_that_outlasts_the_arena_says_so_and_gives_way_to_the_next(w):
    card = await arena(w, minutes=1)
    old = live_board(w, w.alice)
    assert "The arena ends <t:" in text(old)
    await w.wait(60)
    assert "no longer scores" in text(old)
    card = (await w.click(w.alice, card, "New arena")).response
    await w.click(w.carol, card, "Join")
    await w.click(w.alice, card, "Start")
    await w.wait(BEAT)
    for person in (w.carol, w.alice):
        await w.click(person, card, "Play")
    assert w.carol.mention in text(live_board(w, w.alice))
    assert ("scores nothing" in text(old), "could not be shown" in text(old)) == (True, False)


async def test_a_game_that_is_still_going_earns_no_place(w):
    card = await arena(w, minutes=1)
    await win(w, w.alice, w.bob)
    for person in (w.alice, w.bob):
        await w.click(person, card, "Pause")
    for person in (w.carol, w.member("dave")):
        await w.click(person, card, "Play")
    await w.wait(70)
    assert marks(card) == [("🥇", "alice"), ("`2`", "bob")]


async def test_a_late_press_does_not_paint_the_last_game_over_the_next(w):
    await arena(w)
    board = live_board(w, w.bob)
    old_guess = control(board, "tw:guess")
    await win(w, w.alice, w.bob)
    await w.wait(2 * BEAT)
    await w.forge(w.bob, board, old_guess)
    assert "Guess" in labels(board)


async def test_watch_goes_on_to_the_leaders_next_game(w):
    card = await arena(w)
    copy = (await w.click(w.carol, card, "Watch")).response
    await win(w, w.alice, w.bob)
    assert ("**wins!**" in text(copy), "leader's next game" in text(copy)) == (True, True)
    await w.wait(2 * BEAT)
    await trade(w, 1)
    assert ("**wins!**" in text(copy), rows(copy)) == (False, MISSES[:1])


async def test_someone_who_is_practising_is_paired(w):
    card = await arena(w)
    await w.click(w.bob, card, "Pause")
    await win(w, w.alice, w.bob)
    practice = await w.show(w.alice, "transwordle practice")
    await w.click(w.bob, card, "Play")
    await w.wait(2 * BEAT)
    assert ("Paused" in text(practice), "Arena" in text(live_board(w, w.bob))) == (True, True)


async def test_a_lobby_names_its_host_and_says_if_nobody_played(w):
    card = await w.show(w.alice, "transwordle arena", minutes=1, starts_in=1)
    assert "Host: alice" in text(card)
    await w.wait(200)
    assert ("Nobody played" in text(card), len(w.messages())) == (True, 1)


async def test_deleting_ones_data_in_a_game_leaves_no_token_behind(w):
    await arena(w)
    await w.wait(10)
    await trade(w, 2)
    await w.erase(w.alice)
    assert w.tables_that_mention(w.alice) == []


@pytest.mark.parametrize("count", [4, 6, 8])
def test_games_that_end_together_always_give_a_full_set_of_new_pairs(count):
    random = Random(count)
    for _ in range(300):
        places = random.sample(range(count), count)
        pairs = pair([Waiting(n, places[n], random.random(), [n ^ 1]) for n in range(count)], False)
        assert sorted(waiting.player_id for two in pairs for waiting in two) == list(range(count))
        assert all(one.player_id ^ 1 != other.player_id for one, other in pairs)


@pytest.mark.parametrize("language", ["en", "nb"])
@pytest.mark.parametrize("reason", TournamentPing)
def test_the_largest_ping_fits_in_a_message(language, reason):
    longest, arena = 10**19, Mock()
    Tournament.set_ping(arena, reason, [Mock()] * 200, 0)
    players = " ".join([f"<@{longest}>"] * len(arena.ping.players))
    link = f"https://discord.com/channels/{longest}/{longest}/{longest}"
    assert len(strings(language)(f"ping-{reason}", players=players, link=link)) <= 2000
