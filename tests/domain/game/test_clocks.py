"""Deadlines and expiry."""

from datetime import timedelta

from domain.game import play
from domain.game.commands import Resign, Roll
from domain.game.parts import Level
from domain.game.timing import next_wake
from tests.support.tables import NOON, Table, dice, kinds

BOT_DELAY = timedelta(milliseconds=700)
TIMED_OUT = ["turn_timed_out", "dice_rolled", "box_scored", "turn_started"]


def test_the_server_rolls_and_scores_when_the_deadline_passes():
    table = Table("ann", turn_seconds=30)
    assert table.game.turn.deadline == next_wake(table.game, BOT_DELAY) == NOON + timedelta(seconds=30)
    assert table.wait(seconds=29.999) == []
    assert kinds(table.wait(seconds=0.001)) == TIMED_OUT


def test_it_keeps_the_dice_that_were_rolled_and_takes_the_first_of_the_best_boxes(monkeypatch):
    monkeypatch.setattr(play, "throw", lambda *_: dice("66662"))
    table = Table("ann", turn_seconds=30)
    table.do(Roll("ann"))
    _, scored, _ = table.wait(seconds=30)
    assert (scored.box, scored.points) == ("three_of_a_kind", 26)


def test_a_third_timeout_in_a_row_resigns_instead():
    table = Table("ann", turn_seconds=30)
    assert kinds(table.wait(seconds=30)) == kinds(table.wait(seconds=30)) == TIMED_OUT
    resigned, finished = table.wait(seconds=30)
    assert (resigned.reason, finished.result.reason) == ("timeout", "resignation")


def test_any_move_of_their_own_resets_the_count():
    table = Table("ann", turn_seconds=30)
    table.wait(seconds=30)
    table.wait(seconds=30)
    table.do(Roll("ann"))
    assert [kinds(table.wait(seconds=30))[0] for _ in range(3)] == ["turn_timed_out"] * 2 + ["player_resigned"]


def test_an_opponents_move_does_not():
    table = Table("ann", "bob", turn_seconds=30)
    while table.game.turn:
        table.take_turn() if table.on_turn == "bob" else table.wait(seconds=30)
    assert (kinds(table.events).count("turn_timed_out"), table.game.result.winners) == (2, (1,))


def test_a_game_waits_seven_days():
    table = Table("ann", seats=2)
    assert table.wait(days=7, seconds=-1) == []
    assert table.wait(seconds=1)[0].reason == "expired"
    assert next_wake(table.game, BOT_DELAY) is None


def test_a_game_without_a_clock_lasts_thirty_days_from_its_last_move():
    table = Table("ann", "bob", "cy")
    table.wait(days=29)
    table.do(Roll(table.on_turn))
    assert table.wait(days=29) == []
    table.do(Resign(next(player for player in table.game.people if player != table.on_turn)))
    assert table.wait(days=1)[0].reason == "expired"


def test_a_bot_has_a_delay_and_no_deadline():
    table = Table("ann", bots=(Level.EASY,), turn_seconds=30)
    if table.on_turn:
        table.take_turn()
    assert (table.game.turn.deadline, next_wake(table.game, BOT_DELAY)) == (None, NOON + BOT_DELAY)


def test_a_log_never_runs_backwards_when_a_servers_clock_is_behind():
    table = Table("ann")
    table.now -= timedelta(seconds=5)
    assert table.do(Roll("ann"))[0].at == NOON
