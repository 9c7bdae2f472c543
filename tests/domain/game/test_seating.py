"""Before the start: joining, leaving, kicking and starting."""

from domain.game.commands import AddBot, Join, Kick, Leave, Resign, Start, Withdraw
from domain.game.parts import Level, Visibility
from domain.game.seating import MAX_JOINS
from tests.support.tables import INVITE_CODE, Table, code_of, kinds

NEW_CODE = "MNPRTVWX"


def sitting(table):
    return [(seat.seat, seat.kind, seat.player_id) for seat in table.game.players]


def test_bots_sit_after_the_host_and_guests_after_the_bots():
    table = Table("ann", bots=(Level.EASY,), guests=1)
    assert sitting(table) == [(0, "player", "ann"), (1, "bot", None), (2, "guest", "ann")]


def test_there_must_be_seats_for_all_who_come_with_the_host():
    assert code_of(lambda: Table("ann", guests=2, seats=2)) == "invalid_request"
    assert code_of(lambda: Table("ann", guests=15, bots=(Level.EASY,))) == "invalid_request"
    assert len(Table("ann", guests=15).game.players) == 16


def test_the_last_seat_starts_the_game_unless_autostart_is_off():
    assert kinds(Table("ann", seats=2).do(AddBot("ann", Level.EASY)))[1:] == ["game_started", "turn_started"]
    table = Table("ann", "bob", autostart=False)
    assert table.game.status == "waiting"
    assert table.refuses(Join("cy", INVITE_CODE)) == table.refuses(AddBot("ann", Level.EASY)) == "game_full"


def test_only_a_public_game_is_joined_without_its_code():
    assert Table("ann", seats=3).refuses(Join("bob")) == "invite_required"
    assert Table("ann", seats=3).refuses(Join("bob", NEW_CODE)) == "not_found"
    assert Table("ann", seats=3, visibility=Visibility.PUBLIC).refuses(Join("bob")) is None


def test_joining_again_changes_nothing_even_after_the_start():
    table = Table("ann", "bob")
    assert table.do(Join("bob", INVITE_CODE, client_seed="a" * 32)) == []
    assert table.refuses(Join("cy", INVITE_CODE)) == "game_already_started"


def test_the_host_starts_with_whoever_is_seated():
    table = Table("ann", "bob", seats=5)
    assert (table.refuses(Start("eve")), table.refuses(Start("bob"))) == ("not_seated", "not_host")
    assert table.refuses(Resign("bob")) == "game_not_started"
    table.do(Start("ann"))
    assert table.refuses(Start("ann")) == table.refuses(Leave("bob")) == "game_already_started"


def test_seats_close_up_and_the_next_person_becomes_host():
    table = Table("ann", "bob", bots=(Level.EASY,), guests=1, seats=5)
    assert [(event.seat, event.host_id) for event in table.do(Leave("ann"))] == [(2, "ann"), (0, "bob")]
    assert sitting(table) == [(0, "bot", None), (1, "player", "bob")]


def test_a_game_with_no_person_left_is_abandoned():
    left, abandoned = Table("ann", bots=(Level.EASY,), seats=3).do(Leave("ann"))
    assert (left.host_id, abandoned.reason) == (None, "empty")


def test_a_kicked_player_stays_out_whatever_code_they_learn():
    table = Table("ann", "bob", seats=3)
    assert table.refuses(Kick("ann", 0)) == table.refuses(Kick("ann", 2)) == "invalid_request"
    assert table.do(Kick("ann", 1, next_invite_code=NEW_CODE))[0].reason == "kicked"
    assert table.refuses(Join("cy", INVITE_CODE)) == "not_found"
    assert table.refuses(Join("bob", NEW_CODE)) == "forbidden"
    assert table.refuses(Join("cy", NEW_CODE)) is None


def test_coming_and_going_has_an_end():
    table = Table("ann", seats=3)
    for _ in range(MAX_JOINS - 1):
        table.do(Join("bob", INVITE_CODE))
        table.do(Leave("bob"))
    assert table.refuses(Join("bob", INVITE_CODE)) == "game_full"
    assert table.refuses(Start("ann")) is None


def test_a_deleted_player_is_taken_out_in_whichever_way_fits():
    assert kinds(Table("ann", "bob", seats=3).do(Withdraw("bob"))) == ["player_left"]
    assert kinds(Table("ann", "bob").do(Withdraw("bob"))) == ["player_resigned", "game_finished"]
    assert Table("ann").do(Withdraw("bob")) == Table("ann").play_out().do(Withdraw("ann")) == []
