"""Redis: the connection, the repositories and the embedded server."""
