"""Every catalogue has every text, and each is really in its own language."""

import re

import pytest

from api.contracts.texts import table
from api.languages import CATALOGUES
from domain.refusals import Code
from domain.rules.rulesets import SHEETS, RulesetId

BOXES = [(ruleset, box) for ruleset, sheet in SHEETS.items() for box in sheet.boxes]


def sentences(catalogue):
    return [*(catalogue.titles[code] for code in Code), *(catalogue.box(*each).description for each in BOXES)]


@pytest.mark.parametrize("language", sorted({"en", "cs", *CATALOGUES}))
def test_no_text_is_missing_or_left_over(language):
    catalogue = CATALOGUES[language]
    assert set(catalogue.titles) == set(Code)
    assert set(catalogue.rulesets) == set(RulesetId)
    for ruleset, sheet in SHEETS.items():
        assert [*catalogue.upper_boxes, *catalogue.lower_boxes[ruleset]] == list(sheet.boxes)
    labels = [*catalogue.rulesets.values(), *(catalogue.box(*each).label for each in BOXES)]
    assert all(text.strip() for text in labels + sentences(catalogue))


@pytest.mark.parametrize("language", sorted(set(CATALOGUES) - {"en"}))
def test_a_translation_is_not_the_english_and_keeps_its_figures(language):
    for english, translated in zip(sentences(CATALOGUES["en"]), sentences(CATALOGUES[language]), strict=True):
        assert translated != english
        assert re.findall(r"\d+", translated) == re.findall(r"\d+", english)


def test_every_error_is_explained():
    assert set(table("errors")) == set(Code)
