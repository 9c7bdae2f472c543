"""The game itself, with no I/O: time and entropy come in as arguments."""
