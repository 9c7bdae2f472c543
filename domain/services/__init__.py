"""The use cases. They are async, and speak only to ports."""
