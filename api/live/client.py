"""Someone at the other end of a live connection."""

from msgspec import Struct

from api.caller import Caller
from api.live.frames import error_frame
from api.problems import STATUS_OF
from api.wire.outlet import Outlet
from api.wire.packet import Packet
from domain.refusals import Refusal

_APPLICATION_CLOSE_CODES = 4000


class Client:
    __slots__ = ("caller", "outlet")

    def __init__(self, caller: Caller, outlet: Outlet) -> None:
        self.caller = caller
        self.outlet = outlet

    def send(self, frame: Struct) -> None:
        self.outlet.deliver(Packet((frame,)))

    def refuse(self, refusal: Refusal, frame_id: str | None = None) -> None:
        self.send(error_frame(refusal, self.caller.language, frame_id))

    def dismiss(self, refusal: Refusal) -> None:
        self.refuse(refusal)
        self.outlet.hang_up(_APPLICATION_CLOSE_CODES + STATUS_OF[refusal.code])
