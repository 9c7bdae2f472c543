"""The coach's child processes, and the tables that they share on disk."""
