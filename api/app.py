"""The Litestar application."""

from typing import Any

import msgspec
from litestar import Litestar, Request, Response
from litestar.datastructures import State
from litestar.exceptions import HTTPException
from litestar.types import ASGIApp

from api import rest, web_table
from api.backend import Backend
from api.caller import header
from api.contracts.routes import reference
from api.gate import Gate
from api.languages import catalogue_for
from api.live import sockets
from api.live.hub import Hub
from api.problems import MEDIA_TYPE, as_refusal, headers_for, problem_for

_encode = msgspec.json.Encoder().encode


def create_app(backend: Backend, hub: Hub) -> ASGIApp:
    app = Litestar(
        [*rest.routes(with_admin=bool(backend.settings.admin_token)), *sockets.routes, *web_table.routes, reference],
        state=State({"backend": backend, "hub": hub}),
        exception_handlers={Exception: _answer_with_problem},
        # Litestar's own contract loses constraints and documents another error shape.
        openapi_config=None,
        logging_config=None,
    )
    return Gate(sockets.refusing_unknown_sockets(app, hub), backend.settings.cors_origins, backend.metrics)


def _answer_with_problem(request: Request[Any, Any, Any], error: Exception) -> Response[bytes]:
    refusal, language = as_refusal(error), catalogue_for(header(request.scope, b"accept-language"))
    problem = problem_for(refusal, language)
    headers = {"Content-Language": language.language, "Cache-Control": "no-store", **headers_for(refusal)}
    if isinstance(error, HTTPException):
        headers |= error.headers or {}
    return Response(_encode(problem), status_code=problem.status, media_type=MEDIA_TYPE, headers=headers)
