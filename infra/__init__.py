"""What implements the ports: Redis, webhooks, the solver cache, clock and entropy."""
