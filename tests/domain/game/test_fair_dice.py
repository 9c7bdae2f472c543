"""The published way from a seed to the dice."""

from collections import Counter

import pytest

from domain.game import fair_dice
from domain.game.commands import Join, Roll, Start
from domain.game.fair_dice import commitment_to, throw
from tests.support.tables import INVITE_CODE, SEED, Table, dice, hold

SEEDS = ("a" * 32, "0123456789abcdef" * 2)


def test_the_commitment_is_the_sha256_of_the_seed():
    assert commitment_to(SEED) == "630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd"


@pytest.mark.parametrize(
    ("client_seeds", "label", "faces"),
    [((), "roll:0:1:1", "11536"), (SEEDS, "rolloff:1:1", "61216"), (SEEDS, "roll:1:1:3", "64115")],
)
def test_the_published_throws(client_seeds, label, faces):
    assert throw(SEED, client_seeds, label) == dice(faces)


def test_the_next_block_goes_on_where_one_has_too_few_fair_bytes(monkeypatch):
    blocks = {b"|label|0": bytes([252, 0, 255, 251] + [253] * 28), b"|label|1": bytes(range(32))}
    monkeypatch.setattr(fair_dice.hmac, "digest", lambda key, message, name: blocks[message])
    assert throw(SEED, (), "label") == dice("16123")


def test_every_face_is_about_as_common_in_every_position():
    throws = [throw(SEED, (), f"roll:0:{number}:1") for number in range(6000)]
    counts = [count for position in zip(*throws, strict=True) for count in Counter(position).values()]
    assert len(counts) == 30
    assert all(890 < count < 1110 for count in counts)


def test_a_game_uses_the_seeds_in_order_and_keeps_held_dice_in_place():
    table = Table("ann", seats=2, autostart=False)
    table.do(Join("bob", INVITE_CODE, client_seed=SEEDS[0]))
    table.do(Start("ann", client_seed=SEEDS[1]))
    assert table.game.client_seeds == SEEDS
    assert table.game.roll_off[0][1].dice == dice("61216")
    if table.on_turn == "ann":
        table.take_turn()
    table.do(Roll("bob"))
    second = table.do(Roll("bob"))[0].dice
    assert table.do(Roll("bob", hold(".x..x")))[0].dice == (6, second[1], 1, 1, second[4])
