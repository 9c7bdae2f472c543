"""The coach: advice on any position, a game's outlook, and its review."""

from typing import Annotated

from msgspec import Meta

from api.caller import Access
from api.rest.call import Call
from api.rest.operation import operation
from api.rest.rules import CardInPlay
from domain.coach.reports import Advice, Outlook, Review
from domain.refusals import Code
from domain.rules.dice import ROLLS_PER_TURN, Dice


class PositionInTurn(CardInPlay, frozen=True, kw_only=True):
    """A score card, the dice and the rolls that are left. Before the first roll `dice` is `null` and 3 are left."""

    dice: Dice | None = None
    rolls_left: Annotated[int, Meta(ge=0, le=ROLLS_PER_TURN)]


@operation("POST", "/v1/advisor", Access.ANYONE)
async def ask_advisor(call: Call, body: PositionInTurn) -> Advice:
    """Ask what every legal move is worth.

    Each move has the exact mean of the final total under best solitaire play. The first request under a set of rules
    waits a few seconds for the solver.
    """
    return await call.backend.coach.advise(*body.checked(), body.dice, body.rolls_left)


@operation("GET", "/v1/games/{game_id}/outlook", Access.ANYONE, Code.NOT_FOUND)
async def get_outlook(call: Call) -> Outlook:
    """Read each seat's expected score and chance of winning.

    Both assume best solitaire play from here. For a game that has ended they are its result.
    """
    return await call.backend.coach.outlook(await call.backend.reading.game(call.game_id, call.viewer))


@operation("GET", "/v1/games/{game_id}/review", Access.ANYONE, Code.NOT_FOUND, Code.GAME_NOT_OVER)
async def get_review(call: Call) -> Review:
    """Review a game that has ended.

    It sets every choice beside the best one, splits each seat's score into luck and loss, and shows how the chances
    of winning moved.
    """
    return await call.backend.coach.review(*await call.backend.reading.history(call.game_id, call.viewer))
