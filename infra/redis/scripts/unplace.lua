#!lua flags=allow-oom
-- Removes all trace of an id from an index. KEYS: the index and its hash, as in place.lua. ARGV: the id.
local placed = redis.call('HGET', KEYS[2], ARGV[1])
if placed then
  redis.call('ZREM', KEYS[1], string.match(placed, '^%S+ (.*)$'))
  redis.call('HDEL', KEYS[2], ARGV[1])
end
return 1
