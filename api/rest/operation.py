"""Declaring a route once, for both Litestar and the contract.

A handler takes `call`, and may take `body` and `query`, whose annotations say how they are read. Litestar's own
decoding is not used, because it is lax about types and strict about byte-order marks.
"""

import re
from collections.abc import Awaitable, Callable, Sequence
from inspect import getdoc
from types import NoneType
from typing import Any, Literal, get_type_hints

import msgspec
from litestar import Request
from litestar.handlers import HTTPRouteHandler
from litestar.types import ASGIApp

from api.backend import Backend
from api.caller import Access
from api.decoding import Strict, from_body, from_query
from api.rest.call import Call, read_body
from api.rest.replies import JSON, Reply, Stream, unless_unchanged
from domain.refusals import Code

Method = Literal["GET", "POST", "PUT", "PATCH", "DELETE"]
Handler = Callable[..., Awaitable[Any]]

_encode = msgspec.json.Encoder().encode


class Operation(msgspec.Struct, frozen=True):
    """`id` is the handler's name and never changes. `problems` has those beyond what every such route can answer."""

    id: str
    method: Method
    path: str
    description: str
    access: Access
    problems: Sequence[Code]
    status: int
    media_type: str
    keyed: bool
    etag: bool
    body: type | None
    query: type | None
    answer: Any
    handler: Handler

    def route(self) -> HTTPRouteHandler:
        async def respond(request: Request[Any, Any, Any]) -> ASGIApp:
            return await self._respond(request, request.app.state.backend)

        return HTTPRouteHandler(_typed(self.path), http_method=self.method, name=self.id, status_code=200)(respond)

    async def _respond(self, request: Request[Any, Any, Any], backend: Backend) -> ASGIApp:
        call = Call(request.scope, backend)
        await call.identify(backend, self.access)
        inputs: dict[str, Any] = {}
        if self.body:
            inputs["body"] = from_body(await read_body(request.receive), self.body)
        elif self.method == "POST":
            from_body(await read_body(request.receive), Strict)
        if self.query:
            inputs["query"] = from_query(request.scope["query_string"], self.query)
        return self._reply(call, await self.handler(call, **inputs))

    def _reply(self, call: Call, answer: Any) -> ASGIApp:
        if isinstance(answer, Stream):
            return answer
        if answer is None:
            return Reply(self.status, b"", None)
        body = answer if isinstance(answer, bytes) else _encode(answer)
        if self.etag:
            return unless_unchanged(body, call.header(b"if-none-match"))
        return Reply(self.status, body, self.media_type)


def options_route(path: str, methods: Sequence[Method]) -> HTTPRouteHandler:
    """Litestar's own answer names only the first method that was registered for the path."""
    allow = ", ".join(sorted([*methods, "OPTIONS"])).encode()

    async def respond() -> ASGIApp:
        return Reply(204, b"", None, [(b"allow", allow)])

    return HTTPRouteHandler(_typed(path), http_method="OPTIONS", status_code=200)(respond)


def _typed(path: str) -> str:
    return re.sub(r"\{(\w+)\}", r"{\1:str}", path)


def operation(
    method: Method,
    path: str,
    access: Access,
    *problems: Code,
    status: int = 200,
    media_type: str = JSON,
    keyed: bool = False,
    etag: bool = False,
) -> Callable[[Handler], Operation]:
    def declare(handler: Handler) -> Operation:
        hints = get_type_hints(handler)
        answer = None if hints["return"] is NoneType else hints["return"]
        return Operation(
            id=handler.__name__,
            method=method,
            path=path,
            description=getdoc(handler) or "",
            access=access,
            problems=problems,
            status=status if answer else 204,
            media_type=media_type,
            keyed=keyed,
            etag=etag,
            body=hints.get("body"),
            query=hints.get("query"),
            answer=answer,
            handler=handler,
        )

    return declare
