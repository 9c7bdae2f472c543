"""The coach: an exact solver, and the advice, bots, outlooks and reviews that rest on it."""
