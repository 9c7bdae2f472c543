"""A Redis database as lines of commands. Unlike an RDB file, that loads into any version of Redis or Valkey."""

import json
from pathlib import Path

FOLDER = Path(__file__).parent


def commands_for(store, key):
    match store.type(key):
        case b"string":
            yield "SET", key, store.get(key)
        case b"list":
            yield from (("RPUSH", key, entry) for entry in store.lrange(key, 0, -1))
        case b"hash":
            yield from (("HSET", key, *field) for field in sorted(store.hgetall(key).items()))
        case b"set":
            yield "SADD", key, *sorted(store.smembers(key))
        case b"zset":
            yield from (("ZADD", key, score, item) for item, score in store.zrange(key, 0, -1, withscores=True))
        case other:
            raise NotImplementedError(other)
    if (life := store.pttl(key)) > 0:
        yield "PEXPIRE", key, life


def save(store, path):
    commands = (command for key in sorted(store.keys()) for command in commands_for(store, key))
    lines = ([part.decode("latin-1") if isinstance(part, bytes) else part for part in each] for each in commands)
    path.write_text("".join(json.dumps(line) + "\n" for line in lines))


def load(store, path):
    pipeline = store.pipeline()
    for line in path.read_text().splitlines():
        pipeline.execute_command(*(str(part).encode("latin-1") for part in json.loads(line)))
    pipeline.execute()
