import codecs
from pathlib import Path

import pytest

from bot.config import BadSetting, load_settings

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
        "# café\n".encode("latin-1") + PLAIN.encode(),
        PLAIN.replace("\n", "\r\n"),
        PLAIN.replace("\n", "\r"),
        PLAIN.replace("=", ' = "').replace("\n", '" # a note\n'),
        PLAIN.replace("=", "='").replace("\n", "'  \n"),
        PLAIN.replace("=", "=“").replace("\n", "”\n"),
        "".join(f"export {line}\n" for line in PLAIN.splitlines()),
        'OTHER="never closed\nEMPTY=\nnot a setting at all\nDISCORD_TOKEN_OLD=x\n' + PLAIN,
        PLAIN.replace("2.5", "2,5").replace("abc", "Bot abc"),
        PLAIN + "TRANSWORDLE_PRIVACY_URL= # none yet",
        PLAIN.replace("\n", ""),
        PLAIN.replace("\n", " "),
        PLAIN.replace("\nT", "export T"),
        PLAIN.replace("=", " = ").replace("\n", ""),
        PLAIN.replace("=", '="').replace("\n", '"'),
        PLAIN + "DISCORD_TOKEN=\n",
        *(
            "".join(form.format(line) for line in PLAIN.splitlines())
            for form in ('"{}" \r\n', 'set "{}"\n', "$env:{}\n", "  - {}\n", "`{}`\n", "ENV {}\n")
        ),
        *(
            PLAIN.replace("abc.def", token)
            for token in ("<abc.def>", "DISCORD_TOKEN=abc.def", "abc.def;")
        ),
        PLAIN[:22].encode() + PLAIN[22:].encode("utf-16-le"),
        PLAIN[:22].encode("utf-16") + PLAIN[22:].encode(),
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


def test_a_windows_path_keeps_its_backslashes(load):
    assert str(load(r'TRANSWORDLE_DB="C:\temp\new.db"').database) == r"C:\temp\new.db"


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
        *(f"TRANSWORDLE_TURN_SECONDS={bad}" for bad in ("0", "-1", "nan", "inf", "45s", "1,000")),
        "TRANSWORDLE_PRIVACY_URL=example.org",
        'DISCORD_TOKEN="hush',
        "DISCORD_TOKEN: hush",
        f"TRANSWORDLE_DB=a.db{'hush' * 6}.abcdef.{'hush' * 8}",
        *(
            f"TRANSWORDLE_DB={bad}"
            for bad in (":memory:", "sqlite:///a.db", "$NO_SUCH_FOLDER/a.db")
        ),
        *(f"TRANSWORDLE_METRICS={bad}" for bad in ("true", "1", "localhost", "localhost:99999")),
    ],
)
def test_a_bad_value_is_named(load, line):
    with pytest.raises(BadSetting, match=line[:13]) as raised:
        load(line)
    assert "hush" not in str(raised.value)


TOKEN = f"{'hush' * 6}.abcdef.{'hush' * 8}"


@pytest.mark.parametrize(
    ("name", "content", "hint"),
    [
        (".env.txt", f"DISCORD_TOKEN={TOKEN}", ".env.txt has a token"),
        (".env.example", f"DISCORD_TOKEN={TOKEN}", ".env.example has a token"),
        ("../.env", f"DISCORD_TOKEN={TOKEN}", "has a token, but the file that is read is"),
        (".env", TOKEN, "does not begin with DISCORD_TOKEN="),
        (".env", f"DISCORD_TOKEN=\n{TOKEN}", "Line 2"),
        (".env", f"BOT_TOKEN={TOKEN}", "does not begin with DISCORD_TOKEN="),
        (".env", f"# DISCORD_TOKEN={TOKEN}", "makes it a comment"),
        (".env", f"DISCORD_TOKEN={TOKEN[:40]}\n{TOKEN[40:]}", "the rest of the token"),
        (".env", f"DISCORD_TOKEN={'hush' * 8}", "the Client Secret"),
        (".env", f"DISCORD_TOKEN={'1' * 19}", "the Application ID"),
        (".env", f"DISCORD_TOKEN={TOKEN}TZ=UTC", "glued to the token"),
        (".env", "DISCORD_TOKEN=your-token", "the example's own words"),
    ],
)
def test_a_token_in_the_wrong_place_is_pointed_at(tmp_path, name, content, hint):
    (folder := tmp_path / "project").mkdir()
    (folder / name).write_text(content)
    settings = load_settings({}, folder / ".env")
    assert hint in settings.token_help
    assert "hush" not in settings.token_help


@pytest.mark.parametrize(
    ("content", "warning"),
    [
        ("TRANSWORLDE_DB=a.db", "Did you mean TRANSWORDLE_DB?"),
        ("DISCORD TOKEN=hush", "Did you mean DISCORD_TOKEN?"),
        ("TRANSWORDLE_COLOUR=red", "which is no setting"),
        ("TRANSWORDLE_DB_PATH=a.db", "which is no setting"),
        ('OTHER="x"TRANSWORDLE_DB=a.db', "Give it a line of its own"),
        ("# a noteTRANSWORDLE_DB=a.db", "Give it a line of its own"),
        ("TRANSWORDLE_DB=a.db\nTRANSWORDLE_DB=", "sets TRANSWORDLE_DB again"),
        ("{\\rtf1\\ansi DISCORD_TOKEN=hush}", "Save it as plain text"),
    ],
)
def test_a_line_that_has_no_effect_gets_a_warning(load, content, warning):
    (said,) = load(content).warnings
    assert warning in said
    assert "hush" not in said


def test_other_programs_lines_and_comments_get_none(load):
    lines = (
        "OTHER=1\n# TRANSWORDLE_DB=a\nOLD_TRANSWORDLE_DB=b\nDISCORD_TOKEN=x # not DISCORD_TOKEN=y"
    )
    settings = load(lines)
    assert (settings.token, settings.warnings) == ("x", ())


def test_a_path_may_begin_with_a_variable(load, monkeypatch):
    monkeypatch.setenv("GAMES", "/srv/games")
    assert load("TRANSWORDLE_DB=${GAMES}/a.db").database == Path("/srv/games/a.db")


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
