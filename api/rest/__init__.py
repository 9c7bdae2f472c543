"""The REST routes: one module for each resource, with its request and response types."""

from collections.abc import Mapping
from types import ModuleType

from litestar.handlers import HTTPRouteHandler

from api.caller import Access
from api.rest import admin, coach, games, health, leaderboards, lobby, matchmaking, players, rules, turns, watching
from api.rest.operation import Operation, options_route

# Each key is a tag of the contract, which generated clients turn into a name.
RESOURCES: Mapping[str, tuple[ModuleType, ...]] = {
    "players": (players,),
    "games": (games, lobby, turns, watching),
    "rules": (rules,),
    "coach": (coach,),
    "matchmaking": (matchmaking, leaderboards),
    "admin": (admin,),
    "health": (health,),
}


def operations() -> dict[str, list[Operation]]:
    return {
        tag: [value for module in modules for value in vars(module).values() if isinstance(value, Operation)]
        for tag, modules in RESOURCES.items()
    }


def routes(with_admin: bool) -> list[HTTPRouteHandler]:
    everything = (operation for tagged in operations().values() for operation in tagged)
    served = [operation for operation in everything if with_admin or operation.access is not Access.ADMIN]
    methods = {operation.path: [each.method for each in served if each.path == operation.path] for operation in served}
    return [*(options_route(*path) for path in methods.items()), *(operation.route() for operation in served)]
