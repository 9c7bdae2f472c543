"""The operator's routes, which exist only when an admin token is set."""

from api.caller import Access
from api.rest.call import Call
from api.rest.operation import operation
from api.rest.players import RenameRequest
from domain.community.players import Player, profile
from domain.game.commands import Remove
from domain.ids import PlayerId
from domain.refusals import Code


@operation("PATCH", "/v1/admin/players/{player_id}", Access.ADMIN, Code.NOT_FOUND)
async def admin_rename_player(call: Call, body: RenameRequest) -> Player:
    """Rename any player."""
    return profile(await call.backend.accounts.rename(PlayerId(call.path("player_id")), body.name))


@operation("DELETE", "/v1/admin/players/{player_id}", Access.ADMIN, Code.NOT_FOUND)
async def admin_delete_player(call: Call) -> None:
    """Delete any player, as they could themselves."""
    await call.backend.accounts.delete(PlayerId(call.path("player_id")))


@operation("DELETE", "/v1/admin/games/{game_id}", Access.ADMIN, Code.NOT_FOUND)
async def admin_abandon_game(call: Call) -> None:
    """Abandon any game.

    A game that is already over stays as it is.
    """
    await call.backend.moves.impose(call.game_id, Remove())
