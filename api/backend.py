"""Everything that the adapters may call. The bootstrap fills it in."""

from collections.abc import Awaitable, Callable

from msgspec import Struct

from api.limits import Limits
from api.metrics import Metrics
from api.settings import Settings
from domain.ports.channels import AccountChanged, Attendance, Channel, GameFiled, GameHint
from domain.ports.world import Clock
from domain.services.accounts import Accounts
from domain.services.coaching import Coach
from domain.services.copies import Copies
from domain.services.gestures import Gestures
from domain.services.hosting import Hosting
from domain.services.listing import Listing
from domain.services.matchmaking import Matchmaking
from domain.services.moves import Moves
from domain.services.names import NameBook
from domain.services.reading import Reading
from domain.services.results import Results


class Backend(Struct, frozen=True, kw_only=True):
    settings: Settings
    clock: Clock
    metrics: Metrics
    limits: Limits
    probe_store: Callable[[], Awaitable[None]]

    accounts: Accounts
    coach: Coach
    copies: Copies
    gestures: Gestures
    hosting: Hosting
    listing: Listing
    matchmaking: Matchmaking
    moves: Moves
    names: NameBook
    reading: Reading
    results: Results

    attendance: Attendance
    tables: Channel[GameHint]
    feeds: Channel[GameFiled]
    account_changes: Channel[AccountChanged]
