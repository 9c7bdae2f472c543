"""`win_chance` against what then happened, in simulated two-player games between optimal bots."""

import pytest

from tests.domain.coach.simulation import Season, by_tenth
from tests.support.coach import KNOWN_SCORES, YAHTZEE

# Few games are still close in the last rounds. With 5,000, chance alone would move the middle tenths by two points.
GAMES = 20_000


def test_win_chance_is_calibrated_all_game_and_in_the_last_two_rounds(analysis):
    season = Season(analysis, YAHTZEE, GAMES, seed=1)
    assert season.totals.mean() == pytest.approx(KNOWN_SCORES[YAHTZEE], abs=1)
    for positions in (season.all_game(GAMES // 2), season.last_two_rounds()):
        said, won = season.forecasts(positions)
        for count, mean_said, mean_won in by_tenth(said, won):
            assert count > 1000
            assert mean_won == pytest.approx(mean_said, abs=0.03)
        certain = (said == 0) | (said == 1)
        assert certain.any()
        assert (won[certain] == said[certain]).all()
