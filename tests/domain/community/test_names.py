"""Names and typed codes."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from domain.community.names import clean_name, friendly_name
from domain.ids import CODE_ALPHABET, read_code
from domain.refusals import Refusal


@pytest.mark.parametrize(
    "name",
    [
        "A",
        "x" * 32,
        "Žofie",
        "李雷",
        "محمد",
        "می\u200cخواهم",
        "हिन्दी",
        "👩\u200d👩\u200d👧",
        "❤\ufe0f",
        "<b>{0}%s",
        "007",
    ],
)
def test_a_name_in_any_script_is_kept(name):
    assert clean_name(name) == name


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  Ann\r\n", "Ann"),
        ("\u00a0Ann\u3000", "Ann"),
        ("\ufeffAnn", "Ann"),
        ("\u200b Ann\u2060 \u200b", "Ann"),
        ("Zoe\u0308", "Zoë"),
        ("e\u0301" * 32, "é" * 32),
    ],
)
def test_a_name_is_trimmed_and_composed_before_it_is_counted(typed, name):
    assert clean_name(typed) == name


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        *((blank, "visible") for blank in ("", "  ", "\u200b", "\u3164", "\u2800", "\u0301")),
        ("x" * 33, "this one has 33"),
        ("a\nb", "U+000A"),
        ("a\0", "U+0000"),
        ("\x1b[31mAnn", "U+001B"),
        ("a\u2028b", "U+2028"),
        ("\u202enna", "U+202E"),
        ("a\u2066b", "U+2066"),
        ("a\ud800", "U+D800"),
    ],
)
def test_a_bad_name_is_refused_with_its_cause(typed, cause):
    with pytest.raises(Refusal) as refused:
        clean_name(typed)
    assert refused.value.errors[0].field == "name"
    assert cause in refused.value.detail


@given(st.text(max_size=34))
def test_a_clean_name_stays_as_it_is(typed):
    try:
        name = clean_name(typed)
    except Refusal:
        return
    assert clean_name(name) == name
    assert 1 <= len(name) <= 32


def test_every_friendly_name_is_clean():
    names = {friendly_name(bytes([first, second])) for first in range(256) for second in range(256)}
    assert len(names) == 256
    assert all(clean_name(name) == name for name in names)


@pytest.mark.parametrize(
    "typed",
    [
        "bcdf-3479",
        " BCDF 3479\r\n",
        "\ufeffBCDF\u20133479",
        "BCDF\u22123479",
        "ＢＣＤＦ３４７９",
        "BCDF\u00a03479\u200e",
    ],
)
def test_a_code_is_read_whatever_its_case_spaces_and_hyphens(typed):
    assert read_code(typed, 8) == "BCDF3479"


@pytest.mark.parametrize("typed", ["", "BCDF347", "BCDF34799", "BCDF347O", "BCDF347*"])
def test_what_cannot_be_a_code_is_none(typed):
    assert read_code(typed, 8) is None


def test_no_two_characters_of_a_code_look_alike():
    for alike in ("0OQD", "1IL", "2Z", "5S", "6G", "8B", "UV"):
        assert len(set(alike) & set(CODE_ALPHABET)) <= 1
