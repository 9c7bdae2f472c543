"""Who meets whom."""

from datetime import timedelta

import pytest

from domain.community.matching import TICKET_LIFE, Search, table_for
from domain.game.state import Skill
from domain.rules.rulesets import RulesetId
from tests.support.tables import NOON


def search(player, mu=25, waited=0, seats=2):
    since = NOON - timedelta(seconds=waited)
    return Search(player, RulesetId.YAHTZEE, seats, Skill(mu, 5), since, since + TICKET_LIFE)


def table(seeker, *others):
    found = table_for(seeker, sorted([seeker, *others], key=lambda each: each.skill.mu), NOON)
    return found and [each.player for each in found]


def test_the_nearest_in_skill_meet():
    others = [search("far", 22.5), search("near", 26), search("next", 23)]
    assert table(search("ann"), *others) == ["ann", "near"]
    assert table(search("ann", seats=3), *others) == ["ann", "near", "next"]
    assert table(search("ann", seats=4), *others[:2]) is None


@pytest.mark.parametrize(
    ("gap", "waited", "meet"),
    [(3, 0, True), (3.1, 0, False), (8, 5, True), (8, 4.9, False), (99, 9.9, False), (99, 10, True)],
)
def test_the_gap_widens_with_the_longer_wait_until_anyone_will_do(gap, waited, meet):
    patient, newcomer = search("ann", waited=waited), search("bob", 25 + gap)
    assert bool(table(patient, newcomer)) is bool(table(newcomer, patient)) is meet


def test_a_lapsed_ticket_meets_nobody():
    lapsed = search("bob", waited=60)
    assert table(search("ann"), lapsed) is None
    assert table(lapsed, search("ann")) is None


def test_a_seeker_who_has_left_the_pool_meets_nobody():
    assert table_for(search("ann"), [search("bob"), search("cat")], NOON) is None
