#!lua
-- Sets a field of a player who still exists. KEYS: the player. ARGV: the field and its value.
if redis.call('EXISTS', KEYS[1]) == 0 then
  return 0
end
redis.call('HSET', KEYS[1], ARGV[1], ARGV[2])
return 1
