"""uvicorn's protocols, extended with what ASGI lacks: writing bytes that were encoded once for many readers, noticing
a reader that has stopped, and finishing the work in hand before a shutdown closes the socket.
"""

EXTENSION = "yahtzee.wire"
