"""Turns, from the roll-off to the result."""

from itertools import count

import pytest

from domain.game import play
from domain.game.commands import BotMove, Resign, Roll, Score, Start
from domain.game.parts import Level
from domain.refusals import Refusal
from domain.rules.boxes import Box
from tests.support.tables import Table, dice, hold, kinds, rules_of


def seeded_tables(*players):
    return (Table(*players, seed=number.to_bytes(32)) for number in count())


def ranks(table):
    return [(standing.seat, standing.rank) for standing in table.game.result.standings]


def test_solitaire_has_no_roll_off():
    game = Table("ann").game
    assert (game.roll_off, game.turn.seat, game.turn.round, game.turn.rolls_left) == ((), 0, 1, 3)


def test_only_those_tied_for_the_highest_sum_throw_again():
    table = next(table for table in seeded_tables("ann", "bob", "cy", "di") if len(table.game.roll_off) == 2)
    first, second = ({throw.seat: sum(throw.dice) for throw in attempt} for attempt in table.game.roll_off)
    assert list(first) == [0, 1, 2, 3]
    assert list(second) == [seat for seat in first if first[seat] == max(first.values())]
    assert table.game.turn.seat == max(second, key=second.get)


def test_play_passes_to_the_left_and_a_round_ends_with_the_last_to_begin():
    table = next(table for table in seeded_tables("ann", "bob", "cy") if table.game.turn.seat == 1)
    turns = [table.take_turn()[-1] for _ in range(4)]
    assert [(turn.seat, turn.round) for turn in turns] == [(2, 1), (0, 1), (1, 2), (2, 2)]


def test_a_turn_has_three_rolls_and_a_held_die_may_be_thrown_again():
    table = Table("ann")
    assert table.refuses(Score("ann", Box.CHANCE)) == "must_roll_first"
    assert table.refuses(Roll("ann", hold("x...."))) == "nothing_to_hold"
    first = table.do(Roll("ann"))[0].dice
    assert table.refuses(Roll("ann", hold("xxxxx"))) == "nothing_to_roll"
    assert table.do(Roll("ann", hold("xxxx.")))[0].dice[:4] == first[:4]
    assert table.do(Roll("ann", hold("....x")))[0].dice[:4] != first[:4]
    assert table.refuses(Roll("ann")) == "no_rolls_left"


def test_dice_that_do_not_fit_are_accepted_for_zero():
    scored = Table("ann").take_turn("12346", "yahtzee")[0]
    assert (scored.box, scored.points) == ("yahtzee", 0)


def test_a_filled_box_is_refused_and_the_turn_is_unchanged():
    table = Table("ann")
    table.take_turn("55555", "yahtzee")
    table.lay("55555")
    turn = table.game.turn
    assert table.refuses(Score("ann", Box.YAHTZEE)) == "box_filled"
    assert table.game.turn == turn


def test_a_box_of_another_ruleset_is_invalid():
    table = Table("ann")
    assert table.refuses(Score("ann", Box.YATZY)) == "invalid_request"
    table.do(Roll("ann"))
    assert table.refuses(Score("ann", Box.YATZY)) == "invalid_request"


def test_a_roll_after_the_last_box_is_refused():
    assert Table("ann").play_out().refuses(Roll("ann")) == "game_over"


def test_checks_run_in_order_seat_seq_status_turn_rules():
    table = Table("ann", "bob", autostart=False)
    assert table.refuses(Roll("eve", expected_seq=99)) == "not_seated"
    assert table.refuses(Roll("bob", expected_seq=99)) == "stale_seq"
    assert table.refuses(Roll("bob", expected_seq=table.game.seq)) == "game_not_started"
    table.do(Start("ann"))
    waiting = "ann" if table.on_turn == "bob" else "bob"
    assert table.refuses(Roll(waiting, hold("xxxxx"))) == "not_your_turn"
    assert table.refuses(Roll(table.on_turn, hold("xxxxx"), expected_seq=1)) == "stale_seq"


def test_thirteen_yahtzees_score_1575(monkeypatch):
    faces = iter("6123456666666")
    monkeypatch.setattr(play, "throw", lambda *_: dice(next(faces) * 5))
    table = Table("ann")
    table.take_turn(box="yahtzee")
    card = table.play_out().game.players[0].card
    assert (card.upper_subtotal, card.upper_bonus, card.bonus_chips, card.total) == (105, 35, 12, 1575)


def test_equal_totals_share_a_rank(monkeypatch):
    table = Table("ann", "bob", "cy")
    monkeypatch.setattr(play, "throw", lambda *_: dice("11223" if table.on_turn == "bob" else "66554"))
    result = table.play_out().game.result
    assert (result.reason, result.winners, ranks(table)) == ("completed", (0, 2), [(0, 1), (2, 1), (1, 3)])


@pytest.mark.parametrize(("margin", "is_best"), [(None, True), (-1, True), (0, False), (1, False)])
def test_solitaire_is_played_against_your_own_best(margin, is_best):
    total = Table("ann").play_out().game.players[0].card.total
    table = Table("ann", best=None if margin is None else total + margin).play_out()
    assert table.game.result.standings[0].personal_best is is_best


def test_no_personal_best_under_house_rules_for_a_guest_or_on_half_a_card():
    assert not Table("ann", rules=rules_of(joker="none")).play_out().game.result.standings[0].personal_best
    standings = Table("ann", guests=1).play_out().game.result.standings
    assert {standing.seat: standing.personal_best for standing in standings} == {0: True, 1: False}
    table = Table("ann")
    table.take_turn()
    assert not table.do(Resign("ann"))[-1].result.standings[0].personal_best


def test_the_others_play_on_and_whoever_resigns_ranks_below_all_who_stayed_longer():
    table = Table("ann", "bob", "cy", "di")
    leader = table.game.turn.seat
    table.take_turn("66666", "yahtzee")
    table.do(Resign(table.game.players[leader].player_id))
    second = table.game.turn.seat
    assert kinds(table.do(Resign(table.on_turn))) == ["player_resigned", "turn_started"]
    assert table.play_out().game.result.reason == "completed"
    assert ranks(table)[2:] == [(second, 3), (leader, 4)]


def test_the_last_one_left_wins():
    table = Table("ann", "bob")
    assert kinds(table.do(Resign("ann"))) == ["player_resigned", "game_finished"]
    assert (table.game.result.reason, table.game.result.winners) == ("resignation", (1,))


def test_resigning_takes_all_of_a_players_seats_highest_first():
    table = Table("ann", guests=2)
    assert [event.seat for event in table.do(Resign("ann"))[:-1]] == [2, 1, 0]
    assert table.game.result.winners == ()


def test_resigning_again_changes_nothing():
    table = Table("ann", "bob", "cy")
    table.do(Resign("ann"))
    assert table.do(Resign("ann")) == []


def test_whoever_resigned_is_not_told_to_wait_for_a_turn():
    table = Table("ann", "bob", "cy")
    table.do(Resign("ann"))
    with pytest.raises(Refusal, match="You have resigned"):
        table.do(Roll("ann"))
    with pytest.raises(Refusal, match="Wait for yours"):
        table.do(Roll("cy" if table.on_turn == "bob" else "bob"))


def test_a_bots_move_counts_only_for_the_position_that_it_was_chosen_in():
    table = Table("ann", bots=(Level.EASY,))
    if table.on_turn:
        assert table.do(BotMove(table.game.seq, hold("....."))) == []
        table.take_turn()
    move = BotMove(table.game.seq, hold("....."))
    assert kinds(table.do(move)) == ["dice_rolled"]
    assert table.do(move) == []
