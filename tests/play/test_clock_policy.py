"""A turn lasts 45 seconds here. It began at 100, and the bot has been online since 0."""

import pytest

from bot.play.games.clock_policy import (
    BoardShown,
    Clock,
    Interrupted,
    Moment,
    TimeUp,
    TurnBegan,
    Unseen,
    Verdict,
    decide,
)

RUNNING = Clock(deadline=145, began_at=100)
STOPPED = Clock(began_at=100)
WAITING = Clock(deadline=325, began_at=100, waiting_for_board=True, waited_for=frozenset({0}))
EXTENDED = RUNNING._replace(extended=True)
NOW = Moment(now=145, turn_seconds=45, online_since=0)
OFFLINE = NOW._replace(online_since=None)
AFRESH = Clock(deadline=190, began_at=145)

CASES = {
    "a turn begins": (Clock(), TurnBegan(None), NOW, AFRESH),
    "a new turn can be extended again": (EXTENDED, TurnBegan(None), NOW, AFRESH),
    "guessing earns another wait": (WAITING, TurnBegan(0), NOW, AFRESH),
    "being skipped does not": (WAITING, TurnBegan(None), NOW, AFRESH._replace(waited_for={0})),
    "nor does the opponent's guess": (WAITING, TurnBegan(1), NOW, AFRESH._replace(waited_for={0})),
    "our failure restarts the turn": (RUNNING, Interrupted(), NOW, AFRESH),
    "but renews no extension": (EXTENDED, Interrupted(), NOW, AFRESH._replace(extended=True)),
    "showing the board again wins nothing": (RUNNING, BoardShown(), NOW, RUNNING),
    "a board starts a stopped clock": (STOPPED, BoardShown(), NOW, AFRESH),
    "unless we are offline": (STOPPED, BoardShown(), OFFLINE, STOPPED),
    "a board ends the wait": (WAITING, BoardShown(), NOW, AFRESH._replace(waited_for={0})),
    "time is up": (RUNNING, TimeUp(0, 100), NOW, Verdict.SKIP),
    "ordinary delay earns nothing": (RUNNING, TimeUp(0, 102, late=2), NOW, Verdict.SKIP),
    "a late board counts from then": (RUNNING, TimeUp(0, 103), NOW, Clock(148, 103, extended=True)),
    "once in a turn": (EXTENDED, TimeUp(0, 140), NOW, Verdict.SKIP),
    "the process stood still": (RUNNING, TimeUp(0, 100, late=2.1), NOW, AFRESH),
    "the gateway is silent": (RUNNING, TimeUp(0, Unseen.DISCONNECTED), NOW, AFRESH),
    "offline, the clock stops": (RUNNING, TimeUp(0, 100), OFFLINE, STOPPED),
    "so does a wait": (WAITING, TimeUp(0, 100), OFFLINE, STOPPED._replace(waited_for={0})),
    "an outage in the turn": (
        RUNNING, TimeUp(0, 100), NOW._replace(online_since=120), Clock(165, 120),
    ),
    "which is made up for once": (
        RUNNING, TimeUp(0, 100), NOW._replace(online_since=100), Verdict.SKIP,
    ),
    "no board": (RUNNING, TimeUp(0, Unseen.NO_BOARD), NOW, WAITING),
    "still none": (WAITING, TimeUp(0, Unseen.NO_BOARD), NOW, Verdict.SKIP),
    "none for either": (WAITING, TimeUp(0, Unseen.NO_BOARD, False), NOW, Verdict.CALL_OFF),
    "each side has its own wait": (
        WAITING, TimeUp(1, Unseen.NO_BOARD), NOW, WAITING._replace(waited_for={0, 1}),
    ),
    "Discord's failure uses up no wait": (
        RUNNING, TimeUp(0, Unseen.DISCORD_FAILING), NOW, WAITING._replace(waited_for=set()),
    ),
    "and never costs a turn": (WAITING, TimeUp(0, Unseen.DISCORD_FAILING, False), NOW, WAITING),
}  # fmt: skip


@pytest.mark.parametrize(("clock", "event", "moment", "expected"), CASES.values(), ids=CASES)
def test_what_the_clock_does(clock, event, moment, expected):
    assert decide(clock, event, moment) == expected
