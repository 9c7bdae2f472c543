"""The joker and the bonus chips, under each house rule."""

import pytest

from domain.rules.boxes import Box
from domain.rules.house_rules import all_rules
from domain.rules.scoring import fill, is_joker, options
from tests.support.tables import card_with, code_of, dice, rules_of

FOURS = dice("44444")
LOWER = {"three_of_a_kind": 20, "four_of_a_kind": 20, "full_house": 25, "small_straight": 30, "large_straight": 40}
LOWER |= {"chance": 20}


def offered(rules, **boxes):
    return options(rules, card_with(rules, **boxes).boxes, FOURS)


@pytest.mark.parametrize("yahtzee", [0, 50])
class TestForcedJoker:
    def test_the_upper_box_of_its_face_comes_first(self, yahtzee):
        assert offered(rules_of(), yahtzee=yahtzee) == {"fours": 20}

    def test_then_any_lower_box_at_full_value(self, yahtzee):
        assert offered(rules_of(), yahtzee=yahtzee, fours=12) == LOWER

    def test_last_an_upper_box_takes_zero(self, yahtzee):
        filled = {"ones": 3, "twos": 6, "threes": 9, "fours": 12, **LOWER}
        assert offered(rules_of(), yahtzee=yahtzee, **filled) == {"fives": 0, "sixes": 0}

    def test_another_box_is_refused(self, yahtzee):
        assert code_of(fill, rules_of(), card_with(yahtzee=yahtzee), FOURS, Box.CHANCE) == "joker_forbids_box"


def test_five_alike_is_no_joker_while_the_yahtzee_box_is_open():
    assert not is_joker(rules_of(), card_with(fours=12).boxes, FOURS)
    assert offered(rules_of(), fours=12)["large_straight"] == 0


def test_free_choice_allows_any_box_and_pays_the_fixed_ones_only_after_the_upper_box():
    rules = rules_of(joker="free_choice")
    before, after = offered(rules, yahtzee=50), offered(rules, yahtzee=50, fours=12)
    assert (len(before), before["fours"], before["full_house"], before["large_straight"]) == (12, 20, 0, 0)
    assert after == {"ones": 0, "twos": 0, "threes": 0, "fives": 0, "sixes": 0, **LOWER}


def test_without_a_joker_boxes_score_as_usual():
    rules = rules_of(joker="none")
    choices = offered(rules, yahtzee=50, fours=12)
    assert (len(choices), choices["full_house"], choices["small_straight"], choices["chance"]) == (11, 0, 0, 20)
    assert not is_joker(rules, card_with(rules, yahtzee=50).boxes, FOURS)


@pytest.mark.parametrize("joker", ["forced", "free_choice", "none"])
@pytest.mark.parametrize(("yahtzee", "bonus", "chips"), [(50, 100, 1), (0, 100, 0), (50, 0, 0)])
def test_a_chip_needs_a_fifty_and_the_bonus_whatever_the_joker(joker, yahtzee, bonus, chips):
    rules = rules_of(joker=joker, extra_yahtzee_bonus=bonus)
    card = fill(rules, card_with(rules, yahtzee=yahtzee), FOURS, Box.FOURS)
    assert (card.bonus_chips, card.extra_bonus, card.total) == (chips, 100 * chips, yahtzee + 20 + 100 * chips)
    assert (card.upper_subtotal, card.upper_bonus) == (20, 0)


@pytest.mark.parametrize("ruleset", ["yatzy", "yacht"])
def test_the_other_rulesets_have_no_extra_yahtzees(ruleset):
    rules = rules_of(ruleset)
    card = fill(rules, card_with(rules, **{ruleset: 50}), FOURS, Box.FULL_HOUSE)
    assert (card.boxes[Box.FULL_HOUSE], card.bonus_chips) == (0, 0)


@pytest.mark.parametrize(
    ("ruleset", "house_rule"),
    [
        ("yatzy", {"joker": "forced"}),
        ("yatzy", {"extra_yahtzee_bonus": 100}),
        ("yacht", {"joker": "free_choice"}),
        ("yacht", {"extra_yahtzee_bonus": 100}),
        ("yacht", {"upper_bonus_threshold": 63}),
    ],
)
def test_a_ruleset_refuses_a_house_rule_that_it_lacks(ruleset, house_rule):
    assert code_of(lambda: rules_of(ruleset, **house_rule)) == "invalid_request"


def test_there_are_fifteen_ways_to_play():
    assert [rules.ruleset for rules in all_rules()] == ["yahtzee"] * 12 + ["yatzy"] * 2 + ["yacht"]
