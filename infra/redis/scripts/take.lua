#!lua flags=allow-oom
-- Takes due items from a queue by postponing them.
-- KEYS: the queue. ARGV: now, the end of the lease, how many at most.
-- Returns the items with their due times, and the queue's first item after that with its own.
local due = redis.call('ZRANGE', KEYS[1], '-inf', ARGV[1], 'BYSCORE', 'LIMIT', 0, ARGV[3], 'WITHSCORES')
for i = 1, #due, 2 do
  redis.call('ZADD', KEYS[1], ARGV[2], due[i])
end
return {due, redis.call('ZRANGE', KEYS[1], 0, 0, 'WITHSCORES')}
