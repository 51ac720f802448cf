"""Defines what buttons, menus and modals ask for, as typed records that travel in a custom_id.

Posted controls outlive releases, so neither a name nor its fields may change. Add an action,
or a last field with a default.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, fields
from typing import Any, ClassVar, Self, dataclass_transform
from urllib.parse import unquote

from bot.store.periods import Period
from bot.store.podiums import Contest
from bot.store.standings import Order
from bot.store.training_scores import Discipline

_PREFIX = "tw:"


def _storable_int(text: str) -> int:
    if abs(number := int(text)) >= 2**63:
        raise ValueError("the number is too large")
    return number


_READERS: dict[type, Callable[[str], Any]] = {bool: "1".__eq__, int: _storable_int, str: unquote}
ANY_GAME = 0  # in place of a game's id: whichever /guess would mean


@dataclass_transform(frozen_default=True)
class Action:
    """Subclass it with a `name`, and with fields of int, bool, str or a string enum."""

    name: ClassVar[str]
    _readers: ClassVar[Sequence[Callable[[str], Any]]]

    def __init_subclass__(cls, name: str = "") -> None:
        cls.name = name
        types: list[Any] = [field.type for field in fields(dataclass(frozen=True)(cls))]  # type: ignore[arg-type]
        cls._readers = [_READERS.get(type_, type_) for type_ in types]

    @property
    def custom_id(self) -> str:
        return ":".join([_PREFIX + self.name, *map(_written, vars(self).values())])

    @classmethod
    def read(cls, texts: Sequence[str]) -> Self:
        """Build the action from a custom_id's fields, or raise ValueError if they do not fit."""
        readers = cls._readers[: len(texts)]
        try:
            return cls(*[read(text) for read, text in zip(readers, texts, strict=True)])
        except TypeError as error:
            raise ValueError(error) from None


def _written(value: object) -> str:
    if isinstance(value, str):
        return value.replace("%", "%25").replace(":", "%3A")
    return str(int(value) if isinstance(value, bool) else value)


def split_custom_id(custom_id: str) -> tuple[str, list[str]]:
    """Return the action's name and its fields, still as text."""
    name, *texts = custom_id.removeprefix(_PREFIX).split(":")
    return name, texts


class GameAction(Action):
    game_id: int


class OpenGuessBox(GameAction, name="guess"):
    turn: int


class SubmitGuess(GameAction, name="submit"):
    turn: int
    contents: int = 0  # phones keep a modal by its id, so that must change with what it shows
    after_refusal: bool = False


class TryAgain(GameAction, name="retry"):
    typed: str

    @classmethod
    def of(cls, game_id: int, typed: str) -> Self:
        return cls(game_id, typed[:23])  # so that an id has at most 100 characters, even escaped


class GuessIn(GameAction, name="guess-in"):
    turn: int
    word: str


class AskToLeave(GameAction, name="leave"): ...


class Leave(GameAction, name="leave!"):
    said_to_be_free: bool


class FetchBoard(GameAction, name="fetch"): ...


class Share(GameAction, name="share"): ...


class Rematch(GameAction, name="rematch"): ...


class Draw(GameAction, name="draw"): ...


class AskToLeaveSeries(GameAction, name="leave-series"): ...


class LeaveSeries(GameAction, name="leave-series!"): ...


class WithdrawOffer(GameAction, name="rematch-withdraw"): ...


class OpenGame(GameAction, name="open"): ...


class GamesPage(Action, name="games"):
    page: int
    button: int


class StartLookout(Action, name="lookout"): ...


class StopLookout(Action, name="lookout-stop"): ...


class MyView(GameAction, name="view"): ...


class MyViewPage(GameAction, name="view-page"):
    page: int
    button: int  # two buttons may lead to one page, and a message's ids must differ


class MyViewRows(GameAction, name="view-rows"):
    last_row: int  # 0 to follow the newest
    button: int


class Review(GameAction, name="review"): ...


class ReviewPage(GameAction, name="review-page"):
    page: int
    button: int


class PlaySolo(Action, name="solo"):
    language: str


class PlayDaily(Action, name="daily"):
    language: str


class StartSolo(Action, name="start-solo"):
    language: str = ""


class StartDaily(Action, name="start-daily"):
    language: str = ""


class StartDuel(Action, name="start-duel"): ...


class StartRanked(Action, name="start-ranked"): ...


class StartPractice(Action, name="start-practice"): ...


class InviteAction(Action):
    host_id: int
    invite_id: int


class Accept(InviteAction, name="accept"): ...


class Decline(InviteAction, name="decline"): ...


class Withdraw(InviteAction, name="withdraw"): ...


class Ready(InviteAction, name="ready"): ...


class LeaderboardPage(Action, name="top"):
    caller_id: int
    scope: str
    period: Period
    order: Order
    page: int
    button: int


class DailyTablePage(Action, name="daily-top"):
    caller_id: int
    period: Period
    page: int
    button: int


class PodiumPage(Action, name="podiums"):
    contest: Contest
    worldwide: bool
    page: int
    button: int


class PlayToday(Action, name="today"):
    posted_on: int  # by which a morning post can be found again


class Dismiss(Action, name="dismiss"): ...


class Switch(Action):
    setting: str
    on: bool


class SetPreference(Switch, name="set"): ...


class SetLanguage(Action, name="set-language"): ...


class SetRankedLanguages(Action, name="set-ranked-languages"): ...


class UseLanguage(Action, name="use-language"):
    language: str
    for_server: bool


class PickLanguageChannel(Action, name="admin-language-channel"): ...


class SetChannelLanguage(Action, name="admin-channel-language"):
    channel_id: int


class SuggestWord(Action, name="suggest"):
    language: str
    word: str


class Export(Action, name="export"): ...


class AskToErase(Action, name="erase"): ...


class Erase(Action, name="erase!"): ...


class SetServerSwitch(Switch, name="admin-set"): ...


class SetChannels(Action, name="admin-channels"):
    control: str


class SetServerLanguage(Action, name="admin-language"): ...


class HidePlayer(Action, name="admin-hide"):
    hidden: bool
    control: str


class SetHostRole(Action, name="admin-host-role"):
    control: str = "menu"


class SetChampionRole(Action, name="admin-champion-role"):
    control: str = "menu"


class AdminPage(Action, name="admin-page"):
    page: str


class SettingsPage(Action, name="settings-page"):
    page: str


class HelpPage(Action, name="help-page"):
    page: int


class Learn(Action, name="learn"): ...


class LessonMove(Action, name="lesson"):
    language: str
    step: int  # that it leads to
    answer: str = ""


class SetUp(Action, name="admin-set-up"): ...


class SetUpStep(Action, name="admin-set-up-step"):
    step: str
    control: str = "menu"


class AskForSetUpZone(Action, name="admin-set-up-zone"): ...


class SetUpZone(Action, name="admin-set-up-zone!"):
    contents: int = 0  # as in SubmitGuess


class OpenPlayers(Action, name="admin-players"): ...


class PlayersPage(Action, name="admin-players-page"):
    page: int
    button: int


class AskForName(Action, name="admin-find"): ...


class FindPlayer(Action, name="admin-find!"): ...


class PickPlayer(Action, name="admin-pick"):
    control: str


class Ban(Action, name="admin-ban"):
    player_id: int
    days: int  # 0 for good


class Hide(Action, name="admin-hide!"):
    player_id: int


class LiftSanction(Action, name="admin-lift"): ...


class Block(Action, name="block"):
    host_id: int
    guest_id: int


class Unblock(Action, name="unblock"): ...


class AskToReset(Action, name="admin-reset"): ...


class Reset(Action, name="admin-reset!"): ...


class OpenDailySettings(Action, name="daily-settings"): ...


class SetListed(Switch, name="set-listed"): ...


class AskForZone(Action, name="zone"):
    for_server: bool


class SetZone(Action, name="zone!"):
    contents: int = 0  # as in SubmitGuess


class PickZone(Action, name="zone-pick"):
    control: str = "menu"


class SetReminder(Action, name="set-reminder"): ...


class StopReminders(Action, name="stop-reminders"): ...


class OpenMorning(Action, name="admin-morning"): ...


class SetServerZone(Action, name="admin-zone!"):
    contents: int = 0  # as in SubmitGuess


class PickServerZone(Action, name="admin-zone-pick"):
    control: str = "menu"


class SetMorningChannel(Action, name="admin-morning-channel"): ...


class SetMorningHour(Action, name="admin-morning-hour"): ...


class SetMorningRole(Action, name="admin-morning-role"):
    control: str = "menu"


class SwitchMorning(Action, name="admin-morning-switch"):
    on: bool


class PreviewMorning(Action, name="admin-morning-preview"): ...


class SetLookingRole(Action, name="admin-looking-role"):
    control: str = "menu"


class StartCoop(Action, name="start-coop"):
    language: str = ""


class StartRace(Action, name="start-race"):
    rounds: int = 3
    language: str = ""


class StartArena(Action, name="start-arena"):
    minutes: int = 20
    language: str = ""


class TournamentAction(Action):
    tournament_id: int


class Join(TournamentAction, name="join"): ...


class Start(TournamentAction, name="start"): ...


class Play(TournamentAction, name="play"): ...


class StepOut(TournamentAction, name="step-out"): ...


class Watch(TournamentAction, name="watch"): ...


class AskToCancel(TournamentAction, name="cancel"): ...


class Cancel(TournamentAction, name="cancel!"): ...


class CheckChannel(Action, name="admin-check"): ...


class OpenWeekly(Action, name="admin-weekly"): ...


class SetWeekly(Action, name="admin-weekly-set"):
    setting: str
    control: str = "menu"


class SwitchWeekly(Action, name="admin-weekly-switch"):
    on: bool


class NextPuzzle(Action, name="puzzle"):
    wish: str = ""  # a kind, or empty for a mix
    language: str = ""
    in_place: bool = False


class ReviewPuzzle(GameAction, name="puzzle-missed"):
    in_place: bool = False


class PuzzleAction(Action):
    puzzle_id: int
    stage: int
    wish: str  # for Next


class OpenPuzzleBox(PuzzleAction, name="puzzle-guess"): ...


class SubmitPuzzle(PuzzleAction, name="puzzle-submit"):
    contents: int = 0  # as in SubmitGuess


class PuzzleHint(PuzzleAction, name="puzzle-hint"):
    number: int


class ShowSolution(PuzzleAction, name="puzzle-solution"): ...


class OpenRush(Action, name="rush"): ...


class StartRush(Action, name="rush-start"):
    language: str


class RushAction(Action):
    run_id: int


class OpenRushBox(RushAction, name="rush-guess"): ...


class SubmitRush(RushAction, name="rush-submit"):
    turn: int
    contents: int = 0  # as in SubmitGuess


class StopRush(RushAction, name="rush-stop"): ...


class ShareRush(RushAction, name="rush-share"): ...


class TrainingPage(Action, name="training-page"):
    caller_id: int
    scope: str
    discipline: Discipline
    page: int
    button: int
