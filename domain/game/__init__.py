"""A game as an event log: `decide` turns a command into events, and `evolve` applies one."""
