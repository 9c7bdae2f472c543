"""Tables and commands by chance, legal and not."""

from domain.game.commands import AddBot, BotMove, Join, Kick, Leave, Resign, Roll, Score, Start
from domain.game.parts import Level, Visibility
from domain.rules.boxes import Box
from tests.support.tables import Table

PEOPLE = ["ann", "bob", "cy", "di", "eve"]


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
