"""Playing: roll, score and resign."""

from api.caller import Access
from api.decoding import Seq, Strict
from api.rest.call import Call
from api.rest.operation import operation
from domain.game.commands import Resign, Roll, Score
from domain.game.views import Game
from domain.refusals import Code
from domain.rules.boxes import Box
from domain.rules.dice import NOTHING_HELD, Hold

_IN_PLAY = (Code.NOT_FOUND, Code.NOT_SEATED, Code.GAME_NOT_STARTED, Code.GAME_OVER)
_ON_TURN = (*_IN_PLAY, Code.STALE_SEQ, Code.NOT_YOUR_TURN)
_ROLLING = (*_ON_TURN, Code.NO_ROLLS_LEFT, Code.NOTHING_TO_HOLD, Code.NOTHING_TO_ROLL)
_SCORING = (*_ON_TURN, Code.MUST_ROLL_FIRST, Code.BOX_FILLED, Code.JOKER_FORBIDS_BOX)


class RollRequest(Strict, frozen=True):
    """`hold` goes by position, and defaults to none held. With `expected_seq`, a game that has moved on refuses."""

    hold: Hold | None = None
    expected_seq: Seq | None = None


class ScoreRequest(Strict, frozen=True):
    """One of the turn's `options`. With `expected_seq`, a game that has moved on refuses."""

    box: Box
    expected_seq: Seq | None = None


@operation("POST", "/v1/games/{game_id}/roll", Access.PLAYER, *_ROLLING, keyed=True)
async def roll(call: Call, body: RollRequest) -> Game:
    """Throw the dice that you don't hold."""
    return await call.play(Roll(call.player, body.hold or NOTHING_HELD, body.expected_seq))


@operation("POST", "/v1/games/{game_id}/score", Access.PLAYER, *_SCORING, keyed=True)
async def score(call: Call, body: ScoreRequest) -> Game:
    """Fill a box, which ends your turn."""
    return await call.play(Score(call.player, body.box, body.expected_seq))


@operation("POST", "/v1/games/{game_id}/resign", Access.PLAYER, *_IN_PLAY, keyed=True)
async def resign(call: Call) -> Game:
    """Give up, with your guests.

    The others play on, and you rank below all who stay longer. If only one is left, that one wins.
    """
    return await call.play(Resign(call.player))
