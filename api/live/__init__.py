"""Live connections: a game's socket and event stream, and a player's feed."""
