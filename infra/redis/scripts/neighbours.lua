#!lua flags=no-writes
-- A member of a sorted set with those on either side of it. KEYS: the set. ARGV: the member, how many on each side.
local rank = redis.call('ZRANK', KEYS[1], ARGV[1])
if not rank then
  return {}
end
return redis.call('ZRANGE', KEYS[1], math.max(0, rank - ARGV[2]), rank + ARGV[2])
