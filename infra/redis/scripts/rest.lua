#!lua flags=allow-oom
-- Sets a game's timer, and may replace its log with one packed entry, unless the log has moved on.
-- KEYS: the log, the timers, the ended games. ARGV: the head (0 for no log), the game's id, its wake-up time or '';
-- to pack, also the entry and the time that the game ended.
local last = redis.call('LINDEX', KEYS[1], -1)
if (last and string.match(last, '^%S+ (%S+)') or '0') ~= ARGV[1] then
  return 0
end
if ARGV[3] == '' then
  redis.call('ZREM', KEYS[2], ARGV[2])
else
  redis.call('ZADD', KEYS[2], ARGV[3], ARGV[2])
end
if ARGV[4] then
  -- The log is never empty in between: while its slot moves, Redis would stop the script there.
  redis.call('RPUSH', KEYS[1], ARGV[4])
  redis.call('LTRIM', KEYS[1], -1, -1)
  redis.call('ZADD', KEYS[3], ARGV[5], ARGV[2])
end
return 1
