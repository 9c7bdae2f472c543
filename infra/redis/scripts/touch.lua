#!lua flags=allow-oom
-- Writes an entry over itself, so that a following WAIT covers it and all before it.
-- KEYS: the log. ARGV: the entry's head and position. Returns 0 if that entry is not there.
local entry = redis.call('LINDEX', KEYS[1], ARGV[2])
if not entry or string.match(entry, '^%S+ (%S+)') ~= ARGV[1] then
  return 0
end
redis.call('LSET', KEYS[1], ARGV[2], entry)
return 1
