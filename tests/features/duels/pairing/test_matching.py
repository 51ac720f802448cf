"""A round of the queue pairs as comparing everyone with everyone would."""

import asyncio
from types import SimpleNamespace
from unittest.mock import Mock

from hypothesis import given, settings
from hypothesis import strategies as st

from bot.core.sanctions import Sanctions
from bot.core.servers import Servers
from bot.features.duels.pairing.invite import Invite, Terms
from bot.features.duels.pairing.matching import Matching
from bot.features.duels.pairing.pair_limit import PairLimit
from bot.features.duels.ratings import shown_rating
from bot.store.records import Player, Server, Skill

NOW, CLOSED = 1000, 3
PLAYERS = st.tuples(
    st.frozensets(st.sampled_from(["en", "nb", "de"]), min_size=1),
    st.integers(1, CLOSED),
    st.integers(0, 120),
    st.integers(0, 30),
)


def by_brute_force(tickets):
    def gap(one, other):
        return abs(shown_rating(one.host.skill) - shown_rating(other.host.skill))

    def suits(one, other):
        return (
            any(code in other.languages for code in one.languages)
            and (one.guild_id == CLOSED) == (other.guild_id == CLOSED)
            and gap(one, other) <= 100 * 2 ** ((NOW - one.created_at) / 30)
            and other.host.id not in one.let_down_by
            and one.host.id not in other.let_down_by
        )

    left, pairs = list(tickets), []
    while left:
        one = left.pop(0)
        if suitable := [other for other in left if suits(one, other)]:
            pairs.append((one, min(suitable, key=lambda other: gap(one, other))))
            left.remove(pairs[-1][1])
    return pairs


@settings(max_examples=150)
@given(st.lists(PLAYERS, max_size=12), st.randoms())
def test_the_longest_wait_takes_the_nearest_rating(players, random):
    scheduler = SimpleNamespace(now=lambda: NOW)
    servers = Servers(None, scheduler, None)
    servers._settings[CLOSED] = Server(other_servers=False)
    spread = random.sample(range(12), len(players))  # powers of two, so that no two gaps are equal
    tickets = []
    for n, (played, guild, waited, shunned) in enumerate(sorted(players, key=lambda p: -p[2])):
        ticket = Invite(
            id=n, language=min(played), languages=played, mode=None, guild_id=guild,
            host=Player(n, skill=Skill(25 + 2 ** spread[n] / 10, 3, 20)), channel=(1, None),
            guest_id=None, terms=Terms.QUEUE, created_at=NOW - waited, expires_at=NOW + 1,
            posted=True,
        )  # fmt: skip
        ticket.let_down_by[shunned] = 2
        tickets.append(ticket)
    matching = Matching(
        scheduler, servers, Sanctions(None, scheduler, Mock(), Mock()), PairLimit(None, scheduler)
    )
    pairs = asyncio.run(matching.pairs(tickets))
    assert pairs == by_brute_force(tickets)
    assert all(matching.best_for(one, [other]) is other for one, other in pairs)
