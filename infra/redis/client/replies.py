"""Reading replies in bulk. redis-py would run three coroutines for each one, even when it has already arrived."""

from collections.abc import Iterable
from itertools import chain
from typing import Any

from redis._parsers.hiredis import NOT_ENOUGH_DATA
from redis.asyncio.connection import AbstractConnection
from redis.exceptions import ResponseError


async def read_replies(connection: AbstractConnection) -> Iterable[Any]:
    """The next reply, and all that have arrived with it. An error from Redis is given, not raised."""
    try:
        first = await connection.read_response()
    except ResponseError as error:
        first = error
    parser: Any = connection._parser
    return chain([first], iter(parser._reader.gets, NOT_ENOUGH_DATA))
