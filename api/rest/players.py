"""Players, and the devices that they play from."""

from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from api.caller import Access
from api.decoding import Strict
from api.rest.call import Call
from api.rest.operation import operation
from api.rest.paging import Paging
from domain.community.names import MAX_NAME_LENGTH, clean_name
from domain.community.players import Player, profile
from domain.game.parts import Instant
from domain.ids import LinkCode as TypedLinkCode
from domain.ids import PlayerId, TokenId
from domain.refusals import Code

Name: TypeAlias = Annotated[
    str,
    Meta(
        min_length=1,
        extra_json_schema={"maxLength": MAX_NAME_LENGTH},
        description=f"1 to {MAX_NAME_LENGTH} characters in any script, counted after trimming and NFC normalisation. "
        "No control or direction-override characters.",
    ),
]


class CreatePlayerRequest(Strict, frozen=True):
    """Without a name the server picks a friendly one."""

    name: Name | None = None


class RenameRequest(Strict, frozen=True):
    """A player's new name."""

    name: Name


class CreateTokenRequest(Strict, frozen=True):
    """A link code as it was typed: case, spaces and hyphens don't matter."""

    link_code: str


class Session(Struct, frozen=True):
    """A player, and a new token for them. Keep the token: the server stores only its hash."""

    player: Player
    token: str


class LinkCode(Struct, frozen=True):
    """A code to type on another device. It works once."""

    code: TypedLinkCode
    expires_at: Instant


class Token(Struct, frozen=True):
    """A device's token, without its secret. `current` marks the one that made this request."""

    id: TokenId
    created_at: Instant
    current: bool


class TokenPage(Struct, frozen=True):
    """Tokens, oldest first."""

    items: list[Token]
    next_cursor: str | None


@operation("POST", "/v1/players", Access.ANYONE, status=201)
async def create_player(call: Call, body: CreatePlayerRequest) -> Session:
    """Create a player.

    This is the only step before playing. Send the new token as `Authorization: Bearer TOKEN` in later requests.
    """
    name = None if body.name is None else clean_name(body.name)  # First, so that a bad name uses up nothing.
    await call.backend.limits.count_new_player(call.address)
    account, token = await call.backend.accounts.sign_up(name)
    return Session(profile(account), token)


@operation("GET", "/v1/players/{player_id}", Access.ANYONE, Code.NOT_FOUND)
async def get_player(call: Call) -> Player:
    """Read a player and their statistics."""
    return profile(await call.backend.accounts.find(PlayerId(call.path("player_id"))))


@operation("GET", "/v1/me", Access.PLAYER, Code.NOT_FOUND)
async def get_me(call: Call) -> Player:
    """Read your own player."""
    return profile(await call.backend.accounts.find(call.player))


@operation("PATCH", "/v1/me", Access.PLAYER, Code.NOT_FOUND)
async def rename_me(call: Call, body: RenameRequest) -> Player:
    """Change your name."""
    return profile(await call.backend.accounts.rename(call.player, body.name))


@operation("DELETE", "/v1/me", Access.PLAYER, Code.NOT_FOUND)
async def delete_me(call: Call) -> None:
    """Delete your player.

    All tokens stop working, open games are left or resigned, and the name goes from every game and board.
    """
    await call.backend.accounts.delete(call.player)


@operation("POST", "/v1/me/link-codes", Access.PLAYER, Code.FORBIDDEN, status=201)
async def create_link_code(call: Call) -> LinkCode:
    """Get a code for linking another device.

    It lasts ten minutes, and stops working if the token that asked for it is revoked.
    """
    return LinkCode(*await call.backend.accounts.new_link_code(call.own_credential))


@operation("POST", "/v1/tokens", Access.ANYONE, Code.NOT_FOUND, Code.FORBIDDEN, status=201)
async def create_token(call: Call, body: CreateTokenRequest) -> Session:
    """Become the same player on this device, with a link code."""
    async with call.backend.limits.guessing(call.address):
        account, token = await call.backend.accounts.link(body.link_code)
    return Session(profile(account), token)


@operation("GET", "/v1/me/tokens", Access.PLAYER)
async def list_tokens(call: Call, query: Paging) -> TokenPage:
    """List your devices."""
    devices = await call.backend.accounts.devices(call.player)
    part, next_cursor = query.slice_of([device.id for device in devices])
    own = call.own_credential.digest
    return TokenPage([Token(each.id, each.created_at, each.digest == own) for each in devices[part]], next_cursor)


@operation("DELETE", "/v1/me/tokens/{token_id}", Access.PLAYER, Code.NOT_FOUND)
async def revoke_token(call: Call) -> None:
    """Revoke a device's token, and close its sockets."""
    await call.backend.accounts.revoke(call.player, call.path("token_id"))
