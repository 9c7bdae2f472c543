"""The two contracts and the reference pages, generated from the types and routes that the server runs on."""
