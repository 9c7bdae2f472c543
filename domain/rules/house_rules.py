"""A ruleset with its house rules: what may be chosen, and the defaults."""

from collections.abc import Mapping
from contextlib import suppress
from itertools import product
from typing import Literal, TypeAlias, TypeVar, get_args

from msgspec import Struct

from domain.refusals import Refusal, invalid
from domain.rules.rulesets import RulesetId
from domain.word import Word

Threshold: TypeAlias = Literal[63, 64]
ChipValue: TypeAlias = Literal[0, 100]
_Choice = TypeVar("_Choice")


class Joker(Word):
    """Where five alike may be scored once the Yahtzee box is filled."""

    FORCED = "forced"
    FREE_CHOICE = "free_choice"
    NONE = "none"


class Rules(Struct, frozen=True, gc=False):
    """A ruleset with every house rule resolved."""

    ruleset: RulesetId
    joker: Joker
    upper_bonus_threshold: int | None
    extra_yahtzee_bonus: int


class RulesChoice(Struct, frozen=True, forbid_unknown_fields=True):
    """A ruleset and house rules. Whatever is left out takes the ruleset's default."""

    ruleset: RulesetId | None = None
    joker: Joker | None = None
    upper_bonus_threshold: Threshold | None = None
    extra_yahtzee_bonus: ChipValue | None = None


DEFAULT_RULES: Mapping[RulesetId, Rules] = {
    RulesetId.YAHTZEE: Rules(RulesetId.YAHTZEE, Joker.FORCED, 63, 100),
    RulesetId.YATZY: Rules(RulesetId.YATZY, Joker.NONE, 63, 0),
    RulesetId.YACHT: Rules(RulesetId.YACHT, Joker.NONE, None, 0),
}
_HOUSE_RULES = {
    RulesetId.YAHTZEE: ("joker", "upper_bonus_threshold", "extra_yahtzee_bonus"),
    RulesetId.YATZY: ("upper_bonus_threshold",),
    RulesetId.YACHT: (),
}


def resolve(choice: RulesChoice | None) -> Rules:
    choice = choice or RulesChoice()
    ruleset = choice.ruleset or RulesetId.YAHTZEE
    default = DEFAULT_RULES[ruleset]

    def pick(name: str, chosen: _Choice | None, usual: _Choice) -> _Choice:
        if chosen is None or chosen == usual:
            return usual
        if name not in _HOUSE_RULES[ruleset]:
            raise invalid(f"rules.{name}", f"{ruleset} has no such house rule. Leave it out.")
        return chosen

    return Rules(
        ruleset,
        pick("joker", choice.joker, default.joker),
        pick("upper_bonus_threshold", choice.upper_bonus_threshold, default.upper_bonus_threshold),
        pick("extra_yahtzee_bonus", choice.extra_yahtzee_bonus, default.extra_yahtzee_bonus),
    )


def is_default(rules: Rules) -> bool:
    return rules == DEFAULT_RULES[rules.ruleset]


def all_rules() -> list[Rules]:
    """Every ruleset under every combination of its house rules."""
    found = []
    for choice in product(RulesetId, Joker, (None, *get_args(Threshold)), get_args(ChipValue)):
        with suppress(Refusal):
            found.append(resolve(RulesChoice(*choice)))
    return list(dict.fromkeys(found))
