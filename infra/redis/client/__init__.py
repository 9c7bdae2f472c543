"""Talking to one Redis, a cluster or a Sentinel group, over redis-py's connections.

redis-py's own clients are not used. They give no say over which connection a `WAIT` follows, take a pool's connection
for each command, and hide a failed subscription on one node of a cluster.
"""
