"""The three games: their boxes in card order, and what each box pays."""

from collections.abc import Mapping
from functools import cache

from msgspec import Struct

from domain.rules.boxes import Box, upper_box
from domain.rules.dice import FACES, Dice
from domain.rules.patterns import (
    Scorer,
    alike,
    exactly,
    full_house,
    in_a_row,
    pays,
    pays_all_dice,
    pays_face,
    pays_groups,
)
from domain.word import Word

FIVE_ALIKE_POINTS = 50
JOKER_POINTS: Mapping[Box, int] = {Box.FULL_HOUSE: 25, Box.SMALL_STRAIGHT: 30, Box.LARGE_STRAIGHT: 40}


class RulesetId(Word):
    """A game of the Yahtzee family."""

    YAHTZEE = "yahtzee"
    YATZY = "yatzy"
    YACHT = "yacht"


class Sheet(Struct, frozen=True):
    boxes: Mapping[Box, Scorer]
    upper_bonus: int


_UPPER_SECTION = {upper_box(face): pays_face(face) for face in FACES}

SHEETS: Mapping[RulesetId, Sheet] = {
    RulesetId.YAHTZEE: Sheet(
        {
            **_UPPER_SECTION,
            Box.THREE_OF_A_KIND: pays_all_dice(alike(3)),
            Box.FOUR_OF_A_KIND: pays_all_dice(alike(4)),
            Box.FULL_HOUSE: pays(JOKER_POINTS[Box.FULL_HOUSE], full_house),
            Box.SMALL_STRAIGHT: pays(JOKER_POINTS[Box.SMALL_STRAIGHT], in_a_row(4)),
            Box.LARGE_STRAIGHT: pays(JOKER_POINTS[Box.LARGE_STRAIGHT], in_a_row(5)),
            Box.YAHTZEE: pays(FIVE_ALIKE_POINTS, alike(5)),
            Box.CHANCE: sum,
        },
        upper_bonus=35,
    ),
    RulesetId.YATZY: Sheet(
        {
            **_UPPER_SECTION,
            Box.ONE_PAIR: pays_groups(2),
            Box.TWO_PAIRS: pays_groups(2, groups=2),
            Box.THREE_OF_A_KIND: pays_groups(3),
            Box.FOUR_OF_A_KIND: pays_groups(4),
            Box.SMALL_STRAIGHT: pays(15, exactly(1, 2, 3, 4, 5)),
            Box.LARGE_STRAIGHT: pays(20, exactly(2, 3, 4, 5, 6)),
            Box.FULL_HOUSE: pays_all_dice(full_house),
            Box.CHANCE: sum,
            Box.YATZY: pays(FIVE_ALIKE_POINTS, alike(5)),
        },
        upper_bonus=50,
    ),
    RulesetId.YACHT: Sheet(
        {
            **_UPPER_SECTION,
            Box.FULL_HOUSE: pays_all_dice(full_house),
            Box.FOUR_OF_A_KIND: pays_groups(4),
            Box.SMALL_STRAIGHT: pays(30, exactly(1, 2, 3, 4, 5)),
            Box.LARGE_STRAIGHT: pays(30, exactly(2, 3, 4, 5, 6)),
            Box.CHOICE: sum,
            Box.YACHT: pays(FIVE_ALIKE_POINTS, alike(5)),
        },
        upper_bonus=0,
    ),
}


def plain_points(ruleset: RulesetId, dice: Dice) -> Mapping[Box, int]:
    """What the dice pay in every box, jokers aside."""
    return _points_of_sorted(ruleset, tuple(sorted(dice)))


@cache
def _points_of_sorted(ruleset: RulesetId, dice: Dice) -> Mapping[Box, int]:
    return {box: score(dice) for box, score in SHEETS[ruleset].boxes.items()}
