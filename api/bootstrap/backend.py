"""Joins the services to their ports and runs their background work. Production and tests both start here."""

from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine
from contextlib import AsyncExitStack, asynccontextmanager
from datetime import timedelta
from typing import TypeVar

from api.backend import Backend
from api.bootstrap.coach import open_coach
from api.bootstrap.stores import Stores
from api.limits import Limits
from api.metrics import Metrics
from api.settings import Settings
from api.tasks import running
from domain.ports.jobs import CountResult, ErasePlayer, FileGame, OpenRematch, TendTicket
from domain.ports.world import Clock, World
from domain.services.accounts import Accounts
from domain.services.archive import Archive
from domain.services.background import Shift
from domain.services.coaching import Coach
from domain.services.copies import Copies
from domain.services.erasure import Erasure
from domain.services.gestures import Gestures
from domain.services.hosting import Hosting
from domain.services.listing import Listing
from domain.services.matchmaking import Matchmaking
from domain.services.moves import Moves
from domain.services.names import NameBook
from domain.services.outbox import Outbox
from domain.services.reading import Reading
from domain.services.results import Results
from domain.services.timers import Timers
from domain.services.webhooks import Webhooks
from infra.redis.queues import RedisQueue
from infra.system import SystemClock, SystemEntropy
from infra.webhooks import HttpEndpoint

Item = TypeVar("Item")

# Bots wait in their timers while a table is built, and must leave room for everyone's deadlines.
_TIMERS_AT_ONCE = 5000
_JOBS_AT_ONCE = 200
_WEBHOOKS_AT_ONCE = 32
_DISCARDS_AT_ONCE = 4


@asynccontextmanager
async def open_backend(settings: Settings, clock: Clock | None = None) -> AsyncIterator[Backend]:
    metrics = Metrics()
    world = World(clock or SystemClock(), SystemEntropy(), metrics)
    stores = Stores(settings, world)
    async with AsyncExitStack() as stack:
        stack.push_async_callback(stores.router.close)
        await stores.router.find_primaries()
        outbox = Outbox(stores.outbox, metrics)
        backend = _assemble(settings, stores, outbox, stack.enter_context(open_coach(settings)), world, metrics)
        _assign_jobs(backend, stores, outbox)

        def shift(
            queue: RedisQueue[Item], work: Callable[[Item], Awaitable[None]], at_once: int
        ) -> list[Coroutine[None, None, None]]:
            return [queue.poll(), Shift(queue.layout.name, queue, work, at_once, metrics).run()]

        archive = Archive(stores.games, stores.lists, stores.players, world.clock)
        timers = Timers(
            stores.games, backend.copies, backend.moves, backend.coach, archive, world.clock, _bot_delay(settings)
        )
        loops = stores.upkeep() + shift(stores.timers, timers.fire, _TIMERS_AT_ONCE)
        loops += shift(stores.outbox, outbox.run, _JOBS_AT_ONCE)
        if settings.retention_days:
            loops += shift(stores.overdue, archive.discard, _DISCARDS_AT_ONCE)
        if settings.webhook_url and settings.webhook_secret:
            endpoint = HttpEndpoint(settings.webhook_url, settings.webhook_secret, world.clock)
            stack.push_async_callback(endpoint.close)
            webhooks = Webhooks(
                stores.deliveries, endpoint, backend.copies, backend.reading, stores.players, stores.attendance, world
            )
            loops += shift(stores.deliveries, webhooks.deliver, _WEBHOOKS_AT_ONCE)
        await stack.enter_async_context(running(*loops))
        yield backend


def _assemble(
    settings: Settings, stores: Stores, outbox: Outbox, coach: Coach, world: World, metrics: Metrics
) -> Backend:
    copies = Copies(stores.games)
    names = NameBook(stores.players, world.clock)
    moves = Moves(stores.games, copies, outbox, world, _bot_delay(settings), webhooks=bool(settings.webhook_url))
    listing = Listing(stores.lists, copies, moves, stores.feeds)
    return Backend(
        settings=settings,
        clock=world.clock,
        metrics=metrics,
        limits=Limits(stores.counters, enabled=settings.rate_limits),
        probe_store=stores.probe,
        accounts=Accounts(
            stores.players, stores.link_codes, stores.link_uses, stores.account_changes, names, outbox, world
        ),
        coach=coach,
        copies=copies,
        gestures=Gestures(copies, stores.tables),
        hosting=Hosting(moves, copies, listing, stores.players, stores.invites, stores.creations, world),
        listing=listing,
        matchmaking=Matchmaking(stores.tickets, stores.players, moves, copies, listing, world),
        moves=moves,
        names=names,
        reading=Reading(stores.games, copies, names),
        results=Results(copies, stores.players, stores.boards, names, world.clock),
        attendance=stores.attendance,
        tables=stores.tables,
        feeds=stores.feeds,
        account_changes=stores.account_changes,
    )


def _assign_jobs(backend: Backend, stores: Stores, outbox: Outbox) -> None:
    deliveries = stores.deliveries if backend.settings.webhook_url else None
    erasure = Erasure(
        backend.moves,
        backend.listing,
        backend.matchmaking,
        stores.lists,
        stores.boards,
        stores.account_changes,
        deliveries,
    )
    outbox.assign(FileGame, backend.listing.file)
    outbox.assign(CountResult, backend.results.count)
    outbox.assign(OpenRematch, backend.hosting.open_rematch)
    outbox.assign(TendTicket, backend.matchmaking.tend)
    outbox.assign(ErasePlayer, erasure.erase)


def _bot_delay(settings: Settings) -> timedelta:
    return timedelta(milliseconds=settings.bot_delay_ms)
