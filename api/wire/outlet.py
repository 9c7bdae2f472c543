"""A live connection as the hub sees it, and how much it may leave unread."""

import asyncio
import socket
from contextlib import suppress
from typing import Protocol

from api.wire.packet import Packet

RESTARTING = 1012
TOO_SLOW = 1013

MAX_UNREAD_BYTES = 256 * 1024

# Left to itself the kernel grows each buffer to megabytes, for a peer that never reads or never stops writing.
_KERNEL_BUFFERS = {socket.SO_SNDBUF: 64 * 1024, socket.SO_RCVBUF: 16 * 1024}


class Outlet(Protocol):
    closed_with: int | None

    def deliver(self, packet: Packet) -> None:
        """Never waits, and never fails."""

    def deliver_backlog(self, packet: Packet) -> None:
        """The first packet, which may hold a whole game and so does not count toward what is left unread."""

    def hang_up(self, code: int) -> None: ...


def limit_buffers(transport: asyncio.Transport, backlog: int = 0) -> None:
    """The transport calls its protocol's `pause_writing` once more than this is unread."""
    transport.set_write_buffer_limits(high=MAX_UNREAD_BYTES + backlog)
    with suppress(OSError):
        for option, size in _KERNEL_BUFFERS.items():
            transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, option, size)
