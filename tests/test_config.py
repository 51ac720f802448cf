import codecs
from pathlib import Path

import pytest

from bot.config import BadSetting, load_settings

TOKEN = f"{'hush' * 6}.abcdef.{'hush' * 8}"
PLAIN = "DISCORD_TOKEN=abc.def\nTRANSWORDLE_TURN_SECONDS=2.5\nTRANSWORDLE_DB=blå.db\n"


@pytest.fixture
def load(tmp_path):
    def from_file(content, **environment):
        file = tmp_path / ".env"
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
        return load_settings(environment, file)

    return from_file


@pytest.mark.parametrize(
    "content",
    [
        PLAIN,
        *(
            PLAIN.encode(encoding)
            for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "latin-1")
        ),
        codecs.BOM_UTF16_BE + PLAIN.encode("utf-16-be"),
        PLAIN.replace("\n", "\r\n"),
        PLAIN.replace("\n", "\r"),
        PLAIN.replace("=", ' = "').replace("\n", '" # a note\n'),
        PLAIN.replace("=", "='").replace("\n", "'  \n"),
        "".join(f"export {line}\n" for line in PLAIN.splitlines()),
        'OTHER="never closed\nEMPTY=\nnot a setting at all\nDISCORD_TOKEN_OLD=x\n' + PLAIN,
        PLAIN + "TRANSWORDLE_PRIVACY_URL= # none yet",
        PLAIN + "DISCORD_TOKEN=\n",
        PLAIN + "OTHER=${TRANSWORDLE_DB}\nTRANSWORDLE_METRICS\n",
        PLAIN.lower(),
        PLAIN.replace("\n", "\n\ufeff"),
    ],
)
def test_a_dotenv_as_people_save_it(load, content):
    settings = load(content)
    assert (settings.token, settings.turn_seconds, settings.database) == (
        "abc.def",
        2.5,
        Path("blå.db"),
    )
    assert "abc" not in repr(settings)


@pytest.mark.parametrize("path", [r"C:\temp\new.db", r"\\server\bot\a.db", "a$b/${NOT_SET}#1.db"])
@pytest.mark.parametrize("quote", ["", '"'])
def test_a_path_keeps_its_backslashes_and_dollars(load, path, quote):
    assert str(load(f"TRANSWORDLE_DB={quote}{path}{quote}").database) == path


@pytest.mark.parametrize(
    "line",
    [
        'TRANSWORDLE_DB="hush',
        'TRANSWORDLE_DB="hush"hush',
        "TRANSWORDLE_DB: hush",
        "TRANSWORDLE_DB hush",
        "TRANSWORDLE_DB=“hush”",
        "TRANSWORDLE_DB=hush\u200b",
        "\u200bTRANSWORDLE_DB=hush",
        f"TRANSWORDLE_DB=a.db{TOKEN}",
        '"TRANSWORDLE_DB=hush" ',
        "`TRANSWORDLE_DB=hush`",
        *(f"{lead}TRANSWORDLE_DB=hush" for lead in ("set ", "$env:", "  - ", "ENV ", "$ export ")),
        *(
            f"{before}TRANSWORDLE_DB{equals}hush"
            for before in ("DISCORD_TOKEN=hush", "DISCORD_TOKEN=hush export ", 'OTHER="hush"')
            for equals in ("=", " = ")
        ),
        "# a noteTRANSWORDLE_DB=hush",
        "OTHER=1 # A note.TRANSWORDLE_DB=hush",
        "DISCORD_TOKEN=DISCORD_TOKEN=hush",
        "{\\rtf1\\ansi DISCORD_TOKEN=hush}",
    ],
)
def test_a_line_that_cannot_be_read_is_named_by_its_number(load, line, caplog):
    with pytest.raises(BadSetting, match="Line 3 of /") as raised:
        load(f"# Settings\r\n\r\n{line}\r\nOTHER=1\r\n")
    assert ("hush" in str(raised.value), caplog.text) == (False, "")


@pytest.mark.parametrize(
    ("first", "appended"),
    [("utf-8", "utf-16-le"), ("utf-8", "utf-16"), ("utf-16", "utf-8"), ("cp1252", "utf-8")],
)
def test_a_line_that_was_appended_in_another_encoding_is_refused(load, first, appended):
    content = "# café\nTRANSWORDLE_DB=\n".encode(first) + "TRANSWORDLE_DB=blå.db\n".encode(appended)
    with pytest.raises(BadSetting, match=r"Line \d .* Save the file as UTF-8"):
        load(content)


def test_the_environment_may_pass_quotes_on_but_not_curly_ones(load):
    assert load("", TRANSWORDLE_DB='"a.db"').database == Path("a.db")
    with pytest.raises(BadSetting, match="curly quote"):
        load("", TRANSWORDLE_DB="“a.db”")


def test_the_environment_wins_unless_it_is_empty(load):
    settings = load(PLAIN, DISCORD_TOKEN="other", TRANSWORDLE_TURN_SECONDS="")
    assert (settings.token, settings.turn_seconds) == ("other", 2.5)


def test_the_example_file_gives_the_defaults(load):
    settings = load((Path(__file__).parents[1] / ".env.example").read_bytes())
    assert (settings.token, settings.turn_seconds, settings.privacy_url) == (None, 45, None)
    assert (settings.metrics, settings.warnings) == (None, ())


@pytest.mark.parametrize(
    "line",
    [
        *(f"TRANSWORDLE_TURN_SECONDS={bad}" for bad in ("0", "-1", "nan", "inf", "hush", "2,5")),
        "TRANSWORDLE_PRIVACY_URL=example.org",
        *(f"TRANSWORDLE_DB={bad}" for bad in (":memory:", "sqlite:///a.db", "$hush/a.db")),
        *(f"TRANSWORDLE_METRICS={bad}" for bad in ("true", "1", "localhost", "localhost:99999")),
    ],
)
def test_a_bad_value_is_named(load, line):
    with pytest.raises(BadSetting, match=line[:13]) as raised:
        load(line)
    assert "hush" not in str(raised.value)


@pytest.mark.parametrize("token", ["Bot hush", "<hush>", "hush;"])
def test_a_token_with_something_around_it_is_refused(load, token):
    with pytest.raises(BadSetting, match="stray character") as raised:
        load(f"DISCORD_TOKEN={token}").require_token()
    assert "hush" not in str(raised.value)


@pytest.mark.parametrize(("exists", "said"), [(True, "{} was read."), (False, "no file {}.")])
def test_a_missing_token_says_which_file_was_read(tmp_path, monkeypatch, exists, said):
    monkeypatch.chdir(tmp_path)
    if exists:
        Path(".env").write_text(f"# DISCORD_TOKEN={TOKEN}")
    with pytest.raises(BadSetting, match="DISCORD_TOKEN is not set") as raised:
        load_settings({}).require_token()
    assert said.format(tmp_path / ".env") in str(raised.value)


@pytest.mark.parametrize(
    ("content", "warning"),
    [
        ("TRANSWORLDE_DB=a.db", "Did you mean TRANSWORDLE_DB?"),
        ("DISCORD TOKEN=hush", "Did you mean DISCORD_TOKEN?"),
        ("TRANSWORDLE_COLOUR=red", "which is no setting"),
        ("TRANSWORDLE_DB_PATH=a.db", "which is no setting"),
        ("TRANSWORDLE_DB=a.db\nTRANSWORDLE_DB=", "sets TRANSWORDLE_DB again"),
    ],
)
def test_a_line_that_has_no_effect_gets_a_warning(load, content, warning):
    (said,) = load(content).warnings
    assert warning in said
    assert "hush" not in said


def test_a_misspelt_name_in_the_environment_gets_a_warning(load):
    (said,) = load("", TRANSWORDLE_BD="a.db").warnings
    assert "Did you mean TRANSWORDLE_DB?" in said


def test_other_programs_lines_and_comments_get_none(load):
    lines = (
        "OTHER=1\n# TRANSWORDLE_DB=a\nOLD_TRANSWORDLE_DB=b\nDISCORD_TOKEN=x # not DISCORD_TOKEN=y"
    )
    settings = load(lines)
    assert (settings.token, settings.warnings) == ("x", ())


def test_a_path_may_begin_with_a_variable(load, monkeypatch):
    monkeypatch.setenv("GAMES", "/srv/games")
    assert load("TRANSWORDLE_DB=${GAMES}/a.db").database == Path("/srv/games/a.db")
    assert load("TRANSWORDLE_DB=~/a.db").database == Path.home() / "a.db"


@pytest.mark.parametrize(
    ("text", "host"),
    [
        ("0.0.0.0:9464", "0.0.0.0"),
        ("9464", "127.0.0.1"),
        ("[::1]:9464", "::1"),
        ("http://db:9464/metrics", "db"),
    ],
)
def test_the_address_for_metrics(load, text, host):
    assert load(f"TRANSWORDLE_METRICS={text}").metrics == (host, 9464)
