"""Reading one game: as it stands, event by event, as a record, or live."""

from functools import partial
from typing import Annotated, Any

from litestar.types import Send
from msgspec import Meta, Struct

from api import wire
from api.caller import Access
from api.decoding import Seq, convert
from api.live.client import Client
from api.live.visit import Resume, visiting
from api.rest.call import Call
from api.rest.operation import operation
from api.rest.replies import Stream
from api.wire.event_stream import EventStream
from domain.game.events import Event
from domain.game.record import Record
from domain.game.views import Game
from domain.refusals import Code

EVENT_STREAM = "text/event-stream"

_STREAM_HEADERS = [
    (b"content-type", EVENT_STREAM.encode()),
    (b"cache-control", b"no-store, no-transform"),
    (b"x-accel-buffering", b"no"),
    (b"connection", b"close"),
]


class EventsQuery(Struct, frozen=True):
    after: Annotated[Seq, Meta(description="Give the events with a higher `seq` than this.")] = 0
    limit: Annotated[int, Meta(ge=1, le=1000, description="The most events to answer with.")] = 1000


class EventPage(Struct, frozen=True):
    """Events in order. `last_seq` is the game's latest, so there are more if the last item's `seq` is lower."""

    items: list[Event]
    last_seq: int


@operation("GET", "/v1/games/{game_id}", Access.ANYONE, Code.NOT_FOUND, etag=True)
async def get_game(call: Call) -> Game:
    """Read a game as it stands."""
    return await call.view(await call.backend.reading.game(call.game_id, call.viewer))


@operation("GET", "/v1/games/{game_id}/events", Access.ANYONE, Code.NOT_FOUND)
async def list_events(call: Call, query: EventsQuery) -> EventPage:
    """Read a game's events."""
    game, events = await call.backend.reading.history(call.game_id, call.viewer)
    return EventPage(await call.backend.reading.with_names(events[query.after : query.after + query.limit]), game.seq)


@operation("GET", "/v1/games/{game_id}/record", Access.ANYONE, Code.NOT_FOUND, Code.GAME_NOT_OVER)
async def get_record(call: Call) -> Record:
    """Download the record of a game that has ended.

    `yahtzee verify` checks its commitment, every die and every score.
    """
    return await call.backend.reading.record(call.game_id, call.viewer)


@operation("GET", "/v1/games/{game_id}/stream", Access.ANYONE, Code.NOT_FOUND, media_type=EVENT_STREAM)
async def stream_game(call: Call, query: Resume) -> Stream:
    """Watch a game as server-sent events.

    The frames are those of the game's WebSocket, as unnamed `data:` lines. An event or a snapshot has its `seq` as
    `id:`. The header `Last-Event-ID` acts as `after`, and wins over it.

    The response never ends, so try it with `curl -N`: a page that waits for a whole response shows nothing.
    """
    last_seen = call.header(b"last-event-id")
    after = convert(last_seen, Seq, "Last-Event-ID", strict=False) if last_seen else query.after
    return Stream(partial(_write_stream, call, after))


async def _write_stream(call: Call, after: int | None, send: Send) -> None:
    scope: Any = call.scope
    stream: EventStream = scope["extensions"][wire.EXTENSION]["connection"].event_stream()
    async with visiting(scope["app"].state.hub, call.game_id, Client(call, stream), "stream", after) as visit:
        await send({"type": "http.response.start", "status": 200, "headers": _STREAM_HEADERS})
        if not scope.get("head_only"):
            visit.go_live()
            await stream.keep_open(call.backend.settings.heartbeat_seconds)
    await send({"type": "http.response.body", "body": b"", "more_body": False})
