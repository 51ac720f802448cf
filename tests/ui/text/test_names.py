import re
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.ui.text.names import label, plain

ISOLATE, END = "\u2068", "\u2069"


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("Åse Ødegård", "Åse Ødegård"),
        ("שרה", f"{ISOLATE}שרה{END}"),
        ("علی\u200cرضا", f"{ISOLATE}علی\u200cرضا{END}"),
        (f"{END}\u202eabc", "abc"),
        ("नमस्ते", "नमस्ते"),
        ("x" + "\u0489" * 20, "x\u0489\u0489"),
        ("\u0301\u0301a", "a"),
        ("\u3164\u2800\u200b", "?"),
        ("a \u3000\n b", "a b"),
        ("😀😀😀😀 x", "😀😀 x"),
        ("Ada 👩\u200d💻", "Ada 👩\u200d💻"),
        ("👨\u200d👩\u200d👧\u200d👦 x", "👨\u200d👩\u200d👧\u200d👦 x"),
        ("漢" * 32, "漢" * 12 + "…"),
        ("\U0001242b" * 32, "\U0001242b" * 2 + "…"),
    ],
)
def test_an_odd_name_stays_in_its_place(name, shown):
    assert label(name) == plain(name) == shown


@given(st.text(max_size=32) | st.text("*_~`|<>@#:[]()\\\n -/.\u202ehtpsאب", max_size=32))
def test_peoples_text_stays_text(name):
    shown = plain(name)
    assert not re.search(r"[*_~`|<>#:\[\]/\n\u202e\\]|@(?!\u200b)", re.sub(r"\\.", "", shown))
    outside = re.sub(f"^{ISOLATE}[^{ISOLATE}{END}]*{END}$", "", shown)
    assert not {unicodedata.bidirectional(c) for c in outside} & {"R", "AL", "FSI", "PDI"}
    assert 0 < len(shown.encode("utf-16-le")) // 2 <= 40
