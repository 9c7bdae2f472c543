"""Serves the web table: the page at `/` and its files under `/web/`."""

import functools
import hashlib
from pathlib import Path
from typing import Annotated

from litestar import HttpMethod, Response, route
from litestar.exceptions import NotFoundException
from litestar.params import FromPath, HeaderParameter
from litestar.status_codes import HTTP_304_NOT_MODIFIED
from msgspec import Struct

from api.rest.replies import has_tag

FOLDER = Path(__file__).with_name("web")

# The system's own table of types differs between machines, and a module of the wrong type doesn't load.
_MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".woff2": "font/woff2",
}

# With Trusted Types and no policy, the browser itself refuses to turn any string into markup.
_CONTENT_SECURITY_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'; trusted-types 'none'"
)

_HEADERS = {
    "Cache-Control": "no-cache",
    "Content-Security-Policy": _CONTENT_SECURITY_POLICY,
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}

_READS = [HttpMethod.GET, HttpMethod.HEAD]
_IfNoneMatch = Annotated[str, HeaderParameter(name="If-None-Match")]


class _File(Struct, frozen=True):
    content: bytes
    media_type: str
    etag: str


@functools.cache
def _files() -> dict[str, _File]:
    """Read once, so that a request only ever looks a name up and never reaches the file system."""
    paths = (path for path in FOLDER.rglob("*") if path.suffix in _MEDIA_TYPES)
    return {path.relative_to(FOLDER).as_posix(): _read(path) for path in paths}


def _read(path: Path) -> _File:
    content = path.read_bytes()
    return _File(content, _MEDIA_TYPES[path.suffix], f'"{hashlib.sha256(content).hexdigest()[:32]}"')


def _answer(name: str, if_none_match: str) -> Response[bytes]:
    file = _files().get(name)
    if file is None:
        raise NotFoundException("The web table has no such file. It starts at /.")
    headers = {**_HEADERS, "ETag": file.etag}
    if has_tag(if_none_match, file.etag):
        return Response(b"", status_code=HTTP_304_NOT_MODIFIED, headers=headers, media_type=file.media_type)
    return Response(file.content, headers=headers, media_type=file.media_type)


@route("/", http_method=_READS, include_in_schema=False)
async def page(if_none_match: _IfNoneMatch = "") -> Response[bytes]:
    return _answer("index.html", if_none_match)


@route("/web/{name:path}", http_method=_READS, include_in_schema=False)
async def asset(name: FromPath[str], if_none_match: _IfNoneMatch = "") -> Response[bytes]:
    return _answer(name.removeprefix("/"), if_none_match)


routes = [page, asset]
