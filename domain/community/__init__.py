"""Players among players: names, statistics, ratings, matchmaking and notices."""
