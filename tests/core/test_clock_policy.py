"""A turn lasts 45 seconds here. It began at 100, and the bot has been online since 0."""

import pytest

from bot.core.clock_policy import (
    BoardShown,
    Clock,
    Interrupted,
    Moment,
    NoBoard,
    OnShow,
    Outage,
    TimeUp,
    TurnBegan,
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
FOR_BOTH = WAITING._replace(both_told=True)
SEEN, LOST, LOST_TO_BOTH = OnShow(100), NoBoard(True), NoBoard(False)
FAILING = Outage.DISCORD_FAILING

CASES = {
    "a turn begins": (Clock(), TurnBegan(), NOW, AFRESH),
    "a new turn can be extended again": (EXTENDED, TurnBegan(), NOW, AFRESH),
    "but earns no second wait": (FOR_BOTH, TurnBegan(), NOW, AFRESH._replace(waited_for={0})),
    "our failure restarts the turn": (RUNNING, Interrupted(), NOW, AFRESH),
    "but renews no extension": (EXTENDED, Interrupted(), NOW, AFRESH._replace(extended=True)),
    "showing the board again wins nothing": (RUNNING, BoardShown(), NOW, RUNNING),
    "a board starts a stopped clock": (STOPPED, BoardShown(), NOW, AFRESH),
    "unless we are offline": (STOPPED, BoardShown(), OFFLINE, STOPPED),
    "a board ends the wait": (WAITING, BoardShown(), NOW, AFRESH._replace(waited_for={0})),
    "time is up": (RUNNING, TimeUp(0, SEEN), NOW, Verdict.SKIP),
    "ordinary delay earns nothing": (RUNNING, TimeUp(0, OnShow(102), late=2), NOW, Verdict.SKIP),
    "a late board counts from then": (
        RUNNING, TimeUp(0, OnShow(103)), NOW, Clock(148, 103, extended=True),
    ),
    "once in a turn": (EXTENDED, TimeUp(0, OnShow(140)), NOW, Verdict.SKIP),
    "a lost board is excused": (
        RUNNING, TimeUp(0, OnShow(140, True)), NOW, Clock(185, 140, extended=True, excused={0}),
    ),
    "once in a duel": (
        RUNNING._replace(excused={0}), TimeUp(0, OnShow(140, True)), NOW, Verdict.SKIP,
    ),
    "for each side": (
        RUNNING._replace(excused={0}), TimeUp(1, OnShow(140, True)), NOW,
        Clock(185, 140, extended=True, excused={0, 1}),
    ),
    "fetching a board renews no wait": (
        FOR_BOTH, BoardShown(), NOW, AFRESH._replace(both_told=True, waited_for={0}),
    ),
    "the process stood still": (RUNNING, TimeUp(0, SEEN, late=2.1), NOW, AFRESH),
    "the gateway is silent": (RUNNING, TimeUp(0, Outage.DISCONNECTED), NOW, AFRESH),
    "offline, the clock stops": (RUNNING, TimeUp(0, SEEN), OFFLINE, STOPPED),
    "so does a wait": (WAITING, TimeUp(0, SEEN), OFFLINE, STOPPED._replace(waited_for={0})),
    "an outage in the turn": (
        RUNNING, TimeUp(0, SEEN), NOW._replace(online_since=120), Clock(165, 120),
    ),
    "is made up for once": (RUNNING, TimeUp(0, SEEN), NOW._replace(online_since=100), Verdict.SKIP),
    "no board": (RUNNING, TimeUp(0, LOST), NOW, WAITING),
    "still none": (WAITING, TimeUp(0, LOST), NOW, Verdict.SKIP),
    "each side has its own wait": (
        WAITING, TimeUp(1, LOST), NOW, WAITING._replace(waited_for={0, 1}),
    ),
    "none for either": (RUNNING, TimeUp(0, LOST_TO_BOTH), NOW, FOR_BOTH),
    "an opponent who loses theirs gets a chance": (WAITING, TimeUp(0, LOST_TO_BOTH), NOW, FOR_BOTH),
    "the opponent has fetched one": (FOR_BOTH, TimeUp(0, LOST), NOW, Verdict.SKIP),
    "neither has": (FOR_BOTH, TimeUp(0, NoBoard(False, 22.5)), NOW, Verdict.CALL_OFF),
    "but the turn was mostly on show": (FOR_BOTH, TimeUp(0, NoBoard(False, 23)), NOW, Verdict.SKIP),
    "Discord's failure uses up no wait": (
        RUNNING, TimeUp(0, FAILING), NOW, WAITING._replace(waited_for=set()),
    ),
    "and never costs a turn": (FOR_BOTH, TimeUp(0, FAILING), NOW, FOR_BOTH),
}  # fmt: skip


@pytest.mark.parametrize(("clock", "event", "moment", "expected"), CASES.values(), ids=CASES)
def test_what_the_clock_does(clock, event, moment, expected):
    assert decide(clock, event, moment) == expected
