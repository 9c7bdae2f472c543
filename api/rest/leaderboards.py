"""The best scores and the highest ratings."""

from msgspec import Struct

from api.caller import Access
from api.rest.call import Call
from api.rest.operation import operation
from api.rest.paging import Paging
from domain.community.boards import BoardEntry, Measure, Period
from domain.refusals import Code, Refusal
from domain.rules.rulesets import RulesetId


class LeaderboardQuery(Paging, frozen=True):
    by: Measure = Measure.BEST_SCORE
    period: Period = Period.ALL


class Leaderboard(Struct, frozen=True):
    """A page of a leaderboard, best first. `me` is the caller's own entry, wherever it stands."""

    items: list[BoardEntry]
    next_cursor: str | None
    me: BoardEntry | None


@operation("GET", "/v1/leaderboards/{ruleset}", Access.ANYONE, Code.NOT_FOUND)
async def get_leaderboard(call: Call, query: LeaderboardQuery) -> Leaderboard:
    """Read a leaderboard.

    Best scores count full cards under the ruleset's default rules, and ratings count matched games. Only `best_score`
    has a weekly board.
    """
    ruleset, results = _ruleset(call.path("ruleset")), call.backend.results
    return Leaderboard(
        *await results.leaderboard(ruleset, query.by, query.period, query.cursor, query.limit, call.viewer)
    )


def _ruleset(name: str) -> RulesetId:
    try:
        return RulesetId(name)
    except ValueError:
        raise Refusal(Code.NOT_FOUND, f"There is no such ruleset. Use one of: {', '.join(RulesetId)}.") from None
