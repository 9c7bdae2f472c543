"""Win chances in positions whose answer is known."""

from itertools import product

import numpy as np
import pytest
from msgspec.structs import replace

from domain.coach.forecast import EXACT_BOXES
from domain.coach.questions import OutlookQuestion
from domain.coach.race import win_chances
from domain.rules.boxes import UPPER_BOXES
from tests.support.coach import YACHT, YAHTZEE, Sitting, card_open, dice, name_of

# The chance of five alike within three rolls.
YAHTZEE_IN_A_TURN = 2_783_176 / 6**10


def chances(analysis, *cards, rules=YAHTZEE, roll=None, rolls_left=3):
    """Seat 0 is on turn."""
    game = Sitting(rules, seats=len(cards)).game
    players = tuple(replace(seat, card=card) for seat, card in zip(game.players, cards, strict=True))
    game = replace(game, players=players, turn=replace(game.turn, seat=0, dice=roll, rolls_left=rolls_left))
    return [player.win_chance for player in analysis.answer(OutlookQuestion(game)).players]


def done(total, rules=YAHTZEE):
    """A full card. Only its total matters."""
    return card_open(rules, large_straight=total)


def test_a_player_who_needs_a_yahtzee_has_the_chance_of_one(analysis):
    needy = card_open(YAHTZEE, "yahtzee")
    assert chances(analysis, needy, done(49))[0] == round(YAHTZEE_IN_A_TURN, 4)
    assert chances(analysis, needy, done(50))[0] == round(YAHTZEE_IN_A_TURN / 2, 4)
    assert chances(analysis, needy, done(49), roll=dice("44144"), rolls_left=2)[0] == round(11 / 36, 4)
    assert chances(analysis, needy, done(49), roll=dice("44144"), rolls_left=1)[0] == round(1 / 6, 4)


def test_a_certain_result_is_exactly_zero_or_one(analysis):
    needy = card_open(YAHTZEE, "yahtzee")
    assert chances(analysis, needy, done(51)) == [0, 1]
    assert chances(analysis, needy, done(49), roll=dice("44144"), rolls_left=0) == [0, 1]
    assert chances(analysis, needy, done(49), roll=dice("44444"), rolls_left=2) == [1, 0]
    assert chances(analysis, needy, done(60), done(60)) == [0, 0.5, 0.5]


@pytest.mark.parametrize(
    ("rules", "open_boxes", "points", "highest"),
    [
        (YAHTZEE, ["ones", "twos"], {"yahtzee": 50}, 50 + 15 + 200),
        (YAHTZEE, UPPER_BOXES, {"yahtzee": 0}, 105 + 35),
        (YAHTZEE, [*UPPER_BOXES, "yahtzee"], {}, 105 + 35 + 50 + 600),
        (YACHT, [*UPPER_BOXES, "yacht"], {}, 105 + 50),
    ],
)
def test_a_chance_is_zero_only_when_even_perfect_dice_fall_short(analysis, rules, open_boxes, points, highest):
    card = card_open(rules, *open_boxes, **points)
    assert chances(analysis, card, done(highest + 1, rules), rules=rules) == [0, 1]
    assert 0 < chances(analysis, card, done(highest, rules), rules=rules)[0] < 0.001


def test_a_solitaire_player_is_sure_to_win(analysis):
    assert chances(analysis, card_open(YAHTZEE, *UPPER_BOXES)) == [1]


def test_seats_that_wait_for_the_start_are_level(analysis):
    outlook = analysis.answer(OutlookQuestion(Sitting(seats=4, autostart=False).game))
    assert [player.win_chance for player in outlook.players] == [0.25] * 4


def test_ties_are_split_as_counting_every_case_splits_them():
    runners = [(0, np.array([0.2, 0.3, 0.5])), (1, np.array([0.6, 0.4])), (0, np.array([0.1, 0.7, 0.1, 0.1]))] * 2
    shares = np.zeros(len(runners))
    for case in product(*(enumerate(to_come, total) for total, to_come in runners)):
        totals, likelihoods = np.array(case).T
        winners = totals == totals.max()
        shares += winners * likelihoods.prod() / winners.sum()
    assert win_chances(runners) == pytest.approx(shares, abs=0.0001)


@pytest.mark.parametrize("rules", [YAHTZEE, YACHT], ids=name_of)
def test_the_forecast_averages_to_the_expected_score_at_every_move(analysis, rules):
    adviser, forecaster = analysis.adviser(rules), analysis.forecaster(rules)
    for seed in range(5):
        sitting = Sitting(rules, seed=seed)
        while turn := sitting.game.turn:
            card = sitting.game.players[0].card
            to_come = forecaster.to_come(card, turn.dice, turn.rolls_left)
            expected = adviser.moves(card, turn.dice, turn.rolls_left)[0].expected_score
            tolerance = 0.001 if card.boxes_left <= EXACT_BOXES else 0.5
            assert card.total + to_come @ np.arange(len(to_come)) == pytest.approx(expected, abs=tolerance)
            sitting.move(analysis)
