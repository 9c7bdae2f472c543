"""Who is asking, for a request and a socket alike."""

import hmac
from enum import Enum
from typing import cast

from litestar.enums import ScopeType
from litestar.types import Scope

from api.addresses import client_address
from api.backend import Backend
from api.languages import Catalogue, catalogue_for
from domain.community.tokens import Credential
from domain.ids import PlayerId
from domain.refusals import Code, Refusal

_BEARER_PROTOCOL = "bearer."


class Access(Enum):
    """`OPEN` routes are for probes, which must work without the store and under any load."""

    OPEN = "open"
    ANYONE = "anyone"
    PLAYER = "player"
    ADMIN = "admin"


class Caller:
    __slots__ = ("address", "credential", "scope")

    def __init__(self, scope: Scope, backend: Backend) -> None:
        self.scope = scope
        self.credential: Credential | None = None
        peer, proxies = scope["client"][0] if scope["client"] else "", backend.settings.trusted_proxies
        self.address = client_address(peer, self.header(b"x-forwarded-for") if proxies else None, proxies)

    @property
    def viewer(self) -> PlayerId | None:
        return self.credential.player if self.credential else None

    @property
    def player(self) -> PlayerId:
        return self.own_credential.player

    @property
    def own_credential(self) -> Credential:
        if self.credential is None:
            raise self._no_token()
        return self.credential

    @property
    def language(self) -> Catalogue:
        return catalogue_for(self.header(b"accept-language"))

    def header(self, name: bytes) -> str | None:
        return header(self.scope, name)

    async def identify(self, backend: Backend, access: Access) -> None:
        """Check the token and count the request. A bad token counts against its address."""
        if access is Access.OPEN:
            return
        try:
            token = self._token()
            if access is Access.ADMIN and _is_admin_token(token, backend.settings.admin_token):
                return
            if token is not None:
                self.credential = await backend.accounts.authenticate(token)
        finally:
            backend.limits.count_request(self.viewer, self.address)
        if access is not Access.ANYONE and self.credential is None:
            raise self._no_token()
        if access is Access.ADMIN:
            raise Refusal(Code.FORBIDDEN, "This route needs the operator's token, not a player's.")

    def _no_token(self) -> Refusal:
        ways = "Authorization: Bearer TOKEN"
        if self.scope["type"] == ScopeType.WEBSOCKET:
            ways += f", or as the subprotocol {_BEARER_PROTOCOL}TOKEN, when you connect"
        return Refusal(Code.UNAUTHORIZED, f"Send a token as {ways}. POST /v1/players gives you one.")

    def _token(self) -> str | None:
        authorization = self.header(b"authorization")
        if authorization is not None:
            scheme, _, token = authorization.strip().partition(" ")
            if scheme.lower() != "bearer" or token.lower().split()[:1] == ["bearer"]:
                raise Refusal(Code.UNAUTHORIZED, "Write the header as Authorization: Bearer TOKEN, with one Bearer.")
            return token.strip()
        offered = cast(list[str], self.scope.get("subprotocols", []))
        return next(
            (each.removeprefix(_BEARER_PROTOCOL) for each in offered if each.startswith(_BEARER_PROTOCOL)), None
        )


def header(scope: Scope, name: bytes) -> str | None:
    values = [value for key, value in scope["headers"] if key == name]
    return b",".join(values).decode("latin-1") if values else None


def _is_admin_token(token: str | None, admin_token: str | None) -> bool:
    return bool(token and admin_token and hmac.compare_digest(token.encode(), admin_token.encode()))
