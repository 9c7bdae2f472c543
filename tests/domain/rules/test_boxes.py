"""What each box pays, in each ruleset."""

import pytest

from domain.rules.boxes import Box
from domain.rules.card import blank_card
from domain.rules.dice import DISTINCT_ROLLS
from domain.rules.rulesets import RulesetId
from domain.rules.scoring import options
from tests.support.tables import card_with, dice, rules_of

UPPER = ["ones", "twos", "threes", "fours", "fives", "sixes"]

PAYMENTS = """
yahtzee three_of_a_kind 33345=18 33335=17 66666=30 33245=0
yahtzee four_of_a_kind  22225=13 55555=25 22255=0
yahtzee full_house      22333=25 65656=25 14444=0 44444=0 22334=0
yahtzee small_straight  12334=30 23455=30 65431=30 12345=30 12356=0 12456=0
yahtzee large_straight  12345=40 62345=40 12346=0 13456=0
yahtzee yahtzee         11111=50 66666=50 12346=0 66665=0
yahtzee chance          12346=16 66666=30
yatzy   one_pair        33556=10 11166=12 44441=8 12346=0
yatzy   two_pairs       33556=16 11166=14 12245=0 44441=0 44444=0
yatzy   three_of_a_kind 33345=9 33335=9 66666=18 33245=0
yatzy   four_of_a_kind  22225=8 55555=20 22255=0
yatzy   small_straight  12345=15 54321=15 23456=0 12334=0
yatzy   large_straight  23456=20 12345=0
yatzy   full_house      22333=13 65656=28 14444=0 44444=0
yatzy   chance          12346=16
yatzy   yatzy           11111=50 66665=0
yacht   full_house      22333=13 14444=0 44444=0
yacht   four_of_a_kind  22225=8 33333=12 22255=0
yacht   small_straight  12345=30 23456=0 12334=0
yacht   large_straight  23456=30 12345=0
yacht   choice          12346=16
yacht   yacht           55555=50 55554=0
"""
ROWS = [line.split() for line in PAYMENTS.strip().splitlines()]


def points(ruleset, box, faces):
    rules = rules_of(ruleset)
    return options(rules, blank_card(rules).boxes, faces)[Box(box)]


@pytest.mark.parametrize(
    ("ruleset", "box", "faces", "paid"),
    [(ruleset, box, *case.split("=")) for ruleset, box, *cases in ROWS for case in cases],
)
def test_a_lower_box_pays(ruleset, box, faces, paid):
    assert points(ruleset, box, dice(faces)) == int(paid)


@pytest.mark.parametrize("ruleset", RulesetId)
def test_an_upper_box_pays_the_dice_of_its_face(ruleset):
    assert [points(ruleset, box, dice("25255")) for box in UPPER] == [0, 4, 0, 0, 15, 0]
    assert all(sum(points(ruleset, box, roll) for box in UPPER) == sum(roll) for roll in DISTINCT_ROLLS)


@pytest.mark.parametrize(("ruleset", "count"), [("yahtzee", 13), ("yatzy", 15), ("yacht", 12)])
def test_a_card_has_its_boxes_in_order(ruleset, count):
    boxes = list(blank_card(rules_of(ruleset)).boxes)
    assert boxes == UPPER + [box for own, box, *_ in ROWS if own == ruleset]
    assert len(boxes) == count


@pytest.mark.parametrize(
    ("ruleset", "threshold", "ones", "bonus"),
    [
        ("yahtzee", None, 2, 0),
        ("yahtzee", None, 3, 35),
        ("yahtzee", 64, 3, 0),
        ("yahtzee", 64, 4, 35),
        ("yatzy", None, 2, 0),
        ("yatzy", None, 3, 50),
        ("yatzy", 64, 3, 0),
        ("yatzy", 64, 4, 50),
        ("yacht", None, 5, 0),
    ],
)
def test_the_upper_bonus_comes_at_its_threshold(ruleset, threshold, ones, bonus):
    rules = rules_of(ruleset, upper_bonus_threshold=threshold)
    card = card_with(rules, ones=ones, twos=6, threes=9, fours=12, fives=15, sixes=18, full_house=0)
    assert (card.upper_subtotal, card.upper_bonus, card.total) == (60 + ones, bonus, 60 + ones + bonus)
