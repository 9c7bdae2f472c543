#!lua flags=allow-oom
-- Deletes a player, and stores the job that clears up after them.
-- KEYS: the player, their counted games, the outbox. ARGV: the job's due time and the job.
redis.call('DEL', KEYS[1], KEYS[2])
redis.call('ZADD', KEYS[3], ARGV[1], ARGV[2])
return 1
