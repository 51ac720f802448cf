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


@pytest.mark.parametrize(
    "line",
    [
        *(f"TRANSWORDLE_TURN_SECONDS={bad}" for bad in ("0", "-1", "nan", "inf", "45s", "1,000")),
        "TRANSWORDLE_PRIVACY_URL=example.org",
        'DISCORD_TOKEN="hush',
        "DISCORD_TOKEN: hush",
    ],
)
def test_a_bad_value_is_named(load, line):
    with pytest.raises(BadSetting, match=line[:13]) as raised:
        load(line)
    assert "hush" not in str(raised.value)
