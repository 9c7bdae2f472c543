#!lua
-- Adds to a counter whose window opens with its first count. KEYS: the counter. ARGV: the amount, the window in ms.
local count = redis.call('INCRBY', KEYS[1], ARGV[1])
redis.call('PEXPIRE', KEYS[1], ARGV[2], 'NX')
return {count, redis.call('PTTL', KEYS[1])}
