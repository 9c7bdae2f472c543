#!lua flags=allow-oom
-- Deletes a game. KEYS: the log, the timers, the ended games. ARGV: the game's id.
redis.call('DEL', KEYS[1])
redis.call('ZREM', KEYS[2], ARGV[1])
redis.call('ZREM', KEYS[3], ARGV[1])
return 1
