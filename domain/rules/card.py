"""One player's score card, and how it adds up."""

from collections.abc import Mapping
from typing import TypeAlias

from msgspec import Struct

from domain.rules.boxes import UPPER_BOXES, Box
from domain.rules.house_rules import Rules
from domain.rules.rulesets import SHEETS

Boxes: TypeAlias = Mapping[Box, int | None]


class Card(Struct, frozen=True, gc=False):
    """A score card. `boxes` is in card order, with `null` for an open box."""

    boxes: dict[Box, int | None]
    upper_subtotal: int
    upper_bonus: int
    lower_subtotal: int
    bonus_chips: int
    extra_bonus: int
    total: int

    @property
    def boxes_left(self) -> int:
        return list(self.boxes.values()).count(None)

    @property
    def is_full(self) -> bool:
        return None not in self.boxes.values()


def blank_card(rules: Rules) -> Card:
    return add_up(rules, dict.fromkeys(SHEETS[rules.ruleset].boxes), bonus_chips=0)


def add_up(rules: Rules, boxes: dict[Box, int | None], bonus_chips: int) -> Card:
    upper = sum([boxes[box] or 0 for box in UPPER_BOXES])
    lower = sum(filter(None, boxes.values())) - upper
    bonus = upper_bonus(rules, upper)
    extra = bonus_chips * rules.extra_yahtzee_bonus
    return Card(boxes, upper, bonus, lower, bonus_chips, extra, upper + bonus + lower + extra)


def upper_bonus(rules: Rules, upper_subtotal: int) -> int:
    threshold = rules.upper_bonus_threshold
    return SHEETS[rules.ruleset].upper_bonus if threshold is not None and upper_subtotal >= threshold else 0
