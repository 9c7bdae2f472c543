"""Whole games of random commands, legal and not, under every set of rules."""

import random

import msgspec
import pytest

from domain.game.commands import AddBot, BotMove, Join, Kick, Leave, Resign, Roll, Score, Start
from domain.game.events import Event
from domain.game.evolve import begin, evolve_all
from domain.game.parts import Level, Visibility
from domain.game.record import check
from domain.game.views import summarize, view
from domain.rules.boxes import UPPER_BOXES, Box
from domain.rules.house_rules import all_rules
from tests.support.tables import Table

PEOPLE = ["ann", "bob", "cy", "di", "eve"]
MOST_COMMANDS = 5000


def random_table(chance, rules):
    return Table(
        "ann",
        rules=rules,
        seed=chance.randbytes(32),
        seats=chance.choice([3, 4]),
        guests=chance.choice([0, 0, 1]),
        bots=chance.choice([(), (), (Level.EASY,)]),
        visibility=chance.choice(list(Visibility)),
        turn_seconds=chance.choice([None, 30]),
        autostart=chance.random() < 0.7,
    )


def random_command(chance, game):
    anyone, some_hold = chance.choice(PEOPLE), tuple(chance.random() < 0.5 for _ in range(5))
    seq = chance.choice([None, game.seq, game.seq - 1])
    if game.turn and chance.random() < 0.7:
        return legal_move(chance, game)
    weighted = {
        Join(
            anyone, chance.choice([None, game.sealed.invite_code]), chance.choice([None, chance.randbytes(16).hex()])
        ): 30,
        Roll(anyone, some_hold, seq): 20,
        Score(anyone, chance.choice(list(Box)), seq): 20,
        Kick(anyone, chance.randrange(5), seq, chance.randbytes(8).hex()): 5,
        AddBot(anyone, Level.EASY): 3,
        Start(anyone): 3,
        Leave(anyone): 2,
        Resign(anyone): 0.3,
    }
    return chance.choices(list(weighted), list(weighted.values()))[0]


def legal_move(chance, game):
    turn, player = game.turn, game.seat_on_turn.player_id
    if turn.dice and (turn.rolls_left == 0 or len(set(turn.dice)) == 1 or chance.random() < 0.1):
        box = Box.YAHTZEE if turn.options.get(Box.YAHTZEE) else chance.choice(list(turn.options))
        return Score(player, box) if player else BotMove(game.seq, box)
    # Going for five alike makes jokers and chips common enough to be tested.
    held = tuple(face == max(turn.dice, key=turn.dice.count) for face in turn.dice) if turn.dice else (False,) * 5
    return Roll(player, held) if player else BotMove(game.seq, held)


def check_totals(game):
    for seat in game.players:
        card, rules = seat.card, game.settings.rules
        assert card.upper_subtotal == sum(card.boxes[box] or 0 for box in UPPER_BOXES)
        assert card.upper_subtotal + card.lower_subtotal == sum(points or 0 for points in card.boxes.values())
        assert card.extra_bonus == card.bonus_chips * rules.extra_yahtzee_bonus
        assert card.total == card.upper_subtotal + card.upper_bonus + card.lower_subtotal + card.extra_bonus


def check_secrets(game, events):
    outsider = next(player for player in [*PEOPLE, "stranger"] if player not in game.people)
    public = msgspec.json.encode([events, view(game, None, {}), view(game, outsider, {}), summarize(game, {})]).decode()
    insiders = msgspec.json.encode([view(game, player, {}) for player in game.people]).decode()
    assert game.sealed.invite_code not in public
    assert (game.sealed.invite_code in insiders) == (game.status == "waiting")
    seed = game.sealed.server_seed
    assert (seed.hex() in public + insiders) == game.is_over
    assert msgspec.json.encode(seed).decode() not in public + insiders


@pytest.mark.parametrize("rules", all_rules(), ids=lambda rules: "-".join(map(str, msgspec.structs.astuple(rules))))
def test_random_games_keep_every_invariant(rules):
    refused = finished = 0
    for seed in range(6):
        chance = random.Random(f"{rules} {seed}")
        table = random_table(chance, rules)
        for _ in range(MOST_COMMANDS):
            if table.game.is_over:
                break
            known, before = len(table.events), msgspec.json.encode(table.game)
            if chance.random() < 0.01:
                table.wait(seconds=31)
            elif table.refuses(random_command(chance, table.game)):
                refused += 1
                assert (len(table.events), msgspec.json.encode(table.game)) == (known, before)
            check_totals(table.game)
            check_secrets(table.game, table.events[known:])
        assert table.game.is_over
        finished += table.game.status == "finished"
        stored = msgspec.json.decode(msgspec.json.encode(table.events), type=list[Event])
        assert [event.seq for event in stored] == list(range(1, table.game.seq + 1))
        assert evolve_all(begin("game", stored[0], table.game.sealed), stored) == table.game
        check(table.record)
    assert refused > 50
    assert finished > 0
