import ast
import re
from datetime import date
from pathlib import Path

import pytest
from fluent.syntax import FluentParser, serialize
from fluent.syntax import ast as ftl

from bot.core.moves import YOUR_TURN
from bot.core.roles import RoleObstacle
from bot.core.server_facts import Obstacle
from bot.engine import Spark, Termination
from bot.engine.computer import Level
from bot.engine.words import languages
from bot.features.duels.arranged import DuelPing
from bot.features.tournaments.tournament import TournamentPing
from bot.store.periods import Period
from bot.store.standings import Order
from bot.ui.text.strings import strings
from bot.ui.views.admin_panel import SERVER_SWITCHES
from bot.ui.views.check_report import Step
from bot.ui.views.lesson import example
from bot.ui.views.panels import PAGE_OF_SWITCH
from scripts import catalogue_gaps

ROOT = Path(__file__).parents[3]
LANGUAGES = [path.stem for path in (ROOT / "data/locales").glob("*.ftl")]
LIMITS = {"command-": 100, "option-": 100, "menu-": 32, "button-": 80, "modal-": 45, "admin-": 80}
SETTINGS = [name.replace("_", "-") for name in (*PAGE_OF_SWITCH, *SERVER_SWITCHES)]
SAMPLES = {("podium-month", "date"): date(2027, 9, 1), ("weekday", "day"): 2}
KINDS = ["solo", "daily", "friendly", "ranked", "relaxed", "slow", "practice", "race", "arena"]
# The ids that the source puts together from a prefix and a value.
COMPOSED = {
    "level": Level,
    "language": ["any"],
    "check-failed": Step,
    "order": [*Order, "daily", "puzzles", "rush"],
    "kind": ["find", "chain", "rewind"],
    "puzzle-title": ["find", "chain", "rewind"],
    "podium": ["daily", "wins"],
    "titles": [f"{c}-{p}" for c in ("daily", "wins") for p in ("week", "month")]
    + ["race-won", "arena-won"],
    "schedule-stopped": Obstacle,
    "obstacle": [obstacle for obstacle in Obstacle if obstacle is not Obstacle.BLOCKED],
    "weekly": ["arena", "race"],
    "won": ["arena", "race"],
    "slow": ["draw-offered", "rematch-offered"],
    "slow-ended": ["win", "loss", "draw", "void", "conceded", "game"],
    "champion": RoleObstacle,
    "settings-page": ["board", "games", "pings"],
    "admin": ["champion", "champion-hint", "looking", "looking-hint", "hosts", "hosts-hint"],
    "button": ["no-role"],
    "learn": ["colder", "warmer"],
    "sanction": ["hide", "ban"],
    "period": Period,
    "scope": ["server", "global"],
    "ping": [YOUR_TURN, *DuelPing, *TournamentPing],
    "leave": KINDS + [f"{kind}-cost" for kind in KINDS],
    "title": ["solo", "friendly", "ranked", "relaxed", "slow"],
    "joined": ["race", "arena"],
    "waiting": ["race", "arena"],
    "tournament-ended": ["expired"],
    "clock": ["standard", "2m", "1d"],
    "games": ["win", "loss", "draw", "void"],
    "review-grade": ["best", "good", "fair", "weak", "waiting"],
    "stats": ["arena", "friendly", "ranked", "relaxed", "slow", "practice"],
    "terms": ["friendly", "ranked", "over-limit", "relaxed", "slow"],
    "challenge": ["declined", "withdrawn", "expired"],
    "queue": ["withdrawn", "expired", "unconfirmed", "fell-through"],
    "invite": ["started", "unseen", "erased"],
    "result-solo": [Termination.SOLVED, Termination.OUT_OF_TRIES, Termination.RESIGNED],
    "result-duel": [Termination.SOLVED, Termination.TIMED_OUT, Termination.RESIGNED],
    "setting": SETTINGS + [f"{name}-hint" for name in SETTINGS],
}


def catalogue(language):
    parsed = FluentParser().parse((ROOT / f"data/locales/{language}.ftl").read_text("utf-8"))
    assert not [entry for entry in parsed.body if isinstance(entry, ftl.Junk)]
    messages = [entry for entry in parsed.body if isinstance(entry, ftl.Message)]
    found = {m.id.name: set(re.findall(r"\$(\w+)", serialize(ftl.Resource([m])))) for m in messages}
    assert len(found) == len(messages)
    return found


def literals(node):
    if isinstance(node, ast.IfExp):
        return literals(node.body) + literals(node.orelse)
    return [node.value] if isinstance(node, ast.Constant) and isinstance(node.value, str) else []


def ids_in_the_source():
    used = {f"{prefix}-{value}" for prefix, values in COMPOSED.items() for value in values}
    for path in (*(ROOT / "bot").rglob("*.py"), *(ROOT / "cogs").glob("*.py")):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) in (
                "key",
                "busy_reason",
            ):
                used.update(literals(node.value))
            elif isinstance(node, ast.Call) and node.args:
                name = ast.unparse(node.func).split(".")[-1]
                if name in ("t", "say", "Refused", "Busy", "translated"):
                    used.update(literals(node.args[0]))
                elif name == "labelled":
                    used.update(
                        key + end for key in literals(node.args[1]) for end in ("", "-hint")
                    )
            elif isinstance(node, ast.AsyncFunctionDef):
                for name in re.findall(r"@command\('(?:\w+ )?(.+)'\)", ast.unparse(node)):
                    options = [a.arg.replace("_", "-") for a in node.args.args[2:]]
                    used |= {f"command-{name}", *(f"option-{option}" for option in options)}
    return used


@pytest.mark.parametrize("language", ["en", "nb"])
def test_no_string_is_missing_or_unused(language):
    assert set(catalogue(language)) == ids_in_the_source()


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_string_takes_the_english_variables_and_is_within_its_limit(language, caplog):
    english = catalogue("en")
    for key, variables in catalogue(language).items():
        assert variables == english.get(key, variables), key
        limit = next((n for prefix, n in LIMITS.items() if key.startswith(prefix)), 1000)
        values = {name: SAMPLES.get((key, name), 1088) for name in variables}
        assert 0 < len(strings(language)(key, **values)) <= limit, key
    assert not caplog.records


@pytest.mark.parametrize(
    ("language", "month", "weekday"),
    [
        ("en", "March 2027", "Friday"),
        ("nb", "mars 2027", "Fredag"),
        ("es", "marzo de 2027", "Viernes"),
        ("sv", "March 2027", "Friday"),
    ],
)
def test_dates_are_in_the_language_of_the_text(language, month, weekday):
    t = strings(language)
    assert (t("podium-month", date=date(2027, 3, 1)), t("weekday", day=4)) == (month, weekday)


def test_the_gaps_of_a_catalogue_are_reported():
    found = catalogue_gaps.report({"en": "one = 1\ntwo = 2\n", "de": "one = 1\nold = 0\n"})
    assert found.splitlines() == ["de: 1 of 2", "  missing: two", "  unused: old", "en: 2 of 2"]


def test_a_language_without_a_catalogue_falls_back_on_english():
    assert strings("xx")("button-guess") == "Guess"


@pytest.mark.parametrize("language", languages())
def test_the_worked_example_is_a_legal_game_with_both_sparks(language):
    game = example(language)[-1]
    assert set(game.trail) <= set(game.words.answers) - {guess.word for guess in game.guesses}
    assert set(game.rows[0].sparks) == set(Spark)
