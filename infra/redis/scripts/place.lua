#!lua flags=allow-oom
-- Moves an id to a new place in an index, unless a later version has placed it. Allowed when memory is full,
-- because it follows a write that was allowed, or takes something away.
-- KEYS: the index, its hash of "version place" by id, and optionally a key that must exist.
-- ARGV: the id, the version, the place ('' for none), the index's life in ms (0 for ever).
-- Returns 0 if the third key is missing.
if KEYS[3] and redis.call('EXISTS', KEYS[3]) == 0 then
  return 0
end
local version, place = string.match(redis.call('HGET', KEYS[2], ARGV[1]) or '-1 ', '^(%S+) (.*)$')
if tonumber(ARGV[2]) > tonumber(version) then
  -- Adding comes first: while a slot moves, Redis stops a script that touches a key it has emptied.
  if ARGV[3] ~= '' then
    redis.call('ZADD', KEYS[1], 0, ARGV[3])
  end
  if place ~= ARGV[3] then
    redis.call('ZREM', KEYS[1], place)
  end
  redis.call('HSET', KEYS[2], ARGV[1], ARGV[2] .. ' ' .. ARGV[3])
  if ARGV[4] ~= '0' then
    redis.call('PEXPIRE', KEYS[1], ARGV[4])
    redis.call('PEXPIRE', KEYS[2], ARGV[4])
  end
else
  -- A write that changes nothing, so that a following WAIT covers the try that placed it.
  redis.call('HSET', KEYS[2], ARGV[1], version .. ' ' .. place)
end
return 1
